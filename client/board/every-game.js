// The boards of every game, from the Rust that `scripts/build-wasm` compiles to plain JavaScript. It has no
// solver, and needs no WebAssembly.

/** @import {Exports} from "../solver/wasm.js" */
import * as compiled from "../../static/assets/wasm/boards.js";
import { site } from "../site/data.js";
import { takeBoardsFrom } from "./puzzle.js";

const boards = /** @type {Exports} */ (/** @type {unknown} */ (compiled));

export function addEveryGamesBoards() {
  for (const each of site.games) takeBoardsFrom(each, boards);
}
