// Numbering cells, and sets of digits as bits.

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} bits */
export const digitsIn = (bits) => range(10).filter((digit) => digit && bits & bit(digit));

/** @type {(cell: number, size: number) => [row: number, column: number]} */
export const place = (cell, size) => [Math.floor(cell / size), cell % size];
