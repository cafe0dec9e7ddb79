// A game on its way from a frame to the full site, which may not see the frame's storage. The link carries
// its save and its result, and they are merged as an import is.

/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Side} from "../record/merge.js" */
import { fingerprintOf } from "../board/layers.js";
import { copyOf } from "../board/moves.js";
import { linkTo } from "../game/catalogue.js";
import { foldSheet, openSheet } from "../game/sheet.js";
import { say } from "../language/words.js";
import { changesInWords, mergePuzzle } from "../record/merge.js";
import { isBegun, resultFrom, rowOf, saveFrom } from "../record/storage.js";
import { game, home } from "../site/data.js";
import { button } from "../site/dom.js";

/** More would make a link too long for some browsers. */
const STEPS_OF_UNDO = 200;

/** @param {Session} session */
export function linkWithGame(session) {
  // This brings the save's clock up to date.
  session.update();
  const { choice, save, result, recorded } = session;
  const address = `${home}${game.id}/${linkTo(choice)}`;
  if (!recorded && !save.played) return address;
  const [undo, redo] = [save.undo, save.redo].map((edits) => edits.slice(-STEPS_OF_UNDO));
  // The address has the title and the ruleset, whose letters `btoa` may not take.
  const trimmed = { ...save, undo, redo, title: undefined, ruleset: undefined };
  const carried = { save: result ? undefined : trimmed, result: recorded && rowOf(recorded) };
  return `${address}&${new URLSearchParams({ game: btoa(JSON.stringify(carried)) })}`;
}

/** @type {(code: string) => Side | undefined} */
function sideIn(code) {
  try {
    const carried = JSON.parse(atob(code));
    const side = { save: saveFrom(game, carried.save), result: resultFrom(carried.result) };
    return side.save || side.result ? side : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(code: string, scene: Scene) => void} */
export function receiveGame(code, scene) {
  const theirs = sideIn(code);
  if (!theirs) {
    scene.aside = [say("position.damaged")];
    return;
  }
  const take = () => {
    scene.aside = [merge(theirs, scene.session)];
    foldSheet(scene);
    scene.page.catchUp();
  };
  // A link that was copied may have been passed on, and one player's time must not become another's.
  if (document.referrer.startsWith(`${location.origin}/`)) return take();
  scene.aside = [say("position.whose"), " ", button(say("position.mine"), take)];
  // On a short screen, the button would be out of sight.
  openSheet(scene);
}

/**
 * Returns what to tell the player.
 * @type {(theirs: Side, session: Session) => string}
 */
function merge({ save, result }, session) {
  session.sync();
  const received = save && fingerprintOf(save);
  const { undo, redo } = session.save;
  // The position that came last time is no news, even if the player has undone it here since.
  const isRepeat = save && received === session.save.received;
  const news = isRepeat ? { ...save, ...copyOf(session.save), undo, redo } : save;
  const changes = mergePuzzle(game, session.id, { save: news, result });
  session.sync();
  if (save && isBegun(save)) session.update(() => ({ received }));

  const asides = changesInWords(changes, ["other_puzzle", "shelved"]);
  if (asides.length) return asides.join(" ");
  if (changes.includes("two_games")) return say("position.arrived_apart");
  const isBehind = save && (session.result || fingerprintOf(session.save) !== received);
  return say(isBehind ? "position.arrived_behind" : "position.arrived");
}
