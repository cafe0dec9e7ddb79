// The page, with `Intl`, and the build, with its own copy of CLDR, word a step alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { germanSite } from "../browser/support/languages.js";
import { jsonLines, scratchFolder } from "../browser/support/product.js";
import { writeFile } from "../browser/support/sites.js";
import { isUpper } from "./support/arguments/check.js";
import { client } from "./support/client.js";
import { smallVariants } from "./support/variant/maker.js";

const MODULES = ["solver/wasm", "solver/modules", "solver/standard", "hints/sentence", "hints/argument"];

const textOf = (pieces) => pieces.map((piece) => piece.textContent ?? piece).join("");

test("every lesson's figure has the words that a hint would, in each built-in language @slow", async () => {
  for (const id of ["sudoku", "calcudoku", "variant"]) {
    const steps = {};
    for (const folder of ["", "fr", "es"]) {
      const { game, call, loadWasm, moduleFor, puzzleOf, sentence, lineInWords } = await client(id, {
        site: germanSite(),
        folder,
      })(...MODULES);
      await loadWasm(moduleFor("upper", id), { worker: { progress() {} } });
      for (const [rung] of game.rungs) {
        const html = readFileSync(join(germanSite(), folder, id, "techniques", rung, "index.html"), "utf8");
        const figure = parseHTML(html).document.querySelector("figure");
        const puzzle = puzzleOf(game, figure.dataset.puzzle);
        steps[rung] ??= (
          await call(moduleFor(isUpper(rung) ? "upper" : "working", id), "walkthrough", id, puzzle.text)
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

test("a walkthrough of each rule has the words that `steps` prints, in each built-in language @slow", async () => {
  let texts;
  for (const [language, folder] of Object.entries({ de: "", fr: "fr", es: "es" })) {
    const modules = await client("variant", { site: germanSite(), folder })(...MODULES);
    const { game, analyse, call, moduleFor, puzzleOf, sentence, lineInWords } = modules;
    texts ??= await smallVariants(analyse, 1);
    const root = scratchFolder();
    writeFile(root, "site.toml", `language = "${language}"\n[variant]\nenabled = true\n`);
    const printed = jsonLines(["--root", root, "steps", "--full", "-"], texts.join("\n"));
    for (const [index, text] of texts.entries()) {
      const puzzle = puzzleOf(game, text);
      const { steps } = await call(moduleFor("upper", game.id), "walkthrough", game.id, text);
      const linesOf = ({ lines = [] }) => lines.map((line) => lineInWords(line, puzzle));
      assert.deepEqual(
        steps.map((step) => [sentence(step, puzzle), ...linesOf(step)].map(textOf)),
        printed[index].steps.map((step) => [step.sentence, ...(step.lines ?? [])]),
      );
    }
  }
});
