import { EXAMPLES, Model, randomMoves } from "../client/support/model.js";
import { expect, test } from "./support/fixtures.js";

/** Runs in the page: makes each move as keys and clicks, and reads the board after it. */
async function perform(moves) {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const read = ({ ariaLabel }) =>
    `${/column \d, (\d)/.exec(ariaLabel)?.[1] ?? 0}/${/notes ([\d ]+)/.exec(ariaLabel)?.[1].replaceAll(" ", "") ?? ""}`;
  const boards = [];
  for (const { kind, cell, digit } of moves) {
    const keys = {
      digit: { key: `${digit}`, code: `Digit${digit}` },
      note: { key: "!", code: `Digit${digit}`, shiftKey: true },
      erase: { key: "Delete" },
      undo: { key: "z", ctrlKey: true },
      redo: { key: "Z", ctrlKey: true, shiftKey: true },
    };
    cells[cell].focus();
    if (kind === "restart") {
      document.querySelector("[data-command=menu]").click();
      while (!document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
      document.querySelector("dialog[open] [data-command=restart]").click();
      // The command is imported from the menu's module, which takes a turn of the event loop.
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    } else cells[cell].dispatchEvent(new KeyboardEvent("keydown", { ...keys[kind], bubbles: true }));
    boards.push(cells.map(read).join());
  }
  return boards;
}

for (const example of EXAMPLES) {
  const { name, game, text } = example;
  test(`200 random moves, undos, redos and reloads agree with a simple model: ${name}`, async ({ you }) => {
    await you.open(`${game}/#puzzle=${text}`);
    const model = new Model(example);
    for (let seed = 1; seed <= 4; seed++) {
      const moves = randomMoves(seed, model.size, 50);
      const boards = moves.map((move) => (model.apply(move), model.shown));
      expect(await you.page.evaluate(perform, moves)).toEqual(boards);
      const labels = await you.labels();
      await you.reload();
      await you.hasLabels(labels);
    }
  });
}
