// From an address to the puzzle that it names, ready to be put on the board.

/** @import {Guide} from "../hints/guide.js" */
/** @import {Analysis, Choice} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { loadBoards } from "../board/loading.js";
import { readBookmark } from "../hints/bookmark.js";
import { telling } from "../hints/guide.js";
import { idOf } from "../record/ids.js";
import { names, readSave } from "../record/storage.js";
import { game, home, isFramed, site } from "../site/data.js";
import { importInTime, importWithWords } from "../site/on-demand.js";
import { choose, entryOf, todays } from "./catalogue.js";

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
 * For a puzzle that does not belong on this page, it gives its game's page. It gives nothing if the player stops
 * a puzzle being made.
 * @type {(hash: string, signal: AbortSignal) => Promise<Opening | URL | undefined>}
 */
export async function findOpening(hash, signal) {
  const boards = loadBoards();
  // Saves are checked against their boards. With none, the puzzle can download meanwhile.
  if (names(game, "game:").length) await boards;
  const find = site.pageLevel ? openingAtPageLevel : openingOf;
  const [opening] = await Promise.all([find(hash, signal), boards]);
  return opening;
}

/**
 * A level's page has that level's title and text, so it leaves every other puzzle to the game's page.
 * @type {typeof openingOf}
 */
async function openingAtPageLevel(hash, signal) {
  const { level, puzzle, practise } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const gamePage = new URL(`${game.id}/${location.search}${hash}`, home);
  if (practise || (level ? level !== site.pageLevel : puzzle)) return gamePage;
  const opening = await openingOf(level ? hash : `${hash || "#"}&level=${site.pageLevel}`, signal);
  // A link's puzzle may turn out not to be of the level that it names.
  return opening && "choice" in opening && opening.choice.level !== site.pageLevel ? gamePage : opening;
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
