// The commands that compare the board with the solution.

/** @import {Scene} from "../game/scene.js" */
import { play } from "../board/moves.js";
import { edit } from "../game/scene.js";
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { check } from "./check.js";
import { telling } from "./guide.js";
import { rewind } from "./mistakes.js";
import { cellNames } from "./sentence.js";

/** @param {Scene} scene */
export function checkBoard(scene) {
  scene.session.update((save) => ({ checks: save.checks + 1 }));
  scene.guide = check(scene.session);
}

/** @param {Scene} scene */
export function revealCell(scene) {
  const { session, board } = scene;
  const cell = board.cursor;
  const digit = session.solution[cell];
  const isNeeded = board.selected.has(cell) && session.digits[cell] !== digit;
  if (isNeeded) {
    session.update(() => ({ assisted: true }));
    edit(scene, { type: "digit", cell, digit, tidy: settings().tidyNotes });
  }
  scene.guide = telling(isNeeded ? "revealed" : "reveal_needs_cell", {
    cell: cellNames([cell], session.puzzle),
    digit,
  });
}

/** @param {Scene} scene */
export function rewindMistakes(scene) {
  const { session } = scene;
  const move = rewind(session.puzzle, session.solution);
  session.sync();
  if (play(session.puzzle, session.save, move) === session.save) {
    // The player has learnt only what Check would tell them.
    session.update((save) => ({ checks: save.checks + 1 }));
    scene.guide = telling("nothing_to_rewind");
    return;
  }
  session.update(() => ({ assisted: true }));
  const { digits } = session.save;
  edit(scene, move);
  const count = digits.filter((digit, cell) => digit && digit !== session.digits[cell]).length;
  scene.guide = { message: [say("rewound"), " ", say("rewound_count", { count })] };
}
