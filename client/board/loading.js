// Loads the Rust that works out boards.

import { game } from "../site/data.js";
import { inTime } from "../site/download.js";
import { importInTime } from "../site/on-demand.js";
import { loadWasm } from "../solver/wasm.js";
import { hasBoards, takeBoardsFrom } from "./puzzle.js";

/** How long a board waits for the game's wasm module. */
const WAIT_FOR_WASM_MS = 1500;

/** Rejects with `NotLoaded`. */
export const loadEveryGamesBoards = async () =>
  (await importInTime(() => import("./every-game.js"))).addEveryGamesBoards();

/** If the module is slow or fails, or the browser has WebAssembly turned off, the board can still be played. */
export async function loadBoards() {
  if (hasBoards(game)) return;
  const fromWasm = loadWasm(game.id).then((module) => takeBoardsFrom(game, module));
  try {
    await inTime(() => fromWasm, WAIT_FOR_WASM_MS);
  } catch {
    const fromScript = loadEveryGamesBoards();
    await Promise.any([fromWasm, fromScript]).catch(() => fromScript);
  }
}
