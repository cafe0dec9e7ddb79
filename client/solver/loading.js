// The Rust that a game page needs: its solver and, for a hard puzzle, the upper ladder.

/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
import { game } from "../site/data.js";
import { importWithWords } from "../site/on-demand.js";
import { loadWasm, solve } from "./wasm.js";

const STANDARD_TIERS = 4;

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
