// Today's puzzles: each game's pick, which is at the player's own level, and the list of every level.

/** @import {Choice, Game} from "../types.js" */
/** @import {Unfinished} from "./unfinished.js" */
import { loadEveryGamesBoards } from "../board/loading.js";
import { drawMiniature } from "../board/miniature.js";
import { puzzleOf } from "../board/puzzle.js";
import { entryOf } from "../game/catalogue.js";
import { today, writeTime } from "../game/days.js";
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { progress } from "../record/record.js";
import { readResult, readSave } from "../record/storage.js";
import { part, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { ownLevel } from "./own-level.js";

/** The dailies fetched so far. @type {Record<string, string>} */
const texts = {};

/** The puzzle that each picture is meant to show, which may change while one is fetched. @type {Map<Element, string>} */
const wanted = new Map();

/** @param {Game} game */
export function drawLevels(game) {
  for (const { id: level } of game.levels) {
    const choice = { level, date: today(game) };
    drawState(part(`${game.id}-level-${level}`), game, choice);
    drawPicture(part(`${game.id}-grid-${level}`), game, choice);
  }
}

/** @type {(game: Game, toResume?: Unfinished) => void} */
export function drawPick(game, toResume) {
  const pick = part(`${game.id}-pick`);
  const link = /** @type {HTMLAnchorElement} */ (pick.querySelector("a"));
  const inside = (/** @type {string} */ selector) => /** @type {Element} */ (link.querySelector(selector));
  const level = ownLevel(game);
  const choice = { level: level.id, date: today(game) };
  // The same puzzle is not offered twice running.
  pick.hidden = toResume?.game === game && toResume.id === idOf(choice);
  link.hash = `level=${level.id}`;
  inside("em").textContent = level.name;
  drawState(inside(":scope > span"), game, choice);
  drawPicture(inside(".miniature"), game, choice);
}

/** @type {(label: Element, game: Game, choice: Choice) => void} */
function drawState(label, game, choice) {
  const state = progress(game, idOf(choice));
  const result = readResult(game, idOf(choice));
  set(label, { "data-progress": state });
  label.textContent = result
    ? say(result.assisted ? "record.solved_with_help" : "record.solved_in", {
        time: writeTime(result.seconds),
      })
    : say(state ? "record.resume" : "record.play");
}

/** @type {(game: Game, choice: Choice) => Promise<string>} */
async function textOf(game, choice) {
  const id = idOf(choice);
  return readSave(game, id)?.puzzle ?? (texts[`${game.id}/${id}`] ??= (await entryOf(game, choice)).text);
}

/** @type {(picture: Element, game: Game, choice: Choice) => Promise<void>} */
async function drawPicture(picture, game, choice) {
  const id = idOf(choice);
  if (wanted.get(picture) !== id) picture.replaceChildren();
  wanted.set(picture, id);
  try {
    const [text] = await Promise.all([textOf(game, choice), loadEveryGamesBoards()]);
    if (wanted.get(picture) !== id) return;
    const result = readResult(game, id);
    const save = readSave(game, id);
    drawMiniature(picture, puzzleOf(game, text), (cell) => result || save?.digits[cell]);
  } catch (error) {
    // The link works without its picture, which the next drawing tries again.
    if (!(error instanceof NotLoaded)) throw error;
  }
}
