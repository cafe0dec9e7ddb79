// The page, with `Intl`, and the build, with its own copy of CLDR, word a step alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { germanSite, variantsAlone } from "../browser/support/languages.js";
import { jsonLines } from "../browser/support/product.js";
import { isUpper } from "./support/arguments/check.js";
import { namesIn } from "./support/arguments/corruptions.js";
import { client } from "./support/client.js";
import { upperLadder } from "./support/upper.js";
import { smallVariants } from "./support/variant/maker.js";

const MODULES = ["solver/wasm", "solver/modules", "hints/sentence", "hints/argument"];

const textOf = (pieces) => pieces.map((piece) => piece.textContent ?? piece).join("");

test("every lesson's figure has the words that a hint would, in each built-in language @slow", async () => {
  for (const [id, site, german] of [
    ["sudoku", germanSite(), ""],
    ["calcudoku", germanSite(), ""],
    ["variant", variantsAlone(), "de"],
  ]) {
    const steps = {};
    for (const folder of [german, "fr", "es"]) {
      const { game, call, loadWasm, moduleFor, puzzleOf, sentence, lineInWords } = await client(id, {
        site,
        folder,
      })(...MODULES);
      await loadWasm(moduleFor("upper", id), { worker: { progress() {} } });
      for (const [rung] of game.rungs) {
        const html = readFileSync(join(site, folder, id, "techniques", rung, "index.html"), "utf8");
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

test("a walkthrough of each rule has the words that `steps` prints @slow", async () => {
  const { analyse, parse, upper, sentence, lineInWords } = await upperLadder("variant");
  const texts = await smallVariants(analyse, 1);
  const printed = jsonLines(["steps", "--full", "-"], texts.join("\n"));
  for (const [index, puzzle] of texts.map(parse).entries()) {
    const linesOf = ({ lines = [] }) => lines.map((line) => lineInWords(line, puzzle));
    assert.deepEqual(
      (await upper.steps(puzzle)).map((step) => [sentence(step, puzzle), ...linesOf(step)].map(textOf)),
      printed[index].steps.map((step) => [step.sentence, ...(step.lines ?? [])]),
    );
  }
});

// The checker goes by what the English shows.
test("a rule's phrases show the same values in each built-in language @slow", async () => {
  async function namesByKey(options) {
    const { site } = await client("variant", options)();
    return Object.entries(site.words.rules).map(([key, line]) => [key, [...new Set(namesIn(line))].sort()]);
  }
  const english = Object.fromEntries(await namesByKey());
  for (const folder of ["", "fr", "es"])
    assert.deepEqual(Object.fromEntries(await namesByKey({ site: germanSite(), folder })), english, folder);
});
