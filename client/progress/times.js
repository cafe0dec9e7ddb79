// The levels that have been played, by game. The one that was played last starts open.

/** @import {Game} from "../types.js" */
/** @import {Played} from "./totals.js" */
import { say } from "../language/words.js";
import { element, part } from "../site/dom.js";
import { LevelRow } from "./level.js";

/** @type {Map<Game, {section: HTMLElement, rows: LevelRow[]}>} */
const sections = new Map();
let hasOpenedOne = false;

/** @param {Game} game */
function sectionOf(game) {
  const made = sections.get(game) ?? addSection(game);
  sections.set(game, made);
  return made;
}

/** @param {Game} game */
function addSection(game) {
  const rows = game.levels.map((level) => new LevelRow(game, level));
  // Each row names its own figures, for a screen reader.
  const heads = ["solved", "best", "median"].map((key) =>
    element("span", { "aria-hidden": true }, say(`record.${key}`)),
  );
  const header = element("header", {}, element("h3", {}, game.name), ...heads);
  const section = element("div", {}, header, ...rows.map(({ details }) => details));
  part("levels").append(section);
  return { section, rows };
}

/** @param {Played[]} games */
export async function drawTimes(games) {
  const updates = [];
  /** @type {LevelRow[]} */
  const played = [];
  for (const { game, solved } of games) {
    const { section, rows } = sectionOf(game);
    for (const row of rows) {
      const own = solved.filter(({ choice }) => choice.level === row.level.id);
      updates.push(row.update(own.map(({ result }) => result).sort((a, b) => a.minute - b.minute)));
      if (own.length) played.push(row);
    }
    section.hidden = !rows.some((row) => played.includes(row));
  }
  part("times").hidden = !played.length;
  await Promise.all(updates);

  const lastMinute = (/** @type {LevelRow} */ { solved }) => solved.at(-1)?.minute ?? 0;
  const [latest] = played.sort((a, b) => lastMinute(b) - lastMinute(a));
  if (latest && !hasOpenedOne) {
    hasOpenedOne = true;
    latest.details.open = true;
    latest.drawIfOpen();
  }
}
