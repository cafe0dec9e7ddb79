// Which wasm module does a game's work, beyond the board and hints of its own.

import { site } from "../site/data.js";

/**
 * The shared modules lack the code for rules, so a game that has rules has one module of its own for both jobs.
 * @param {"working" | "upper"} job
 * @param {string} id The game's.
 */
export const moduleFor = (job, id) =>
  site.games.some((game) => game.id === id && game.hasRules) ? `${id}-full` : job;
