// The page and a lesson's figure paint one step alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { variantsAlone } from "../browser/support/languages.js";
import { dist } from "../browser/support/product.js";
import { daily } from "../browser/support/puzzles.js";
import { isUpper } from "./support/arguments/check.js";
import { client } from "./support/client.js";
import { upperLadder } from "./support/upper.js";

const TINTS = ["house", "twin", "pattern", "second", "fin", "struck"];
const MODULES = ["board/board", "hints/sentence", "solver/standard"];
/** The side of a cell in a figure. */
const CELL = 60;

const namesIn = (pieces) => pieces.map((mark) => `${mark.getAttribute("class")}: ${mark.textContent}`);

/** How many strong links are drawn, how many weak, and how many strokes of crosses. */
const linksIn = (picture) =>
  ["strong", "weak", "blocked"].map(
    (kind) => picture.querySelector(`path[class*=${kind}]`)?.getAttribute("d")?.match(/M/g)?.length ?? 0,
  );

function ofFigure(figure, size) {
  const cellAt = (x, y) => Math.floor(y / CELL) * size + Math.floor(x / CELL);
  const cells = TINTS.flatMap((tint) =>
    [...figure.querySelectorAll(`.ink-${tint}`)]
      .flatMap((path) => [...path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)])
      .map(([, x, y]) => `${cellAt(x, y)} ${tint}`),
  );
  const notes = TINTS.flatMap((tint) =>
    [...figure.querySelectorAll(`.ink-${tint}-note text`)].flatMap((row) =>
      row
        .getAttribute("x")
        .split(" ")
        .map((x, index) => `${cellAt(x, row.getAttribute("y"))}:${row.textContent[index]} ${tint}`),
    ),
  );
  return { cells: cells.sort(), notes: notes.sort(), names: namesIn([...figure.querySelectorAll("mark")]) };
}

function ofBoard(board, words) {
  const tintOf = (element) => TINTS.find((tint) => element.getAttribute("class")?.includes(tint));
  const cells = board.cells.flatMap((element, cell) => (tintOf(element) ? `${cell} ${tintOf(element)}` : []));
  const notes = board.cells.flatMap((element, cell) =>
    [...element.querySelectorAll("i")]
      .filter(tintOf)
      .map((note) => `${cell}:${note.textContent}${tintOf(note)}`),
  );
  return { cells: cells.sort(), notes: notes.sort(), names: namesIn(words.filter((piece) => piece.tagName)) };
}

for (const id of ["sudoku", "calcudoku", "killer", "variant"]) {
  test(`every lesson's figure has the tints that the board gives its step: ${id}`, async () => {
    const { game, part, Board, puzzleOf, sentence, lineInWords, allSteps, upper } = await upperLadder(
      id,
      "board/board",
    );
    const site = id === "variant" ? variantsAlone() : dist();
    for (const [rung] of game.rungs) {
      const html = readFileSync(join(site, id, "techniques", rung, "index.html"), "utf8");
      const figure = parseHTML(html).document.querySelector("figure");
      const puzzle = puzzleOf(game, figure.dataset.puzzle);
      const steps = isUpper(rung) ? await upper.steps(puzzle) : (await allSteps(puzzle)).steps;
      const step = steps[figure.dataset.step];
      assert.equal(step.rung, rung);
      const board = new Board(part("board"), puzzle);
      board.draw({ digits: step.digits, notes: step.candidates, step });
      const lines = (step.lines ?? []).flatMap((line) => lineInWords(line, puzzle));
      const painted = ofBoard(board, [...sentence(step, puzzle), ...lines]);
      assert.ok(painted.cells.length && painted.notes.length && painted.names.length, rung);
      assert.deepEqual(ofFigure(figure, puzzle.size), painted, rung);
      assert.deepEqual(linksIn(figure), linksIn(board.grid), rung);
    }
  });
}

test("the board paints any tint and link that a step has, and clears them after it", async () => {
  const { game, part, Board, puzzleOf } = await client("sudoku")(...MODULES);
  const puzzle = puzzleOf(game, game.blanks.at(-1));
  const shown = { digits: puzzle.givens, notes: puzzle.givens.map(() => 0b10001) };
  const marks = [
    { tint: "pattern", cells: [0, 4], digits: 0b10000 },
    { tint: "second", cells: [4], digits: 0b1 },
    { tint: "fin", cells: [18], digits: 0 },
  ];
  const links = [{ kind: "weak", from: [0, 5], to: [4, 5], path: "M670 500L4330 500" }];
  const board = new Board(part("board"), puzzle);
  const lines = () => [".strong", ".weak"].map((kind) => board.grid.querySelector(kind).getAttribute("d"));
  board.draw({ ...shown, step: { marks, links, strikes: [] } });
  assert.deepEqual(ofBoard(board, []), {
    cells: ["0 pattern", "18 fin", "4 second"],
    notes: ["0:5 pattern", "4:1 second", "4:5 pattern"],
    names: [],
  });
  assert.deepEqual(lines(), ["", links[0].path]);
  board.draw(shown);
  assert.deepEqual([ofBoard(board, []), lines()], [{ cells: [], notes: [], names: [] }, ["", ""]]);
});

test("beside a step, the selection shows only once the player picks a cell", async () => {
  const { game, part, Board, puzzleOf, allSteps } = await client("sudoku")(...MODULES);
  const puzzle = puzzleOf(game, daily("sudoku", "gentle").puzzle);
  const { steps } = await allSteps(puzzle);
  const board = new Board(part("board"), puzzle);
  const marked = (step) => {
    board.draw({ digits: puzzle.givens, notes: puzzle.givens.map(() => 0), step });
    return [".selected", ".picked"].map((kind) => board.grid.querySelectorAll(kind).length);
  };
  board.select(3);
  assert.deepEqual(
    [marked(), marked(steps[0])],
    [
      [1, 0],
      [0, 0],
    ],
  );
  assert.equal(board.cells[3].getAttribute("aria-selected"), "true");
  board.select(4);
  assert.deepEqual(
    [marked(steps[0]), marked(steps[1]), marked()],
    [
      [0, 1],
      [0, 0],
      [1, 0],
    ],
  );
});

test("houses of mixed kinds are named kind by kind", async () => {
  const { factInWords } = await client("sudoku")(...MODULES);
  assert.equal(`${factInWords(["houses", [0, 2]])}`, "boxes 1 and 3");
  assert.equal(`${factInWords(["houses", [10, 18, 21]])}`, "row 2 and columns 1 and 4");
  assert.equal(`${factInWords(["houses", [0, 9, 18]])}`, "box 1, row 1 and column 1");
});
