// The picker: the levels, Daily or Practice, New game, a box for a number, and the calendar.

/** @import {Choice, Level} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { numbersSolvedAsDailies, progress } from "../record/record.js";
import { game, isFramed } from "../site/data.js";
import { element } from "../site/dom.js";
import { calendarOf } from "./calendar.js";
import { levelOf, linkTo, numbersOnOffer, todays } from "./catalogue.js";
import { choices, openDialog } from "./dialog.js";
import { newGameLink, puzzleLink } from "./puzzle-link.js";

/** @param {Scene} scene */
export function openPicker({ session: { choice, id }, page }) {
  const level = levelOf(choice.level) ?? game.levels[0];
  const isPractice = !!(choice.number && level.practice);
  const title = say("board.pick");
  const levels = levelLinks(choice, isPractice);
  // An article offers today's puzzles.
  if (isFramed) return openDialog(title, levels);

  const modes = [
    link(addressOf(level, false), say("board.daily"), choice.level === level.id && !!choice.date),
    link(addressOf(level, true), say("board.practice"), isPractice),
  ];
  return openDialog(
    title,
    levels,
    choices(level.practice ? modes : []),
    numberForm(level),
    calendarOf(level, id, choice.date),
    everyNumber(level, id, page),
  );
}

/** @type {(level: Level, isPractice: boolean) => string} */
const addressOf = ({ id }, isPractice) => `#level=${id}${isPractice ? "&mode=practice" : ""}`;

/** @type {(href: string, text: string, isCurrent: boolean, state?: string) => HTMLElement} */
function link(href, text, isCurrent, state) {
  const made = puzzleLink(href, { text, isCurrent, state });
  made.className = "button";
  return made;
}

/** @type {(choice: Choice, isPractice: boolean) => HTMLElement} */
function levelLinks(choice, isPractice) {
  const links = game.levels.map((level) => {
    const state = isPractice ? undefined : progress(game, idOf(todays(level.id)));
    return link(addressOf(level, isPractice), level.name, level.id === choice.level, state);
  });
  return element(
    "div",
    { class: "choices levels", role: "group", "aria-label": say("board.levels") },
    ...links,
  );
}

/** @param {Level} level */
function numberForm(level) {
  const numbers = numbersOnOffer(level);
  const box = /** @type {HTMLInputElement} */ (
    element("input", { id: "number_", inputmode: "numeric", enterkeyhint: "go", autocomplete: "off" })
  );
  const fault = element("p", { role: "alert" });
  const form = element(
    "form",
    { class: "by-number" },
    element("label", { for: "number_" }, say("board.number")),
    box,
    element("button", {}, say("board.go")),
    newGameLink(level),
    fault,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    // People type "No. 12" and "#12" too.
    const number = Number(/^[^\d-]*(\d+)[.\s]*$/.exec(box.value.normalize("NFKC"))?.[1]);
    if (numbers.includes(number)) {
      form.closest("dialog")?.close();
      location.hash = linkTo({ level: level.id, number });
    } else fault.textContent = say("board.no_such_number", { last: numbers.at(-1) ?? 0 });
  };
  return form;
}

/** @type {(level: Level, openId: string, page: Scene["page"]) => HTMLElement} */
function everyNumber(level, openId, page) {
  const grid = element("div", { class: "numbers" });
  const summary = element("summary", {}, say("record.numbers", { level: level.name }));
  const details = element("details", {}, summary, grid);
  async function draw() {
    const solvedAsDaily = await numbersSolvedAsDailies(game, level);
    const links = numbersOnOffer(level).map((number) => {
      const choice = { level: level.id, number };
      const id = idOf(choice);
      const state = solvedAsDaily.has(number) ? "solved" : progress(game, id);
      const about = { text: `${number}`, name: say("number", { number }), isCurrent: id === openId, state };
      return puzzleLink(linkTo(choice), about);
    });
    grid.replaceChildren(...links);
  }
  // A level may have thousands, so they wait to be asked for.
  details.ontoggle = () => page.downloads.follow(draw);
  return details;
}
