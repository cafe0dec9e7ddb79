// In a list of posts, whether the player has begun or solved each puzzle.

import { idOf } from "../record/ids.js";
import { isBegun, read, readResult } from "../record/storage.js";

/**
 * The page has no boards to check a save against, and only asks whether it has moves.
 * @type {(game: {id: string}, id: string) => "solved" | "begun" | undefined}
 */
function progressOf(game, id) {
  if (readResult(game, id)) return "solved";
  const save = read(game, `game:${id}`);
  return save?.undo && save.redo && isBegun(save) ? "begun" : undefined;
}

export function drawMarks() {
  for (const link of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".post-grids a"))) {
    const { game = "", puzzle } = link.dataset;
    const progress = progressOf({ id: game }, idOf({ level: "", text: puzzle }));
    for (const mark of link.querySelectorAll("em")) mark.hidden = mark.dataset.progress !== progress;
  }
}
