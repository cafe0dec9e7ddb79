// From an address to the puzzle that it names, ready to be put on the board.

/** @import {Guide} from "../hints/guide.js" */
/** @import {Analysis, Choice} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { readBookmark } from "../hints/bookmark.js";
import { telling } from "../hints/guide.js";
import { names, readSave } from "../record/storage.js";
import { game, isFramed } from "../site/data.js";
import { importInTime, importWithWords } from "../site/on-demand.js";
import { loadBoards } from "../solver/loading.js";
import { choose, entryOf, idOf, todays } from "./catalogue.js";

/**
 * @typedef {object} Opening
 * @property {Choice} choice
 * @property {string} text
 * @property {number} [effort] Of a puzzle from the bank. Any other has it in its analysis.
 * @property {Guide} guide What to say first.
 * @property {Analysis} [analysis]
 * @property {(hash: string, scene: Scene) => Promise<void>} [arrive] Takes up whatever else the link brings.
 */

const arrival = () => importWithWords(() => import("../links/arrival.js"));

/**
 * For a puzzle of another game, it gives that game's page. It gives nothing if the player stops a puzzle being made.
 * @type {(hash: string, signal: AbortSignal) => Promise<Opening | URL | undefined>}
 */
export async function findOpening(hash, signal) {
  const boards = loadBoards();
  // Saves are checked against their boards. With none, the puzzle can download meanwhile.
  if (names(game, "game:").length) await boards;
  const [opening] = await Promise.all([openingOf(hash, signal), boards]);
  return opening;
}

/** @type {(hash: string, signal: AbortSignal) => Promise<Opening | URL | undefined>} */
async function openingOf(hash, signal) {
  const { level, mode, practise } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (!isFramed && (mode === "fresh" || practise)) {
    const { freshOpening } = await importWithWords(() => import("../fresh/new-game.js"));
    return freshOpening(level, practise, signal);
  }
  const wanted =
    level && mode ? (await importInTime(() => import("./practice.js"))).practicePuzzle(level) : choose(hash);

  // A fresh puzzle that has a save has been examined before.
  const saved = wanted?.level && wanted.text && readSave(game, idOf(wanted));
  const linked = wanted?.text && !saved ? await (await arrival()).examineLink(wanted, hash) : {};
  if (linked.elsewhere) return linked.elsewhere;

  const found = wanted?.text && !saved ? linked.choice : wanted;
  const choice = saved ? { ...wanted, text: saved.puzzle } : (found ?? todays());
  const bringsMore = found && (!found.level || /&(progress|game|beat)\b/.test(hash) || readBookmark());
  return {
    choice,
    ...(choice.text ? { text: choice.text } : await entryOf(game, choice)),
    guide: wanted ? { message: linked.message } : telling("no_such_puzzle"),
    analysis: linked.analysis,
    arrive: bringsMore ? (await arrival()).arrive : undefined,
  };
}
