// Loads the Rust that works out the boards of the page's own game.

import { game } from "../site/data.js";
import { inTime } from "../site/download.js";
import { importInTime } from "../site/on-demand.js";
import { loadWasm } from "../solver/wasm.js";
import { hasBoards, takeBoardsFrom } from "./puzzle.js";

/** How long a board waits for the game's wasm module. */
const WAIT_FOR_WASM_MS = 1500;

/** If the module is slow or fails, or the browser has WebAssembly turned off, the board can still be played. */
export async function loadBoards() {
  if (hasBoards(game)) return;
  const fromWasm = loadWasm(game.id).then((module) => takeBoardsFrom(game, module));
  try {
    await inTime(() => fromWasm, WAIT_FOR_WASM_MS);
  } catch {
    const script = importInTime(() => import("./every-game.js"));
    const fromScript = script.then(({ addEveryGamesBoards }) => addEveryGamesBoards());
    await Promise.any([fromWasm, fromScript]).catch(() => fromScript);
  }
}
