// The commands that compare the board with the solution.

/** @import {Scene} from "../play/screen.js" */
import { edit } from "../play/commands.js";
import { telling } from "../play/guide.js";
import { play } from "../play/moves.js";
import { say } from "../play/page.js";
import { cellNames } from "../play/sentence.js";
import { settings } from "../play/storage.js";
import { check } from "./check.js";
import { rewind } from "./mistakes.js";

/** @type {Record<string, (scene: Scene) => unknown>} */
export const COMMANDS = {
  check(scene) {
    scene.session.update((save) => ({ checks: save.checks + 1 }));
    scene.guide = check(scene.session);
  },
  reveal(scene) {
    const { session, board } = scene;
    const [cell, digit] = [board.cursor, session.solution[board.cursor]];
    const isNeeded = board.selected.has(cell) && session.digits[cell] !== digit;
    if (isNeeded) {
      session.update(() => ({ assisted: true }));
      edit(scene, { type: "digit", cell, digit, tidy: settings().tidyNotes });
    }
    scene.guide = telling(isNeeded ? "revealed" : "reveal_needs_cell", {
      cell: cellNames([cell], session.puzzle),
      digit,
    });
  },
  rewind(scene) {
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
  },
};
