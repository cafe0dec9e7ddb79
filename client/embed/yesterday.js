// A frame opens on today's puzzle, and has no calendar or home page to lead back to yesterday's game.

/** @import {Choice, Words} from "../types.js" */
import { linkTo } from "../game/catalogue.js";
import { addDays, today } from "../game/days.js";
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { isBegun, readSave } from "../record/storage.js";
import { game } from "../site/data.js";
import { element, html } from "../site/dom.js";

/**
 * A notice with a link to that game, if there is one.
 * @type {(onShow: Choice) => Words[]}
 */
export function leftFromYesterday({ level, date }) {
  if (date !== today(game)) return [];
  const levels = html.hasAttribute("data-chosen") ? [level] : [level, ...game.levels.map(({ id }) => id)];
  const left = levels
    .map((level) => ({ level, date: addDays(date, -1) }))
    .find((choice) => {
      const save = readSave(game, idOf(choice));
      return save && isBegun(save) && !save.replay;
    });
  return left ? [[element("a", { href: linkTo(left) }, say("yesterday_unfinished"))]] : [];
}
