// Notes never mislead: they come back when a digit goes, and Check is not thrown by them.

import assert from "node:assert/strict";
import { numbered } from "../browser/support/puzzles.js";
import { test } from "./support/devices.js";
import { randomFrom } from "./support/random.js";

const MODULES = [
  "game/writing",
  "hints/guide",
  "hints/aids",
  "tools/moves",
  "tools/savepoint",
  "hints/fill-candidates",
];

/** A scene with no page, on which the commands can act. */
async function open(site, id = "sudoku", level = "moderate") {
  const page = await site(id, ...MODULES);
  const { puzzle: text, solution } = numbered(id, level, 8);
  const session = new page.Session({ level, number: 8 }, text);
  session.analysis = { solution };
  const scene = { session, guide: {}, board: { cursor: 0, selected: new Set([0]) } };
  const enter = (cell, digit) => session.move({ type: "digit", cell, digit, tidy: true });
  const note = (digit, ...cells) => session.move({ type: "note", cells, digit });
  const fill = () => session.move(page.withCandidates(session.puzzle));
  const notesIn = (cell) => page.digitsIn(session.save.notes[cell]);
  const verdict = () => (page.checkBoard(scene), scene.guide.message.join(""));
  return { ...page, scene, session, enter, note, fill, notesIn, verdict, solution: session.solution };
}

const ROUTES = {
  "typed over": ({ enter }) => enter(0, 4),
  erased: ({ session }) => session.move({ type: "erase", cells: [0] }),
  revealed: ({ revealCell, scene }) => revealCell(scene),
  "taken back to the last correct position": ({ rewindMistakes, scene }) => rewindMistakes(scene),
  async "erased by Hint"({ pressHint, scene }) {
    await pressHint(scene);
    await pressHint(scene);
  },
};

for (const [route, takeOut] of Object.entries(ROUTES)) {
  test(`a note comes back when the slip that cleared it is ${route}`, async ({ site }) => {
    const page = await open(site);
    page.fill();
    page.enter(0, 2);
    assert.deepEqual([page.solution[1], page.notesIn(1).includes(2)], [2, false]);
    await takeOut(page);
    assert.ok(page.notesIn(1).includes(2));
  });
}

test("it comes back with its colour, from a corner, and after a return to the savepoint", async ({
  site,
}) => {
  const { session, enter, ...page } = await open(site);
  session.move(page.toggleCorner([1], 2));
  session.move(page.toggleNoteColour([1], 2, 5));
  enter(0, 2);
  session.move(page.makeSavepoint(session.puzzle));
  session.move({ type: "erase", cells: [0, 1] });
  session.move(page.returnToSavepoint(session.puzzle));
  assert.equal(session.save.corners[1], 0);
  enter(0, 4);
  const { corners, notes, noteColours } = session.save;
  assert.deepEqual([page.digitsIn(corners[1]), notes[1], page.colourOfNote(noteColours[1], 2)], [[2], 0, 5]);
});

for (const [id, level] of [
  ["sudoku", "moderate"],
  ["calcudoku", "hard"],
  ["killer", "easy"],
]) {
  test(`filled-in candidates stay whole through any slips, even ones made first: ${id}`, async ({ site }) => {
    const [{ session, enter, fill, legal }, random] = [await open(site, id, level), randomFrom(3)];
    const { puzzle } = session;
    const slip = () => enter(random(puzzle.size ** 2), random(4) && 1 + random(puzzle.size));
    for (let count = 0; count < 20; count++) slip();
    fill();
    const untouched = new Set(session.save.digits.flatMap((digit, cell) => (digit ? [] : cell)));
    for (let count = 0; count < 60; count++) {
      const cell = random(puzzle.size ** 2);
      if (untouched.has(cell) && random(4)) continue;
      untouched.delete(cell);
      if (random(2)) session.move({ type: "erase", cells: [cell] });
      else enter(cell, 1 + random(puzzle.size));
      const { digits, notes } = session.save;
      for (const each of untouched)
        assert.equal(legal(puzzle, digits, each) & ~notes[each], 0, `cell ${each}`);
    }
    assert.ok(untouched.size > 5);
  });
}

test("a note tapped on and straight off is no removal, and one that had stood is", async ({ site }) => {
  const { session, note, fill, verdict, digitsIn } = await open(site);
  const removed = () => [0, 1].map((cell) => digitsIn(session.save.removed[cell]));
  note(2, 1);
  note(2, 1);
  assert.deepEqual(removed(), [[], []]);
  assert.doesNotMatch(verdict(), /removed/);
  note(2, 0);
  note(2, 0, 1);
  note(2, 0, 1);
  assert.deepEqual(removed(), [[2], []]);
  note(2, 0);
  note(2, 0);
  assert.deepEqual(removed(), [[2], []], "the removal is as it was");
  fill();
  note(2, 1);
  assert.deepEqual(removed(), [[], [2]]);
});

test("with the digit picked first and Notes on, a tap leaves an answer alone", async ({ site }) => {
  const { scene, session, enter, tapCell, write, game } = await open(site);
  write(game, "settings", { digitFirst: true });
  enter(0, 4);
  tapCell(Object.assign(scene, { armed: 4, mode: "notes" }));
  assert.equal(session.digits[0], 4);
  tapCell(Object.assign(scene, { mode: "digit" }));
  assert.equal(session.digits[0], 0);
});

test("Check gives its verdict whatever the notes, and warns only of notes that look like answers", async ({
  site,
}) => {
  const { session, enter, note, fill, verdict, solution } = await open(site);
  const empty = session.digits.flatMap((digit, cell) => (digit ? [] : cell));
  fill();
  for (const [index, cell] of empty.slice(0, -1).entries()) {
    enter(cell, solution[cell]);
    assert.equal(verdict(), `All correct so far. Cells to go: ${empty.length - index - 1}.`);
  }
  session.move({ type: "restart" });
  for (const cell of empty) note(solution[cell], cell);
  assert.match(verdict(), /^Notes are not answers/);
  enter(empty[0], solution[empty[0]]);
  assert.match(verdict(), /^All correct so far\..* turn Notes off\.$/);
});

test("Back to last correct is help only when it goes back", async ({ site }) => {
  const { scene, session, enter, rewindMistakes, solution } = await open(site);
  enter(0, solution[0]);
  rewindMistakes(scene);
  assert.deepEqual([session.save.assisted, session.save.checks], [false, 1]);
  enter(0, 2);
  rewindMistakes(scene);
  assert.deepEqual([session.save.assisted, session.digits[0]], [true, solution[0]]);
});
