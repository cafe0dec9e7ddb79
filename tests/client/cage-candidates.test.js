// "Fill in candidates" goes by each cage's clue, and never costs the player a right digit.

import assert from "node:assert/strict";
import { numbered } from "../browser/support/puzzles.js";
import { digitsIn, distinct, range } from "./support/arguments/grid.js";
import { View } from "./support/claims.js";
import { test } from "./support/devices.js";
import { randomFrom } from "./support/random.js";

const MODULES = ["hints/fill-candidates", "hints/mistakes", "board/moves", "solver/wasm", "tools/savepoint"];

async function open(site, id, level) {
  const page = await site(id, ...MODULES);
  const { puzzle: text, solution } = numbered(id, level, 8);
  const session = new page.Session({ level, number: 8 }, text);
  const { puzzle } = session;
  const solver = await page.loadWasm("working");
  return {
    ...page,
    session,
    puzzle,
    solution: [...solution].map(Number),
    fill: () => session.move(page.withCandidates(puzzle, solver)),
    enter: (cell, digit) => session.move({ type: "digit", cell, digit, tidy: true }),
    erase: (cell) => session.move({ type: "erase", cells: [cell] }),
  };
}

/** By brute force: what the cell's peers allow, and some way to complete its cage uses. */
function expected(puzzle, digits, cell) {
  const view = new View(puzzle, digits, () => range(puzzle.size).map((index) => index + 1));
  const cage = puzzle.cageOf[cell];
  const empty = cage.cells.filter((each) => !digits[each]);
  const number = puzzle.cages.indexOf(cage);
  const used = view.fillings(number).flatMap((filling) => view.partOf(number, filling, empty));
  return distinct(used).filter((digit) => !view.seesPlaced(cell, digit));
}

for (const [id, level] of [
  ["killer", "medium"],
  ["calcudoku", "hard"],
]) {
  test(`candidates are those that can complete the cage, and hints see the same: ${id}`, async ({ site }) => {
    const { session, puzzle, solution, fill, enter, findHint } = await open(site, id, level);
    for (const start of [0, 1, 2]) {
      for (let cell = start; start && cell < solution.length; cell += 5) enter(cell, solution[cell]);
      fill();
      const { digits, notes } = session.save;
      for (const cell of range(digits.length).filter((cell) => !digits[cell]))
        assert.deepEqual(digitsIn(notes[cell]), expected(puzzle, digits, cell), `cell ${cell}`);
      const { steps } = await findHint(puzzle, session.save, solution);
      assert.deepEqual(steps[0].candidates, notes);
      assert.ok(steps.every((step) => !step.restsOn));
    }
    assert.equal(session.save.assisted, false);
  });

  test(`what an entry ruled out returns when it goes, and Undo is exact: ${id}`, async ({ site }) => {
    const { session, puzzle, solution, fill, enter, erase, copyOf, ...page } = await open(site, id, level);
    fill();
    const untouched = session.save.notes;
    const [first, second] = puzzle.cages.find(({ cells }) => cells.length === 2).cells;
    enter(
      first,
      digitsIn(untouched[first]).find((digit) => digit !== solution[first]),
    );
    fill();
    assert.ok(!digitsIn(session.save.notes[second]).includes(solution[second]));
    assert.deepEqual(page.wrongRemovals(session.save, solution), []);
    session.move(page.makeSavepoint(puzzle));
    const misled = copyOf(session.save);
    for (const wayBack of [{ type: "undo" }, page.returnToSavepoint(puzzle)]) {
      erase(first);
      assert.deepEqual(session.save.notes, untouched.with(first, 0));
      session.move(wayBack);
      assert.deepEqual(copyOf(session.save), misled);
    }
  });

  test(`once every slip is mended, no right digit is missing: ${id}`, async ({ site }) => {
    const { session, puzzle, solution, fill, enter, erase, rewind } = await open(site, id, level);
    const random = randomFrom(5);
    for (let round = 0; round < 24; round++) {
      session.move({ type: "restart" });
      for (let count = 0; count < 40; count++) {
        const [cell, kind] = [random(2 * puzzle.size), random(10)];
        if (kind < 2) fill();
        else if (kind < 3) erase(cell);
        else if (kind < 4) session.move({ type: random(3) ? "undo" : "redo" });
        else enter(cell, kind < 7 ? solution[cell] : 1 + random(puzzle.size));
      }
      if (round % 2) session.move(rewind(puzzle, solution));
      else session.save.digits.forEach((digit, cell) => digit && digit !== solution[cell] && erase(cell));
      const { notes, struck } = session.save;
      solution.forEach((digit, cell) => {
        assert.ok(!digitsIn(struck[cell]).includes(digit), `round ${round}, cell ${cell}`);
        assert.ok(!notes[cell] || digitsIn(notes[cell]).includes(digit), `round ${round}, cell ${cell}`);
      });
    }
  });
}

test("a cage that cannot be completed keeps the candidates of its clue", async ({ site }) => {
  const { session, puzzle, fill, enter, bit } = await open(site, "killer", "medium");
  fill();
  const untouched = session.save.notes;
  const [first, second] = puzzle.cages.find(({ cells, target }) => cells.length === 2 && target < 10).cells;
  enter(first, 9);
  fill();
  assert.equal(session.save.notes[second], untouched[second] & ~bit(9));
});
