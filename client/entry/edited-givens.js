// "Edit the givens" makes a new puzzle. The play so far moves to it, so mending a slip costs nothing.

/** @import {Layers} from "../board/layers.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Move, Puzzle} from "../types.js" */
import { WRITTEN } from "../board/layers.js";
import { pencilIn, play } from "../board/moves.js";
import { hasAllCandidates } from "../board/position.js";
import { legal, puzzleOf } from "../board/puzzle.js";
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { isBegun, read, readSave, write } from "../record/storage.js";
import { game } from "../site/data.js";

/**
 * The player may have typed quite another puzzle over the first.
 * @type {(before: Puzzle, after: Puzzle) => boolean}
 */
function isEditOf(before, after) {
  const [earlier, later] = [before, after].map(cluesOf);
  const kept = earlier.filter((clue) => later.includes(clue));
  return before.size === after.size && 2 * kept.length > earlier.length;
}

/** @param {Puzzle} puzzle */
const cluesOf = ({ givens, cages }) => [
  ...givens.flatMap((given, cell) => (given ? `${cell}=${given}` : [])),
  ...cages.flatMap(({ cells, clue, sign }) => (sign ? `${cells}:${clue}` : [])),
];

/**
 * The typing grid has stored the puzzle that it was sent, as `editing`.
 * @param {Scene} scene
 */
export function takeOverPlay(scene) {
  const { session } = scene;
  const text = read(game, "editing");
  const earlier = readSave(game, idOf({ level: "", text }));
  if (!earlier || !isBegun(earlier) || session.recorded || isBegun(session.save)) return;
  const before = puzzleOf(game, earlier.puzzle);
  if (!isEditOf(before, session.puzzle)) return;

  write(game, "editing");
  const { ms, hints, hintedRungs, checks, assisted } = earlier;
  /** @type {Move} */
  const move = { type: "custom", make: (layers) => copyPlay(before, earlier, session.puzzle, layers) };
  session.update((save) => ({
    ...play(session.puzzle, save, move),
    ms,
    hints,
    hintedRungs,
    checks,
    assisted,
  }));
  scene.aside = [say("position.edited")];
}

/** @type {(before: Puzzle, played: Layers, after: Puzzle, layers: Layers) => void} */
function copyPlay(before, played, after, layers) {
  const cells = [...after.givens.keys()].filter((cell) => !after.givens[cell]);
  for (const cell of cells.filter((cell) => !before.givens[cell]))
    for (const name of WRITTEN) layers[name][cell] = played[name][cell];
  layers.colours = [...played.colours];
  // What hints struck, and what the old givens ruled out, may be possible now.
  layers.struck.fill(0);
  for (const cell of cells.filter((cell) => hasAllCandidates(before, played, cell)))
    pencilIn(after, layers, cell, legal(after, layers.digits, cell) & ~layers.removed[cell]);
}
