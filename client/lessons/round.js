// How far the player has got through a lesson's drills, so that they go on from there.

/** @import {Positions} from "./on-page.js" */
import { read, write } from "../record/storage.js";
import { game } from "../site/data.js";
import { rungOnPage } from "./on-page.js";

/**
 * @typedef {"clean" | "found" | "passed"} Outcome Found with no miss; found; shown or skipped.
 * @typedef {{moves: [cells: number[], digit: number][], misses: number, wasShown: boolean}} Work
 * @typedef {{outcomes: Outcome[], work: Work, isOver: boolean}} Round `work` is on the drill after those.
 */

const OUTCOMES = ["clean", "found", "passed"];

const entryName = () => `round:${rungOnPage()}`;

/**
 * It tells these drills from those of another deployment.
 * @param {Positions} positions
 */
const signatureOf = (positions) => positions.map(([, stepsBefore]) => stepsBefore).join();

/** @param {any} move */
const isMove = (move) => Array.isArray(move?.[0]) && [...move[0], move[1]].every(Number.isInteger);

/** @type {(positions: Positions) => Round | undefined} */
export function readRound(positions) {
  const { signature, outcomes, work, isOver } = read(game, entryName()) ?? {};
  const fits =
    signature === signatureOf(positions) &&
    Array.isArray(outcomes) &&
    outcomes.length < positions.length &&
    outcomes.every((outcome) => OUTCOMES.includes(outcome)) &&
    Array.isArray(work?.moves) &&
    work.moves.every(isMove) &&
    Number.isInteger(work.misses);
  return fits ? { outcomes, work, isOver: !!isOver } : undefined;
}

/**
 * With no round, forgets the one that there was.
 * @type {(positions: Positions, round?: Round) => void}
 */
export function writeRound(positions, round) {
  write(game, entryName(), round && { signature: signatureOf(positions), ...round });
}
