// The calendar of a level's dailies, and the picker of its numbered puzzles.

/** @import {Choice, Level} from "../types.js" */
import { range } from "../board/digits.js";
import { say } from "../language/words.js";
import { numbersSolvedAsDailies, progress } from "../record/record.js";
import { game } from "../site/data.js";
import { button, element } from "../site/dom.js";
import { idOf, linkTo, numbersOnOffer } from "./catalogue.js";
import { addDays, today, writeDate } from "./days.js";

const A_MONDAY = "2024-01-01";
/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;
/** The first day of an earlier month, if the player has turned to one. @type {string | undefined} */
let monthTurnedTo;

/**
 * @param {HTMLElement} panel
 * @param {Level} level
 * @param {string} openId
 */
export async function drawArchive(panel, level, openId) {
  /** @type {(choice: Choice, text: string, name: string, state?: string) => HTMLElement} */
  const link = (choice, text, name, state = progress(game, idOf(choice))) => {
    const label = state ? `${name}, ${say(`record.state_${state}`)}` : name;
    const isOpen = idOf(choice) === openId || undefined;
    return element(
      "a",
      { href: linkTo(choice), "aria-label": label, "data-progress": state, "aria-current": isOpen },
      text,
    );
  };
  const solvedAsDaily = await numbersSolvedAsDailies(game, level);
  const numbers = numbersOnOffer(level).map((number) =>
    link(
      { level: level.id, number },
      `${number}`,
      say("number", { number }),
      solvedAsDaily.has(number) ? "solved" : undefined,
    ),
  );

  const heading = (/** @type {string} */ key) => element("h3", {}, say(key, { level: level.name }));
  panel.replaceChildren(
    element(
      "div",
      {},
      heading("record.dailies"),
      calendar((date, name) => link({ level: level.id, date }, `${+date.slice(8)}`, name)),
    ),
    element("div", {}, heading("record.numbers"), element("div", { class: "picker" }, ...numbers)),
    element("p", { class: "legend" }, say("record.legend")),
  );
  panel.onclick = ({ target }) => target instanceof HTMLAnchorElement && scrollTo(0, 0);
}

/** @param {(date: string, name: string) => HTMLElement} linkTo */
function calendar(linkTo) {
  const title = element("span", { "aria-live": "polite" });
  const days = element("div", { class: "days" });
  let month = monthTurnedTo ?? firstOfMonth(today(game));
  const draw = () => {
    title.textContent = writeDate(month, { month: "long", year: "numeric" });
    const weekdays = range(7).map((day) =>
      element("b", { "aria-hidden": true }, writeDate(addDays(A_MONDAY, day), { weekday: "narrow" })),
    );
    const lead = (new Date(month).getUTCDay() + 6) % 7;
    // Always six weeks, so that nothing moves from one month to the next.
    const dates = range(42)
      .map((index) => addDays(month, index - lead))
      .map((date) => {
        if (date.slice(0, 7) !== month.slice(0, 7)) return element("span");
        return date > today(game)
          ? element("span", {}, `${+date.slice(8)}`)
          : linkTo(date, writeDate(date, { dateStyle: "long" }));
      });
    days.replaceChildren(...weekdays, ...dates);
  };
  /** @param {number} daysOn */
  function turnMonth(daysOn) {
    const next = firstOfMonth(addDays(month, daysOn));
    if (next <= today(game)) month = next;
    monthTurnedTo = month === firstOfMonth(today(game)) ? undefined : month;
    draw();
  }
  /** @type {(key: string, sign: string, days: number) => HTMLElement} */
  const turn = (key, sign, daysOn) => button(sign, () => turnMonth(daysOn), { "aria-label": say(key) });
  draw();
  const bar = element(
    "div",
    { class: "month" },
    turn("record.previous_month", "‹", -1),
    title,
    turn("record.next_month", "›", 31),
  );
  return element("div", { class: "calendar" }, bar, days);
}
