// Opening a link with progress.

/** @import {Layers} from "../board/layers.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
import { goTo } from "../board/moves.js";
import { conflicts } from "../board/puzzle.js";
import { reopenHint } from "../hints/reopen-help.js";
import { say } from "../language/words.js";
import { SAVEPOINT_LAYERS, hasSavepoint } from "../tools/savepoint.js";
import { decodeProgress, encodeProgress } from "./progress-code.js";

/**
 * The move is made before this returns, so that the board is never drawn without it.
 * @type {(fields: URLSearchParams, scene: Scene) => Promise<void>}
 */
export async function openProgress(fields, scene) {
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
  await reopenHint(scene, 0, staysInView ? remark : undefined);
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
