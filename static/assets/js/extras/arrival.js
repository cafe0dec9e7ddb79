// What can come with a link to a puzzle: the puzzle itself, a position, a whole game, or the help that was
// on show.

/** @import {Act, Analysis} from "../types.js" */
/** @import {Scene} from "../play/screen.js" */
import { readBookmark } from "../play/bookmark.js";
import { game, home, html, say } from "../play/page.js";
import { site } from "../play/site-data.js";
import { receiveGame } from "./carried-game.js";
import { takeOverPlay } from "./edited-givens.js";
import { examine } from "./examine.js";
import { openProgress } from "./progress.js";
import { reopenHelp } from "./reopen-help.js";

/**
 * Examines the puzzle in a link before the page plays it. For one of another game, it gives that game's page.
 * @param {string} text
 * @param {string} hash
 * @returns {Promise<{text?: string, analysis?: Analysis, message?: (Node | string)[], elsewhere?: URL}>}
 */
export async function examineLink(text, hash) {
  const found = await examine(text, site.games);
  if (!found.game) return { message: [say("own.refused", { cause: found.message.join("") })] };
  const isFramed = html.hasAttribute("data-framed");
  if (found.game !== game) {
    const page = `${found.game.id}/${isFramed ? "embed.html" : ""}${location.search}${hash}`;
    return { elsewhere: new URL(page, home) };
  }
  // To an article's reader, the grade and the hardest step are spoilers.
  const isFromArticle = isFramed || hash.includes("&game=");
  return isFromArticle ? { text: found.text, analysis: found.analysis } : found;
}

/**
 * The board is changed before this returns, so that it is never drawn as it was.
 * @type {(hash: string, scene: Scene, act: Act, catchUp: () => void) => Promise<void>}
 */
export async function arrive(hash, scene, act, catchUp) {
  const fields = new URLSearchParams(hash.slice(1));
  const bookmark = readBookmark();
  if (fields.has("progress")) await openProgress(fields, scene, act);
  else if (fields.has("game")) receiveGame(fields.get("game") ?? "", scene, catchUp);
  else if (bookmark) await reopenHelp(bookmark, scene, act);
  else takeOverPlay(scene);
}
