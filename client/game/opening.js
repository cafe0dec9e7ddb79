// From an address to the puzzle that it names, ready to be put on the board.

/** @import {Guide} from "../hints/guide.js" */
/** @import {Analysis, Choice} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { readBookmark } from "../hints/bookmark.js";
import { telling } from "../hints/guide.js";
import { names } from "../record/storage.js";
import { game } from "../site/data.js";
import { importWithWords } from "../site/on-demand.js";
import { loadBoards } from "../solver/loading.js";
import { choose, textOf, todays } from "./catalogue.js";

/**
 * @typedef {object} Opening
 * @property {Choice} choice
 * @property {string} text
 * @property {Guide} guide What to say first.
 * @property {Analysis} [analysis]
 * @property {(hash: string, scene: Scene) => Promise<void>} [arrive] Takes up whatever else the link brings.
 */

const arrival = () => importWithWords(() => import("../links/arrival.js"));

/**
 * For a puzzle of another game, it gives that game's page.
 * @type {(hash: string) => Promise<Opening | URL>}
 */
export async function findOpening(hash) {
  const boards = loadBoards();
  // Saves are checked against their boards. With none, the puzzle can download meanwhile.
  if (names(game, "game:").length) await boards;
  const [opening] = await Promise.all([openingOf(hash), boards]);
  return opening;
}

/** @type {(hash: string) => Promise<Opening | URL>} */
async function openingOf(hash) {
  const wanted = choose(hash);
  const own = wanted?.text ? await (await arrival()).examineLink(wanted.text, hash) : {};
  if (own.elsewhere) return own.elsewhere;

  let choice = wanted?.level ? wanted : todays();
  if (own.text) choice = { level: "", text: own.text };
  const bringsMore =
    own.text || (choice === wanted && (/&(progress|game|beat)\b/.test(hash) || readBookmark()));
  return {
    choice,
    text: own.text ?? (await textOf(game, choice)),
    guide: wanted ? { message: own.message } : telling("no_such_puzzle"),
    analysis: own.analysis,
    arrive: bringsMore ? (await arrival()).arrive : undefined,
  };
}
