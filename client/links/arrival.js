// What can come with a link to a puzzle: the puzzle itself, a position, a whole game, a time to beat,
// or help to put on show.

/** @import {Scene} from "../game/scene.js" */
/** @import {Analysis, Choice, Words} from "../types.js" */
import { takeOverPlay } from "../entry/edited-givens.js";
import { examine } from "../entry/examine.js";
import { ownChoice } from "../entry/setter.js";
import { analysisAtLevel } from "../fresh/level-check.js";
import { readBookmark } from "../hints/bookmark.js";
import { reopenHelp } from "../hints/reopen-help.js";
import { say } from "../language/words.js";
import { asInLink, idOf } from "../record/ids.js";
import { names, readSave } from "../record/storage.js";
import { game, home, isFramed, site } from "../site/data.js";
import { receiveGame } from "./carried-game.js";
import { openProgress } from "./open-progress.js";
import { receiveTime } from "./time-to-beat.js";

/** In characters. It has room for a puzzle block's title and its author. */
const LONGEST_TITLE = 420;
/** The reader keeps 10,000 characters, and a string counts some twice. */
const LONGEST_RULESET = 20_000;

/**
 * Examines the puzzle in a link before the page plays it. For one of another game, it gives that game's page.
 * @param {Choice} wanted
 * @param {string} hash
 * @returns {Promise<{choice?: Choice, analysis?: Analysis, message?: Words, elsewhere?: URL}>}
 */
export async function examineLink({ level, text: linked = "" }, hash) {
  // Search can take seconds over a puzzle with rules. One that has a save has passed it, so its board need not wait.
  const saved = game.hasRules && !level && savedTextOf(linked);
  if (saved) return { choice: withSettersWords({ level: "", text: saved }, hash) };
  const found = await examine(withLostBlanks(linked), site.games);
  const { text, analysis, message, doubt } = found;
  if (!found.game || !text || !analysis)
    return { message: [say("own.refused", { cause: message.join("") })] };
  if (found.game !== game) {
    const page = `${found.game.id}/${isFramed ? "embed.html" : ""}${location.search}${hash}`;
    return { elsewhere: new URL(page, home) };
  }
  const atLevel = level && (await analysisAtLevel(level, text, analysis));
  if (atLevel) return { choice: { level, text }, analysis: atLevel };
  const choice = withSettersWords(ownChoice(game, text, found.read?.about), hash);
  // To an article's reader, or to someone with a time to beat, the grade and the hardest step are spoilers.
  const wouldSpoil = isFramed || choice.title || /&(game|beat)=/.test(hash);
  if (!wouldSpoil) return { choice, analysis, message };
  return { choice, analysis, message: doubt ? [doubt] : undefined };
}

/** @param {string} linked */
const savedTextOf = (linked) =>
  names(game, "game:/").find(
    (text) => asInLink(text) === asInLink(linked) && readSave(game, idOf({ level: "", text })),
  );

/**
 * A setter's puzzle comes with its title and its ruleset, which its save then keeps.
 * @type {(choice: Choice, hash: string) => Choice}
 */
function withSettersWords(choice, hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const save = readSave(game, idOf(choice));
  /** @type {(key: "title" | "ruleset", longest: number) => string | undefined} */
  const words = (key, longest) => fields.get(key)?.trim().slice(0, longest) || choice[key] || save?.[key];
  const ruleset = game.hasRules ? words("ruleset", LONGEST_RULESET) : undefined;
  return { ...choice, title: words("title", LONGEST_TITLE), ruleset };
}

/**
 * A link with full stops for blanks may have lost the last ones. A 9×9 with one solution cannot
 * have lost so many that it looks like a smaller grid.
 * @param {string} text
 */
function withLostBlanks(text) {
  const blank = game.blanks.find(({ length }) => length >= text.length);
  return blank && /^[1-9]*\.[.1-9]*$/.test(text) ? text.padEnd(blank.length, ".") : text;
}

/**
 * The board is changed before this returns, so that it is never drawn as it was.
 * @type {(hash: string, scene: Scene) => Promise<void>}
 */
export async function arrive(hash, scene) {
  const fields = new URLSearchParams(hash.slice(1));
  const bookmark = readBookmark();
  if (fields.has("progress")) await openProgress(fields, scene);
  else if (fields.has("game")) receiveGame(fields.get("game") ?? "", scene);
  else if (fields.has("beat")) receiveTime(fields.get("beat") ?? "", scene);
  else if (fields.has("walkthrough")) await reopenHelp({ isWalkthrough: true, showsWorking: false }, scene);
  else if (bookmark) await reopenHelp(bookmark, scene);
  else takeOverPlay(scene);
}
