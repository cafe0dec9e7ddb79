import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { dist, jsonLines } from "../browser/support/product.js";
import { client } from "./support/client.js";

const MODULES = ["solver/wasm", "solver/standard", "lessons/drill"];
/** Finding one of these unaided is no fair exercise. */
const WITHOUT_DRILLS = ["aic", "grouped-aic", "als-xz", "als-xy-wing", "forcing-chain", "forcing-net"];

for (const [id, count] of [
  ["sudoku", 35],
  ["calcudoku", 27],
]) {
  test(`every ${id} lesson shows its rung with the hint's sentence, and its drills can be done`, async () => {
    const { game, puzzleOf, call, loadWasm, rungArguments, Drill } = await client(id)(...MODULES);
    await loadWasm("upper", { worker: { progress() {} } });
    const folder = join(dist(), id, "techniques");
    const rungs = readdirSync(folder).filter((name) => name !== "index.html");
    assert.equal(rungs.length, count);
    for (const rung of rungs) {
      const { document } = parseHTML(readFileSync(join(folder, rung, "index.html"), "utf8"));
      const figure = document.querySelector("figure");
      const drills = JSON.parse(document.querySelector("[data-drills]")?.dataset.drills ?? "[]");
      assert.equal(drills.length, WITHOUT_DRILLS.includes(rung) ? 0 : 5, `the drills of ${rung}`);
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
