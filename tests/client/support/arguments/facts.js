// The values in a sentence, as plain lists and numbers.

import assert from "node:assert/strict";
import { digitsIn } from "./grid.js";

export function valueOf([kind, ...rest]) {
  if (kind === "digits" || kind === "choice") return digitsIn(rest[0]);
  if (kind === "ways") return { listed: rest[0], more: rest[1], sign: rest[2] };
  if (kind !== "strikes") return rest[0];
  return rest.flatMap(([bits, cells]) =>
    cells.flatMap((cell) => digitsIn(bits).map((digit) => [cell, digit])),
  );
}

/** The facts that sentences offer as alternatives. Read out with "and", they would be false. */
const ALTERNATIVES = ["from", "to", "start", "end", "any_loaded", "fins", "extra", "ties"];

export function read(facts) {
  const values = Object.entries(facts).map(([name, fact]) => {
    const value = valueOf(fact);
    if (ALTERNATIVES.includes(name) && value.length > 1)
      assert.ok(["anyCell", "choice"].includes(fact[0]), `${name} is not worded with "or"`);
    return [name, value];
  });
  return Object.fromEntries(values);
}

/** Runs a check, and says in any failure which line it was about. */
export function atLine(index, check) {
  try {
    return check();
  } catch (error) {
    error.message = `line ${index + 1}: ${error.message}`;
    throw error;
  }
}
