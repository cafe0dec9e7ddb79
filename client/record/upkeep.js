// Keeping storage small, and safe.

/** @import {Save} from "../types.js" */
import { LAYERS, LAYER_NAMES } from "../board/layers.js";
import { game, isFramed } from "../site/data.js";
import { isBegun, saves, write } from "./storage.js";

/** Older games keep their digits, notes and time, but only their last step of undo. */
const GAMES_WITH_HISTORY = 50;

/**
 * What is stored of an old game. It keeps one step of undo, without which it would not count as begun, and
 * drops the layers that it does not use, which are most of its size.
 * @type {(save: Save) => object}
 */
export function shortened(save) {
  const unused = LAYER_NAMES.filter((name) => LAYERS[name].isOptional && !save[name].some(Boolean));
  return {
    ...save,
    ...Object.fromEntries(unused.map((name) => [name, undefined])),
    undo: save.undo.slice(-1),
    redo: save.redo.slice(-1),
    tools: save.tools && { ...save.tools, history: undefined },
  };
}

export function trimOldGames() {
  for (const { id, save } of saves(game).slice(GAMES_WITH_HISTORY)) {
    if (!isBegun(save)) write(game, `game:${id}`);
    else if (save.undo.length > 1 || save.redo.length > 1 || save.tools?.history)
      write(game, `game:${id}`, shortened(save));
  }
}

let hasAsked = false;

/**
 * A browser that is short of room may otherwise clear the record. Firefox puts the question to the player,
 * so it waits until they have something to lose, and an article's reader is spared it.
 */
export function askToKeepStorage() {
  if (hasAsked || isFramed) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
}
