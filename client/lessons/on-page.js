// Which lesson this page is, and the drills that the build gave it.

import { part } from "../site/dom.js";

/** @typedef {[puzzle: string, stepsBefore: number][]} Positions */

/** A lesson's address ends in its rung's id, whatever template an owner gives it. */
export const rungOnPage = () => location.pathname.split("/techniques/").at(-1)?.split("/")[0] ?? "";

/** @returns {Positions} */
export const positionsOnPage = () => JSON.parse(part("table").dataset.drills ?? "");
