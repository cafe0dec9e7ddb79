// The page, with `Intl`, and the build, with its own copy of CLDR, word a step alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { germanSite } from "../browser/support/languages.js";
import { isUpper } from "./support/arguments/check.js";
import { client } from "./support/client.js";

const MODULES = ["solver/wasm", "hints/sentence", "hints/argument"];

const textOf = (pieces) => pieces.map((piece) => piece.textContent ?? piece).join("");

test("every lesson's figure has the words that a hint would, in each built-in language @slow", async () => {
  for (const id of ["sudoku", "calcudoku"]) {
    const steps = {};
    for (const folder of ["", "fr", "es"]) {
      const { game, call, loadWasm, puzzleOf, sentence, lineInWords } = await client(id, {
        site: germanSite(),
        folder,
      })(...MODULES);
      await loadWasm("upper", { worker: { progress() {} } });
      for (const [rung] of game.rungs) {
        const html = readFileSync(join(germanSite(), folder, id, "techniques", rung, "index.html"), "utf8");
        const figure = parseHTML(html).document.querySelector("figure");
        const puzzle = puzzleOf(game, figure.dataset.puzzle);
        steps[rung] ??= (
          await call(isUpper(rung) ? "upper" : "working", "walkthrough", id, puzzle.text)
        ).steps[figure.dataset.step];
        const lines = [...figure.querySelectorAll("li")].map((item) => item.textContent);
        assert.deepEqual(
          (steps[rung].lines ?? []).map((line) => textOf(lineInWords(line, puzzle))),
          lines,
        );
        figure.querySelector("ol")?.remove();
        assert.equal(
          textOf(sentence(steps[rung], puzzle)),
          figure.querySelector("figcaption").textContent.trim(),
        );
      }
    }
  }
});
