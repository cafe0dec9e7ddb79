import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";
import { EXAMPLES, Model, SHARES_WITH_TOOLS, randomMoves } from "./support/model.js";

for (const example of EXAMPLES) {
  const { name, game, text, givens } = example;
  test(`5,000 random moves, undos and redos agree with a simple model: ${name}`, async () => {
    const { puzzleOf, digitsIn, play, start, ...page } = await client(game)("board/moves");
    const [puzzle, model] = [puzzleOf(page.game, text), new Model(example)];
    let state = start(puzzle);
    for (const [index, move] of randomMoves(1, model.size, 5000).entries()) {
      const { kind: type, cell, digit } = move;
      const where = { digit: { cell, tidy: true }, note: { cells: [cell] }, erase: { cells: [cell] } }[type];
      state = play(puzzle, state, { type, digit, ...where });
      model.apply(move);
      const shown = state.digits.map((each, cell) => `${each}/${digitsIn(state.notes[cell]).join("")}`);
      assert.equal(shown.join(), model.shown, `move ${index}: ${JSON.stringify(move)}`);
    }
  });

  test(`so do 5,000 with corner notes, colours and savepoints, and each can be saved: ${name}`, async () => {
    const modules = ["board/moves", "record/storage", "tools/moves", "tools/savepoint"];
    const { digitsIn, colourOfNote, ...page } = await client(game)(...modules);
    const [puzzle, model] = [page.puzzleOf(page.game, text), new Model(example)];
    const moveOf = ({ kind, cell, digit, colour }) =>
      ({
        digit: { type: kind, cell, digit, tidy: true },
        corner: page.toggleCorner([cell], digit),
        colour: page.toggleColour([cell], colour),
        noteColour: page.toggleNoteColour([cell], digit, colour),
        save: page.makeSavepoint(puzzle),
        return: page.returnToSavepoint(puzzle),
        drop: page.wipe([...givens.keys()], ...page.SAVEPOINT_LAYERS),
        note: { type: kind, cells: [cell], digit },
        erase: { type: kind, cells: [cell] },
      })[kind] ?? { type: kind };
    const cellOf = (state, cell) => {
      const sets = ["notes", "removed", "corners", "colours"].map((name) => [
        name,
        digitsIn(state[name][cell]).join(""),
      ]);
      const coloured = digitsIn(511).map((digit) => [digit, colourOfNote(state.noteColours[cell], digit)]);
      const noteColours = Object.fromEntries(coloured.filter(([, colour]) => colour));
      const [notes, corners] = [state.clearedNotes, state.clearedCorners].map((layer) =>
        digitsIn(layer[cell]).join(""),
      );
      const cleared = { notes, corners };
      return { digit: state.digits[cell], ...Object.fromEntries(sets), noteColours, cleared };
    };

    let [state, withNoteColours] = [page.start(puzzle), 0];
    for (const [index, move] of randomMoves(2, model.size, 5000, SHARES_WITH_TOOLS).entries()) {
      state = page.play(puzzle, state, moveOf(move));
      model.apply(move);
      const cells = givens.map((_, cell) => cellOf(state, cell));
      assert.deepEqual(
        [cells, page.hasSavepoint(state)],
        [model.cells, model.hasSavepoint],
        `move ${index}: ${JSON.stringify(move)}`,
      );
      if (state.noteColours.some(Boolean)) withNoteColours++;
      if (index % 100) continue;
      const save = { ...state, puzzle: text, ms: 0, hints: 0, checks: 0, played: 0 };
      const reread = page.saveFrom(page.game, JSON.parse(JSON.stringify(save)));
      const unset = {
        assisted: false,
        late: false,
        paused: false,
        replay: false,
        effort: undefined,
        hinted: undefined,
        hintedRungs: [],
        received: undefined,
        title: undefined,
        ruleset: undefined,
        tools: undefined,
      };
      assert.deepEqual(reread, { ...save, ...unset });
    }
    assert.ok(withNoteColours > 500, `only ${withNoteColours} positions had a coloured note`);
  });
}
