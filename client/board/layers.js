// What a board holds. Each layer has one number for each cell, and moves, undo and saves go by this table.

export const COLOUR_COUNT = 6;
const COLOUR_BITS = 3;
/** With the 1 that a savepoint adds, a cell's number is still exact. */
export const CROSSED_BITS = 52;

/** @param {number} size */
const digitLimit = (size) => size + 1;
/** @param {number} size */
const setLimit = (size) => 1 << size;
/** @param {number} size */
const noteColoursLimit = (size) => 1 << (COLOUR_BITS * size);

/**
 * `limit` is the first number that is too large for a cell. Saved edits list the layers in this
 * order, so a new one goes last, and is optional since stored saves lack it.
 */
export const LAYERS = {
  digits: { limit: digitLimit, isOptional: false },
  notes: { limit: setLimit, isOptional: false },
  /** The notes that the player has taken out. */
  removed: { limit: setLimit, isOptional: true },
  /** The candidates that hints have taken out. */
  struck: { limit: setLimit, isOptional: true },
  /** Notes of a second kind, which hints never read. */
  corners: { limit: setLimit, isOptional: true },
  /** For each digit, the colour of its note or 0, in `COLOUR_BITS` bits. */
  noteColours: { limit: noteColoursLimit, isOptional: true },
  /** A set of colours, with bit 0 for the first. */
  colours: { limit: () => 1 << COLOUR_COUNT, isOptional: true },
  /** The layers above as they were at the savepoint, packed by `tools/savepoint.js`. */
  savedWriting: { limit: () => Infinity, isOptional: true },
  savedColours: { limit: () => Infinity, isOptional: true },
  /** The combinations that are crossed off, a bit each, spread over their cage's cells. */
  crossed: { limit: () => 2 ** CROSSED_BITS, isOptional: true },
  /** The same at the savepoint. */
  savedCrossed: { limit: () => Infinity, isOptional: true },
  /** The notes that an entered digit keeps out of the cell. They return when it goes. */
  clearedNotes: { limit: setLimit, isOptional: true },
  clearedCorners: { limit: setLimit, isOptional: true },
  /** Those two at the savepoint. */
  savedCleared: { limit: () => Infinity, isOptional: true },
};

/** @typedef {keyof typeof LAYERS} LayerName */
/** @typedef {Record<LayerName, number[]>} Layers */

export const LAYER_NAMES = /** @type {LayerName[]} */ (Object.keys(LAYERS));

/** @param {(name: LayerName) => number[]} make */
export const layersFrom = (make) =>
  /** @type {Layers} */ (Object.fromEntries(LAYER_NAMES.map((name) => [name, make(name)])));

/** Two primes, small enough to keep a fingerprint's sums exact. Saves hold fingerprints, so neither may change. */
const FINGERPRINT_BASE = 131;
const FINGERPRINT_LIMIT = 2 ** 45 - 55;

/**
 * A number that tells one position from another.
 * @param {Layers} layers
 */
export function fingerprintOf(layers) {
  let fingerprint = 0;
  for (const value of LAYER_NAMES.flatMap((name) => layers[name]))
    fingerprint = (fingerprint * FINGERPRINT_BASE + (value % FINGERPRINT_LIMIT)) % FINGERPRINT_LIMIT;
  return fingerprint;
}

/** The layers that entering a digit or erasing replaces. @type {LayerName[]} */
export const WRITTEN = [
  "digits",
  "notes",
  "removed",
  "struck",
  "corners",
  "noteColours",
  "clearedNotes",
  "clearedCorners",
];

const ONE_COLOUR = (1 << COLOUR_BITS) - 1;

/**
 * Where a digit's colour starts in `noteColours`.
 * @param {number} digit
 */
export const colourShift = (digit) => COLOUR_BITS * (digit - 1);

/**
 * The bits of `noteColours` that belong to a digit.
 * @param {number} digit
 */
export const colourMask = (digit) => ONE_COLOUR << colourShift(digit);
