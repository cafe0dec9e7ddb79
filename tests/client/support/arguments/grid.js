// The rules of the games, and one position. A candidate is `[cell, digit]`, and a node is
// `{cells, digit}`: the claim that the digit is in one of those cells.

import assert from "node:assert/strict";
import { fillingsOf, forbidsRepeats, hasBoxes, homesOf, sees } from "../rules.js";

export const range = (length) => [...Array(length).keys()];
export const digitsIn = (bits) => range(9).flatMap((index) => ((bits >> index) & 1 ? [index + 1] : []));
export const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
export const without = (values, others) => values.filter((value) => !others.includes(value));
export const isWithin = (values, others) => values.every((value) => others.includes(value));

/** The candidates in an array that has a set of digits for each cell. */
export const candidatesIn = (layer) =>
  layer.flatMap((bits, cell) => (bits ? digitsIn(bits).map((digit) => [cell, digit]) : []));

/** Order does not count, but repeats do. */
export const assertSame = (actual, expected, message) =>
  assert.equal(...[actual, expected].map((values) => values.map(String).sort().join(" ")), message);

export function only(values) {
  assert.equal(values.length, 1, `the words speak of one, not of [${values}]`);
  return values[0];
}

/** Houses are numbered nine to a kind, in this order. */
export const [BOX, ROW, COLUMN] = range(3);
export const kindOf = (house) => Math.floor(house / 9);

export class Grid {
  /** With a `scope`, reading the candidates of any other cell fails: the page would not be showing them. */
  constructor(puzzle, { digits, candidates, scope }) {
    const { size, cages } = puzzle;
    Object.assign(this, { puzzle, size, cages, digits, bits: candidates, scope, hasBoxes: hasBoxes(puzzle) });
    this.cells = range(size * size);
    this.homes = this.cells.map((cell) => homesOf(puzzle, cell));
  }

  houseOf = (cell, kind) => this.homes[cell].find((house) => kindOf(house) === kind);
  housesWith = (cells) =>
    this.homes[cells[0]].filter((house) => cells.every((cell) => this.isIn(cell, house)));
  isIn = (cell, ...houses) => houses.some((house) => this.homes[cell].includes(house));
  sees = (one, other) => sees(this.puzzle, one, other);

  /** The cells of the house or cage that a fact names as having no digit twice. */
  withoutRepeats([kind, value]) {
    if (kind !== "cage") return this.cellsOf(only(value));
    assert.ok(forbidsRepeats(this.puzzle), "this game's cages may repeat a digit");
    return this.cages[value].cells;
  }

  cellsOf(house) {
    const cells = this.cells.filter((cell) => this.homes[cell].includes(house));
    assert.equal(cells.length, this.size, `this game has no house ${house}`);
    return cells;
  }

  candidates(cell) {
    if (this.digits[cell]) return [];
    assert.ok(this.scope?.includes(cell) ?? true, `the reason reads cell ${cell}, outside its scope`);
    return digitsIn(this.bits[cell]);
  }

  has = (cell, digit) => this.candidates(cell).includes(digit);
  holders = (cells, digit) => cells.filter((cell) => this.has(cell, digit));
  digitsOf = (cells) => distinct(cells.flatMap((cell) => this.candidates(cell)));
  isPlaced = (house, digit) => this.cellsOf(house).some((cell) => this.digits[cell] === digit);

  /** Where a digit that the house still needs can go. */
  places(house, digit) {
    assert.ok(!this.isPlaced(house, digit), `house ${house} already has its ${digit}`);
    return this.holders(this.cellsOf(house), digit);
  }

  /** Whether a candidate and a node cannot both be true. */
  clashes = ([cell, digit], node) =>
    node.cells.every((other) => (digit === node.digit ? this.sees(cell, other) : cell === other));

  /** Every way to write in a cage, cell by cell, without the candidates in `lost`. */
  fillings(cage, lost) {
    const options = cage.cells.map((cell) => {
      const isLost = (digit) => lost.some((gone) => gone[0] === cell && gone[1] === digit);
      return (this.digits[cell] ? [this.digits[cell]] : this.candidates(cell)).filter(
        (digit) => !isLost(digit),
      );
    });
    return fillingsOf(this.puzzle, cage, options);
  }
}
