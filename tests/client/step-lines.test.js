// The lines that a step draws: a hidden single's say what is so, and a chain's keep clear of digits.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { hardExamples } from "../browser/support/hard-puzzles.js";
import { bank } from "../browser/support/puzzles.js";
import { View } from "./support/claims.js";
import { client } from "./support/client.js";
import { STANDARD_LEVELS, VARIANTS, VARIANT_LEVELS, sampleOf } from "./support/samples.js";
import { numbered } from "./support/variant/names.js";
import { upperLadder } from "./support/upper.js";

/** Each stroke of a path as its points, in cells. */
const strokesOf = (path, { unit }) =>
  path
    .split("M")
    .slice(1)
    .map((stroke) => [...stroke.matchAll(/(\d+) (\d+)/g)].map(([, x, y]) => [x / unit, y / unit]));

const cellAt = ([x, y], { size }) => Math.floor(y) * size + Math.floor(x);
const between = (from, to, share) => from.map((start, axis) => start + (to[axis] - start) * share);
const inOrder = (cells) => [...new Set(cells)].sort((a, b) => a - b);

function assertBlockingHolds(puzzle, step) {
  const [target, digit] = step.place;
  const view = new View(puzzle, step.digits);
  const others = view
    .cellsOf(numbered(puzzle, step).facts.houses[1])
    .filter((cell) => !step.digits[cell] && cell !== target);
  const blocked = others.filter((cell) => view.seesPlaced(cell, digit));
  assert.equal(!!step.blocking, blocked.length > 0);
  if (!step.blocking) return;

  const [lines, crosses] = step.blocking.map(({ path }) => strokesOf(path, puzzle));
  // A line starts on the edge of its digit's cell, so a little further back is inside that.
  const ends = lines.map(([from, to]) => [between(from, to, -0.02), to].map((end) => cellAt(end, puzzle)));
  for (const [from, to] of ends) assert.ok(step.digits[from] === digit && view.sees(from, to));
  assert.deepEqual(inOrder(ends.map(([, to]) => to)), blocked);
  assert.deepEqual(inOrder(crosses.flat().map((point) => cellAt(point, puzzle))), blocked);

  const blockers = inOrder(ends.map(([from]) => from));
  assert.deepEqual(step.marks.find(({ tint }) => tint === "twin").cells, blockers);
  for (const spare of blockers) {
    const isNeeded = (cell) => !blockers.some((other) => other !== spare && view.sees(other, cell));
    assert.ok(blocked.some(isNeeded), `the digit in cell ${spare} adds nothing`);
  }
  assert.deepEqual(
    step.scope.filter((cell) => !step.digits[cell]),
    others.filter((cell) => !blocked.includes(cell)),
  );
}

async function checkHiddenSingles(id, texts) {
  const { game, part, Board, puzzleOf, allSteps } = await client(id)("board/board", "solver/standard");
  let count = 0;
  for (const puzzle of texts.map((text) => puzzleOf(game, text))) {
    const { steps } = await allSteps(puzzle);
    for (const step of steps) {
      if (step.rung === "hidden-single") assertBlockingHolds(puzzle, step);
      else assert.equal(step.blocking, undefined);
    }
    const step = steps.findLast(({ blocking }) => blocking);
    if (!step) continue;
    count++;
    const board = new Board(part("board"), puzzle);
    board.draw({ digits: step.digits, notes: step.candidates, step });
    const noted = board.cells.flatMap((element, cell) => (element.querySelector(".notes") ? cell : []));
    assert.deepEqual(noted, inOrder([step.place[0], ...step.scope.filter((cell) => !step.digits[cell])]));
    assert.equal(board.cells[step.place[0]].querySelector(".notes").textContent, `${step.place[1]} `);
  }
  assert.ok(count);
}

const COVERS = "a hidden single's lines run from its digit to the cells that it blocks, and none is spare";

for (const [id, levels] of Object.entries({ ...STANDARD_LEVELS, variant: VARIANT_LEVELS })) {
  test(`${COVERS}: ${id}`, () =>
    checkHiddenSingles(
      id,
      levels.flatMap((level) => sampleOf(bank(id, level), 8)),
    ));
}

test(`${COVERS}: small Sudoku`, () => checkHiddenSingles("sudoku", VARIANTS["small Sudoku"].texts()));

function pointsAlong([start, firstBend, laneStart, laneEnd, lastBend, end]) {
  const curves = [
    [start, firstBend, laneStart],
    [laneStart, laneStart, laneEnd],
    [laneEnd, lastBend, end],
  ];
  const shares = Array.from({ length: 200 }, (_, index) => index / 200);
  return curves.flatMap(([from, bend, to]) =>
    shares.map((share) => between(between(from, bend, share), between(bend, to, share), share)),
  );
}

/** A bold figure is about 0.7 em wide and 0.73 em high. These are its size and middle in `board.css`. */
const DIGITS = { sudoku: [0.62, 0.49], calcudoku: [0.5, 0.615], killer: [0.56, 0.555] };

for (const [id, [fontSize, middle]] of Object.entries(DIGITS)) {
  test(`no link runs through a placed digit: ${id}`, async () => {
    const { upper, parse } = await upperLadder(id);
    const texts = id === "sudoku" ? sampleOf(bank(id, "extreme"), 25) : sampleOf(hardExamples(id), 6);
    let count = 0;
    for (const puzzle of texts.map(parse)) {
      for (const step of (await upper.steps(puzzle)).filter(({ lines }) => lines)) {
        const isOnDigit = ([x, y]) =>
          step.digits[cellAt([x, y], puzzle)] &&
          Math.abs((x % 1) - 0.49) < 0.35 * fontSize &&
          Math.abs((y % 1) - middle) < 0.365 * fontSize;
        const links = [step, ...step.lines].flatMap((picture) => picture.links);
        for (const path of new Set(links.map((link) => link.path))) {
          assert.ok(!pointsAlong(strokesOf(path, puzzle)[0]).some(isOnDigit), `${puzzle.text} ${path}`);
          count++;
        }
      }
    }
    assert.ok(count > 30, `only ${count} links`);
  });
}
