// The Rust that a game page needs: its boards, its solver and, for a hard puzzle, the upper ladder.

/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
import { hasBoards, takeBoardsFrom } from "../board/puzzle.js";
import { game } from "../site/data.js";
import { inTime } from "../site/download.js";
import { importInTime, importWithWords } from "../site/on-demand.js";
import { loadWasm, solve } from "./wasm.js";

/** How long a board waits for the game's wasm module. */
const WAIT_FOR_WASM_MS = 1500;
const STANDARD_TIERS = 4;

/** If the module is slow or fails, or the browser has WebAssembly turned off, the board can still be played. */
export async function loadBoards() {
  if (hasBoards(game)) return;
  const fromWasm = loadWasm(game.id).then((module) => takeBoardsFrom(game, module));
  try {
    await inTime(() => fromWasm, WAIT_FOR_WASM_MS);
  } catch {
    const script = importInTime(() => import("../board/every-game.js"));
    const fromScript = script.then(({ addEveryGamesBoards }) => addEveryGamesBoards());
    await Promise.any([fromWasm, fromScript]).catch(() => fromScript);
  }
}

/**
 * With rules, even the standard ladder may take long over a puzzle that is of no level. It is left to a worker.
 * @param {Session} session
 */
export const mayBeSlow = ({ choice }) => game.hasRules && !choice.level;

/** @param {Scene} scene */
export async function loadSolver(scene) {
  const { session } = scene;
  try {
    // A pasted puzzle comes with its analysis, but hints still need the module.
    await loadWasm(game.id);
    if (!mayBeSlow(session)) session.analysis ??= await solve(session.puzzle);
    // A fresh puzzle comes with its grade by the whole ladder.
    if (!session.analysis?.grade || session.analysis.grade > STANDARD_TIERS) await loadUpperLadder(scene);
    scene.lacksSolver = !session.analysis;
  } catch {
    scene.lacksSolver = true;
  }
}

/** @param {Scene} scene */
export async function loadUpperLadder(scene) {
  const { addUpperLadder } = await importWithWords(() => import("../hints/upper-ladder.js"));
  await addUpperLadder(scene);
}
