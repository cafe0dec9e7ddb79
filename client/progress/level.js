// One level's row, which opens out into its chart and the table behind that.

/** @import {Game, Level, Result} from "../types.js" */
/** @import {Period, Unit} from "./periods.js" */
import { writeDate, writeTime } from "../game/days.js";
import { amount, say } from "../language/words.js";
import { levelRecord } from "../record/record.js";
import { site } from "../site/data.js";
import { element } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { countsChart, timesChart } from "./chart.js";
import { dateOf, firstAndLast, periodsOf } from "./periods.js";
import { table } from "./table.js";

/** @param {number} [seconds] */
const timeOrDash = (seconds) => (seconds === undefined ? "–" : writeTime(seconds));

/** Its elements last, so that a redrawing leaves it open, and leaves the focus where it is. */
export class LevelRow {
  summary = element("summary");
  chart = element("div");
  figures = element("div", { class: "table" });
  behind = element("details", {}, element("summary", {}, say("progress.as_table")), this.figures);
  details = /** @type {HTMLDetailsElement} */ (element("details", { class: "level" }, this.summary));

  /** @type {Result[]} */
  solved = [];
  /** Those whose times count, if that is known. @type {Result[] | undefined} */
  timed;

  /** @param {Game} game @param {Level} level */
  constructor(game, level) {
    this.game = game;
    this.level = level;
    this.details.append(this.chart, this.behind);
    this.details.addEventListener("toggle", () => this.drawIfOpen());
  }

  /** @param {Result[]} solved In the order of solving. */
  async update(solved) {
    this.solved = solved;
    this.details.hidden = !solved.length;
    if (!solved.length) return;
    // Telling which grids were repeats may take a download.
    const record = await levelRecord(this.game, this.level.id).catch((error) => {
      if (!(error instanceof NotLoaded)) throw error;
    });
    if (this.solved !== solved) return;
    this.timed = record?.timed;
    const figures = {
      solved: amount(solved.length),
      best: timeOrDash(record?.best),
      median: timeOrDash(record?.median),
    };
    const cells = Object.entries(figures).map(([key, value]) =>
      element("span", {}, element("span", { class: "unseen" }, ` ${say(`record.${key}`)} `), `${value}`),
    );
    this.summary.replaceChildren(element("b", {}, this.level.name), ...cells);
    this.drawIfOpen();
  }

  drawIfOpen() {
    if (!this.details.open) return;
    const { solved, timed, game, level } = this;
    const { unit, periods } = periodsOf(solved, timed ?? []);
    const label = say("progress.chart", { game: game.name, level: level.name });
    const chart = periods.some((period) => period.timed.length) ? timesChart : countsChart;
    const remark = timed ? remarkOn(solved, timed) : say("progress.not_loaded");
    this.chart.replaceChildren(element("p", {}, remark), periods.length ? chart(periods, unit, label) : "");
    this.figures.replaceChildren(tableOf(periods, unit, label));
  }
}

/**
 * What the chart shows, in a sentence. With no times yet, it says what has been achieved.
 * @type {(solved: Result[], timed: Result[]) => string}
 */
function remarkOn(solved, timed) {
  const times = firstAndLast(timed.map(({ seconds }) => seconds));
  if (times) {
    const { count, first, last } = times;
    return say("progress.then_and_now", { count, first: writeTime(first), last: writeTime(last) });
  }
  if (timed.length) return say("progress.early_days");
  const hints = firstAndLast(solved.map((result) => result.hints));
  const fewerHints =
    hints && hints.last < hints.first && !site.commandsOff.includes("hint")
      ? [say("progress.fewer_hints", { first: amount(hints.first), last: amount(hints.last) })]
      : [];
  const finished = say("progress.finished", { count: amount(solved.length) });
  return [finished, ...fewerHints, say("progress.no_times")].join(" ");
}

/**
 * The latest comes first.
 * @type {(periods: Period[], unit: Unit, label: string) => HTMLElement}
 */
function tableOf(periods, unit, label) {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { day: unit === "week" ? "numeric" : undefined, month: "short", year: "numeric" };
  const rows = periods.map(({ start, solved, timed, best, median }) => [
    writeDate(dateOf(start), style),
    `${amount(solved)}`,
    `${amount(timed.length)}`,
    timeOrDash(best),
    timeOrDash(median),
  ]);
  const heads = [`progress.${unit}`, "record.solved", "progress.timed", "record.best", "record.median"];
  return table(
    label,
    heads.map((key) => say(key)),
    rows.reverse(),
  );
}
