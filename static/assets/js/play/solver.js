// The wasm modules. This file needs no page, so a worker can use it too.

/** @import {Marks} from "../types.js" */
import { digitsIn } from "./puzzle.js";

/** @typedef {(name: string, ...words: string[]) => any} Ask Calls an export of `src/wasm`. */

/**
 * @param {"play" | "reader"} module
 * @returns {Promise<Ask>}
 */
export async function loadWasm(module) {
  // Not streamed, because streaming fails on a host that gives `.wasm` the wrong type.
  const response = await fetch(new URL(`../../wasm/${module}.wasm`, import.meta.url));
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const wasm = /** @type {Record<string, (length?: number) => number> & {memory: WebAssembly.Memory}} */ (
    instance.exports
  );
  // A call may grow the memory, which replaces its buffer.
  const from = (/** @type {number} */ address) => new Uint8Array(wasm.memory.buffer, address);
  return (name, ...words) => {
    const request = new TextEncoder().encode(words.join(" "));
    from(wasm.request(request.length)).set(request);
    const answer = from(wasm[name]());
    return JSON.parse(new TextDecoder().decode(answer.subarray(0, answer.indexOf(0))));
  };
}

/**
 * A board as the two words of a request.
 * @param {Marks} marks
 */
export const boardWords = ({ digits, notes }) => [
  digits.join(""),
  notes.map((bits) => digitsIn(bits).join("")).join(),
];
