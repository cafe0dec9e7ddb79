// Links with progress: making one, and opening one.

/** @import {Act, Choice, Layers, Puzzle} from "../types.js" */
/** @import {Scene} from "../play/screen.js" */
/** @import {Session} from "../play/session.js" */
import { linkTo } from "../play/catalogue.js";
import { goTo, start } from "../play/moves.js";
import { home, say } from "../play/page.js";
import { conflicts } from "../play/puzzle.js";
import { decodeProgress, encodeProgress } from "./progress-code.js";
import { reopenHint } from "./reopen-help.js";
import { SAVEPOINT_LAYERS, hasSavepoint } from "./tools/savepoint.js";

/**
 * The whole address of a puzzle at a position. It works on any page of the site.
 * @param {Puzzle} puzzle The one that `choice` names.
 * @param {Choice} choice
 * @param {Partial<Layers>} layers One that is left out is as at the start.
 * @param {{explainsHint?: boolean}} [options] Whether the link opens with its first hint explained.
 */
export function progressLink(puzzle, choice, layers, { explainsHint } = {}) {
  const code = encodeProgress(puzzle, { ...start(puzzle), ...layers });
  return `${home}${puzzle.game}/${linkTo(choice)}${explainsHint ? "&hint=1" : ""}&progress=${code}`;
}

/**
 * The move is made before this returns, so that the board is never drawn without it.
 * @type {(fields: URLSearchParams, scene: Scene, act: Act) => Promise<void>}
 */
export async function openProgress(fields, scene, act) {
  const { session } = scene;
  // The sentence around a link may have left its full stop or bracket on the end.
  const [code] = (fields.get("progress") ?? "").split(/[^0-9A-Za-z]/);
  const progress = decodeProgress(session.puzzle, code);
  const digits = progress?.layers.digits;
  // A solved game has no undo, so this one would be the end of the opener's own.
  const isFinished = digits?.every(Boolean) && !conflicts(session.puzzle, digits).length;
  if (!progress || isFinished) {
    scene.aside = [say(isFinished ? "position.finished" : "position.damaged")];
    return;
  }

  const outcome = takeUp(progress.layers, progress.version, session);
  const remark = outcome ? [say(`position.${outcome}`)] : undefined;
  scene.aside = remark;
  if (!fields.has("hint")) return;
  // The explanation needs the room, unless the player's own game has been set aside.
  const staysInView = outcome !== "opened" && outcome !== "same";
  await reopenHint(scene, 0, async (command, digit) => {
    await act(command, digit);
    if (staysInView) scene.aside ??= remark;
  });
}

/**
 * Returns the key of what to tell the player, if there is anything.
 * @type {(linked: Layers, version: number, session: Session) => string | undefined}
 */
function takeUp(linked, version, session) {
  const { puzzle } = session;
  const wasSolved = !!session.result;
  if (wasSolved) session.replay();
  if (session.isPaused) session.update(() => ({ paused: false }));
  const codeOf = (/** @type {Layers} */ layers) => encodeProgress(puzzle, layers, version);
  const isBlank = codeOf(linked) === codeOf(session.unplayed);
  const position = { ...linked };
  // The player keeps their savepoint, unless the link has one.
  if (!hasSavepoint(linked)) for (const name of SAVEPOINT_LAYERS) position[name] = session.save[name];
  if (codeOf(position) === codeOf(session.save) && !wasSolved) return isBlank ? undefined : "same";

  const hadOwnWork = encodeProgress(puzzle, session.save) !== encodeProgress(puzzle, session.unplayed);
  // Notes alone can spell out the solution, so any progress is help.
  if (!isBlank) session.update(() => ({ assisted: true }));
  session.move(goTo(position));
  if (wasSolved) return "opened_replay";
  if (isBlank) return "opened_blank";
  return hadOwnWork ? "opened_over" : "opened";
}
