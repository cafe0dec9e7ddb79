import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { dist, jsonLines } from "../browser/support/product.js";
import { client } from "./support/client.js";

const MODULES = ["solver/wasm", "solver/standard", "lessons/drill"];
/** How many drills a lesson has, if not five. */
const DRILL_COUNTS = { "unique-rectangle": 6, "forcing-chain": 0, "forcing-net": 0 };
/** Finding one of these unaided is no fair exercise. */
const SHOWN = ["x-chain", "xy-chain", "aic", "grouped-aic", "als-xz", "als-xy-wing"];

const pageAt = (...path) => parseHTML(readFileSync(join(dist(), ...path, "index.html"), "utf8")).document;
const lessonsOf = (id) => readdirSync(join(dist(), id, "techniques")).filter((name) => name !== "index.html");

for (const [id, count] of [
  ["sudoku", 35],
  ["calcudoku", 27],
]) {
  test(`every ${id} lesson shows its rung with the hint's sentence, and its drills can be done`, async () => {
    const { game, puzzleOf, call, loadWasm, rungArguments, Drill } = await client(id)(...MODULES);
    await loadWasm("upper", { worker: { progress() {} } });
    const rungs = lessonsOf(id);
    assert.equal(rungs.length, count);
    for (const rung of rungs) {
      const document = pageAt(id, "techniques", rung);
      const figure = document.querySelector("figure");
      const drills = JSON.parse(document.querySelector("[data-drills]")?.dataset.drills ?? "[]");
      assert.equal(drills.length, DRILL_COUNTS[rung] ?? 5, `the drills of ${rung}`);
      assert.equal(!!document.querySelector("[data-shows-pattern]"), SHOWN.includes(rung), rung);
      const positions = [[figure.dataset.puzzle, figure.dataset.step], ...drills];
      const walked = jsonLines(["steps", "--full", "-"], positions.map(([text]) => text).join("\n"));
      const steps = positions.map(([, index], each) => walked[each].steps[index]);
      assert.deepEqual([...new Set(steps.map((step) => step.rung))], [rung]);
      const { sentence, lines = [] } = steps[0];
      const caption = figure.querySelector("figcaption").textContent.replace(/\s+/g, " ");
      assert.equal(caption.trim(), `${sentence} ${lines.join("")}`.trim());
      if (!drills.length) continue;

      const [[text, index]] = drills;
      const puzzle = puzzleOf(game, text);
      const { solution, grade } = await call("working", "analyse", id, text);
      const solver = grade ? "working" : "upper";
      const path = await call(solver, "walkthrough", id, text);
      const instances = await call(solver, "instances", ...rungArguments(puzzle, path.steps[index]));
      const drill = new Drill({ puzzle, solution, instances: instances.steps });
      for (const [row, column, digit] of [...steps[1].place, ...steps[1].strike])
        drill.attempt([(row - 1) * puzzle.size + column - 1], digit);
      assert.deepEqual([drill.shown?.rung, drill.misses], [rung, 0]);
    }
  });
}

test("a drill on a chain or on sets draws the pattern, hides what it removes, and accepts only that", async () => {
  const { game, puzzleOf, call, loadWasm, digitsIn, Drill } = await client("sudoku")(...MODULES);
  await loadWasm("upper", { worker: { progress() {} } });
  for (const rung of SHOWN) {
    const { drills } = pageAt("sudoku", "techniques", rung).querySelector("[data-drills]").dataset;
    for (const [text, index] of JSON.parse(drills)) {
      const { solution } = await call("working", "analyse", "sudoku", text);
      const step = (await call("upper", "walkthrough", "sudoku", text)).steps[index];
      const exercise = { puzzle: puzzleOf(game, text), solution, instances: [step], showsPattern: true };
      const drill = new Drill(exercise);
      assert.ok(drill.pattern.links.length > 2, rung);
      assert.ok(!drill.pattern.strikes.some(Boolean), rung);
      assert.ok(!drill.pattern.marks.some((mark) => mark.tint === "struck"), rung);

      const other = step.candidates.findIndex(
        (own, cell) => own && !step.digits[cell] && !step.strikes[cell],
      );
      const digit = digitsIn(step.candidates[other]).find((each) => each !== +solution[other]);
      drill.attempt([other], digit);
      const clue = rung.startsWith("als")
        ? /every marked \d\.$/
        : /One end is the \d in r\dc\d.* The other is the \d in/;
      assert.match(drill.message[0], /not the step that is marked/);
      assert.match(drill.message[0], clue);
      drill.attempt([other], digit);
      assert.match(drill.message[0], /Look at r\dc\d/);
      step.strikes.forEach((struck, cell) => digitsIn(struck).forEach((each) => drill.attempt([cell], each)));
      assert.deepEqual([drill.shown, drill.misses], [step, 2]);
    }
  }
});

for (const id of ["sudoku", "calcudoku", "killer", "variant"]) {
  test(`each ${id} legend has just the tints, rings and links of its picture`, () => {
    const pages = [pageAt(id, "how-to-play"), ...lessonsOf(id).map((rung) => pageAt(id, "techniques", rung))];
    for (const page of pages) {
      for (const figure of page.querySelectorAll("figure")) {
        const has = (selector) => !!figure.querySelector(selector);
        const about = (sample) => `${page.title}: ${sample}`;
        for (const sample of ["house", "twin", "pattern", "second", "fin", "struck", "strong", "weak"]) {
          const entry = `.legend [data-sample=${sample}]`;
          assert.equal(has(entry), has(`.ink-${sample}, .ink-${sample}-note`), about(sample));
          assert.equal(has(`${entry}[data-ring]`), has(`.ink-${sample}-ring`), about(sample));
        }
      }
    }
  });

  test(`How to play ${id} starts with a puzzle's first step, in a hint's words`, () => {
    const figure = pageAt(id, "how-to-play").querySelector("figure[data-step]");
    const [{ steps }] = jsonLines(["steps", "-"], figure.dataset.puzzle);
    assert.equal(figure.dataset.step, "0");
    assert.equal(figure.querySelector("figcaption").textContent.trim(), steps[0].sentence);
    assert.ok(figure.querySelectorAll(".ink-note text").length < 4, "it has next to no notes");
  });
}
