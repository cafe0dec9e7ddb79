// What a board's cells hold, read from their accessible names.

/** One character for each cell, with a full stop for an empty one. */
export const digitsOf = (labels) =>
  labels.map((label) => /^Row \d, column \d, (\d)/.exec(label)?.[1] ?? ".").join("");

/** For each cell, a string such as "137". */
export const notesOf = (labels) =>
  labels.map((label) => /notes ([\d ]+)/.exec(label)?.[1].replaceAll(" ", "") ?? "");

export const emptyCellsOf = (digits) => [...digits].flatMap((digit, cell) => (digit === "." ? [cell] : []));
