// The wasm modules. This file needs no page, so a worker can use it too.

/** @import {Marks} from "../types.js" */
import { download } from "./download.js";
import { digitsIn } from "./puzzle.js";

/** @typedef {(name: string, ...words: string[]) => any} Ask Calls an export of `src/wasm`. */

/** @type {Record<string, Promise<Ask> | undefined>} */
const modules = {};

/**
 * A module is loaded once, but a failure is not remembered.
 * @param {"play" | "reader" | "working"} name
 * @returns {Promise<Ask>}
 */
export function loadWasm(name) {
  modules[name] ??= instantiate(name).catch((error) => {
    modules[name] = undefined;
    throw error;
  });
  return modules[name];
}

/** @type {(name: string) => Promise<Ask>} */
async function instantiate(name) {
  // Not streamed, because streaming fails on a host that gives `.wasm` the wrong type.
  const { instance } = await download(`wasm/${name}.wasm`, async (response) =>
    WebAssembly.instantiate(await response.arrayBuffer()),
  );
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
 * A board as the words of a request. Its notes are no part of it, so they cannot change an answer.
 * @param {Omit<Marks, "notes">} marks
 */
export const boardWords = ({ digits, struck, removed }) => [
  digits.join(""),
  ...[struck, removed].map((layer) => layer.map((bits) => digitsIn(bits).join("")).join()),
];
