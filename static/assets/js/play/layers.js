// What a board holds. Each layer has one number for each cell, and moves, undo and saves go by this table.

/** @param {number} size */
const digitLimit = (size) => size + 1;
/** @param {number} size */
const setLimit = (size) => 1 << size;

/**
 * `limit` is the first number that is too large for a cell. Saved edits list the layers in this
 * order, so a new one goes last, and is optional since older saves lack it.
 */
export const LAYERS = {
  digits: { limit: digitLimit, isOptional: false },
  notes: { limit: setLimit, isOptional: false },
  /** The notes that the player has taken out. */
  removed: { limit: setLimit, isOptional: true },
  /** The candidates that hints have taken out. */
  struck: { limit: setLimit, isOptional: true },
};

/** @typedef {keyof typeof LAYERS} LayerName */
/** @typedef {Record<LayerName, number[]>} Layers */

export const LAYER_NAMES = /** @type {LayerName[]} */ (Object.keys(LAYERS));

/** @param {(name: LayerName) => number[]} make */
export const layersFrom = (make) =>
  /** @type {Layers} */ (Object.fromEntries(LAYER_NAMES.map((name) => [name, make(name)])));

/** The layers that entering a digit or erasing replaces. @type {LayerName[]} */
export const WRITTEN = ["digits", "notes", "removed", "struck"];
