// A shared result's link has its time. The friend who opens it is told that, and again when they finish.

/** @import {Scene} from "../game/scene.js" */
/** @import {Choice} from "../types.js" */
import { linkTo } from "../game/catalogue.js";
import { writeTime } from "../game/days.js";
import { say } from "../language/words.js";
import { read, write } from "../record/storage.js";
import { game, home } from "../site/data.js";

/** Those of the latest links are kept. */
const MOST_KEPT = 20;

/** @type {(choice: Choice, seconds: number) => string} */
export const linkWithTime = (choice, seconds) => `${home}${game.id}/${linkTo(choice)}&beat=${seconds}`;

/** @returns {[id: string, seconds: number][]} */
function stored() {
  const entries = read(game, "to-beat");
  return Array.isArray(entries) ? entries.filter((entry) => Number.isInteger(entry?.[1])) : [];
}

/** @type {(id: string) => number | undefined} */
export const timeToBeat = (id) => stored().find(([each]) => each === id)?.[1];

/** @type {(text: string, scene: Scene) => void} */
export function receiveTime(text, scene) {
  // The sentence around a link may have left its full stop or bracket on the end.
  const [digits] = /^\d{1,6}(?!\d)/.exec(text) ?? [];
  if (!digits) return;
  const { id, result } = scene.session;
  const others = stored().filter(([each]) => each !== id);
  write(game, "to-beat", [[id, +digits], ...others].slice(0, MOST_KEPT));
  if (!result) scene.aside = [say("record.time_to_beat", { time: writeTime(+digits) })];
}
