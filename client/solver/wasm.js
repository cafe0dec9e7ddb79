// Calls into the wasm modules, as `docs/architecture.md` describes. It needs no page, so a worker can use it.

/** @import {Layers} from "../board/layers.js" */
/** @import {Analysis, Hint, Named} from "../types.js" */
import { digitsIn } from "../board/digits.js";
import { download } from "../site/download.js";

/** @typedef {Record<string, (length?: number) => number> & {memory: WebAssembly.Memory}} Exports */

/** @type {Record<string, Promise<Exports> | undefined>} */
const modules = {};

/**
 * A module is loaded once, but a failure is not remembered.
 * @param {string} name A game's id, `reader`, or one from `moduleFor`.
 * @param {WebAssembly.Imports} [imports]
 * @returns {Promise<Exports>}
 */
export function loadWasm(name, imports) {
  modules[name] ??= instantiate(name, imports).catch((error) => {
    modules[name] = undefined;
    throw error;
  });
  return modules[name];
}

/** @type {(name: string, imports?: WebAssembly.Imports) => Promise<Exports>} */
async function instantiate(name, imports = { worker: { progress() {} } }) {
  // Not streamed, because streaming fails on a host that gives `.wasm` the wrong type.
  const { instance } = await download(`wasm/${name}.wasm`, async (response) =>
    WebAssembly.instantiate(await response.arrayBuffer(), imports),
  );
  return /** @type {Exports} */ (instance.exports);
}

/**
 * Resolves to nothing for a puzzle that is past the limit on work. Rejects with `NotLoaded` if the
 * module does not arrive, and with a `SyntaxError` for a malformed request.
 * @type {(module: string, name: string, ...request: string[]) => Promise<any>}
 */
export const call = async (module, name, ...request) => callLoaded(await loadWasm(module), name, ...request);

/** @type {(wasm: Exports, name: string, ...request: string[]) => any} */
export function callLoaded(wasm, name, ...request) {
  // A call may grow the memory, which replaces its buffer.
  const from = (/** @type {number} */ address) => new Uint8Array(wasm.memory.buffer, address);
  const sent = new TextEncoder().encode(request.join(" "));
  from(wasm.request(sent.length)).set(sent);
  const received = from(wasm[name]());
  const answer = JSON.parse(new TextDecoder().decode(received.subarray(0, received.indexOf(0))));
  if (answer.error === "malformed") throw new SyntaxError(`${name} ${request}`);
  return answer.error ? undefined : answer;
}

/**
 * A board as the arguments of a request. Its notes are no part of it, so they cannot change an answer.
 * @param {Pick<Layers, "digits" | "struck" | "removed">} layers
 */
export const boardArguments = ({ digits, struck, removed }) => [
  digits.join(""),
  ...[struck, removed].map((layer) => layer.map((bits) => digitsIn(bits).join("")).join()),
];

/**
 * By the standard ladder alone. A puzzle that it does not finish needs `analyse`.
 * @type {(puzzle: Named) => Promise<Analysis | undefined>}
 */
export async function solve({ game, text }) {
  const answer = await call(game, "solve", game, text);
  return answer?.solution ? answer : undefined;
}

/** @type {(puzzle: Named, board: Layers, solution: number[]) => Promise<Hint | undefined>} */
export const findHint = ({ game, text }, board, solution) =>
  call(game, "hint", game, text, ...boardArguments(board), solution.join(""));
