// A month of dailies. Its days lead to one level's puzzles, and show the streak, which any level keeps up.

/** @import {Level} from "../types.js" */
import { range } from "../board/digits.js";
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { daysOfStreaks, progress, streaks } from "../record/record.js";
import { game } from "../site/data.js";
import { button, element, set } from "../site/dom.js";
import { linkTo } from "./catalogue.js";
import { addDays, today, writeDate } from "./days.js";
import { puzzleLink } from "./puzzle-link.js";

const A_MONDAY = "2024-01-01";
/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/**
 * It starts at the month of the daily on show, if one is.
 * @type {(level: Level, openId: string, openDate?: string) => HTMLElement}
 */
export function calendarOf(level, openId, openDate = today(game)) {
  const thisMonth = firstOfMonth(today(game));
  const streakDates = new Set(daysOfStreaks(game).map(({ date }) => date));
  const title = element("span", { "aria-live": "polite" });
  const days = element("div", { class: "days" });
  let month = firstOfMonth(openDate) < thisMonth ? firstOfMonth(openDate) : thisMonth;

  /** @param {string} date */
  function dayOf(date) {
    const number = `${+date.slice(8)}`;
    if (firstOfMonth(date) !== month) return element("span");
    if (date > today(game)) return element("span", {}, number);
    const name = writeDate(date, { dateStyle: "long" });
    const choice = { level: level.id, date };
    const id = idOf(choice);
    const about = { text: number, name, isCurrent: id === openId, state: progress(game, id) };
    const link = puzzleLink(linkTo(choice), about);
    if (streakDates.has(date))
      set(link, {
        "data-streak": "",
        "aria-label": `${link.getAttribute("aria-label")}, ${say("record.in_streak")}`,
      });
    return link;
  }

  function draw() {
    title.textContent = writeDate(month, { month: "long", year: "numeric" });
    set(later, { "aria-disabled": month === thisMonth });
    const weekdays = range(7).map((day) =>
      element("b", { "aria-hidden": true }, writeDate(addDays(A_MONDAY, day), { weekday: "narrow" })),
    );
    const lead = (new Date(month).getUTCDay() + 6) % 7;
    // Always six weeks, so that nothing moves from one month to the next.
    days.replaceChildren(...weekdays, ...range(42).map((index) => dayOf(addDays(month, index - lead))));
  }

  /** @param {number} daysOn */
  function turnMonth(daysOn) {
    const next = firstOfMonth(addDays(month, daysOn));
    if (next <= thisMonth) month = next;
    draw();
  }
  const earlier = button(`‹ ${say("record.earlier")}`, () => turnMonth(-1));
  const later = button(`${say("record.later")} ›`, () => turnMonth(31));

  draw();
  const legend = [say("record.streak", streaks(game)), say("record.streak_legend")].join(" ");
  return element(
    "div",
    { class: "calendar" },
    element("div", { class: "month" }, earlier, title, later),
    days,
    element("p", {}, legend),
    element("p", {}, say("record.level_legend", { level: level.name, marks: say("record.legend") })),
  );
}
