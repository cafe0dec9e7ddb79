// A level's chart. Places are percentages and there is no `viewBox`, so the type keeps its size at any width.

/** @import {Period, Unit} from "./periods.js" */
import { range } from "../board/digits.js";
import { writeDate, writeTime } from "../game/days.js";
import { amount, say } from "../language/words.js";
import { medianOf } from "../record/median.js";
import { element, set } from "../site/dom.js";
import { dateOf, nextStart } from "./periods.js";

const FEWEST_DAYS_ACROSS = 28;
const MOST_LABELS_ACROSS = 4;
const MOST_STEPS_UP = 4;
const STEPS_OF_TIME = [5, 15, 30, 60, 120, 180, 300, 600, 900, 1200, 1800, 3600];
const STEPS_OF_COUNT = [1, 2, 5, 10, 20, 50, 100];
/** A clock that was left running would flatten all else, so the scale ends at this many times the median. */
const MOST_TIMES_THE_MEDIAN = 4;
/** More dots, or more marks on the line, would run together on a phone. */
const MOST_DOTS = 400;
const MOST_MARKS = 26;

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: (Node | string)[]) => Element} */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(made, attributes);
  made.append(...children);
  return made;
}

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** @type {(periods: Period[], unit: Unit) => {share: (day: number) => number, shapes: Element[]}} */
function axisAcross(periods, unit) {
  const first = periods[0].start;
  const end = Math.max(periods[periods.length - 1].end, first + FEWEST_DAYS_ACROSS);
  const share = (/** @type {number} */ day) => (day - first) / (end - first);
  const starts = [];
  for (let start = first; start < end; start = nextStart(start, unit)) starts.push(start);
  const years = unit === "month" ? starts.filter((day) => dateOf(day).endsWith("-01-01")) : [];
  const isByYear = years.length > 1;
  const ticks = isByYear ? years : starts;
  const stride = Math.ceil(ticks.length / (MOST_LABELS_ACROSS + +isByYear));
  /** @type {Intl.DateTimeFormatOptions} */
  const style = unit === "week" ? { day: "numeric", month: "short" } : { month: "short", year: "numeric" };
  const shapes = ticks
    .filter((_, index) => index % stride === 0)
    .flatMap((day) => {
      const x = percent(share(day));
      const label = isByYear ? dateOf(day).slice(0, 4) : writeDate(dateOf(day), style);
      return [
        shape("line", { class: "axis", x1: x, x2: x, y1: "100%", y2: "103%" }),
        shape("text", { x, y: "100%", dy: "1.5em", "text-anchor": "middle" }, label),
      ];
    });
  return { share, shapes };
}

/**
 * It starts at zero, and ends at a round number.
 * @type {(most: number, steps: number[], write: (value: number) => unknown) => {top: number, y: (value: number) => string, shapes: Element[]}}
 */
function axisUp(most, steps, write) {
  const largest = steps[steps.length - 1];
  const step =
    steps.find((each) => most <= each * MOST_STEPS_UP) ?? largest * Math.ceil(most / largest / MOST_STEPS_UP);
  const count = Math.max(1, Math.ceil(most / step));
  const top = count * step;
  const y = (/** @type {number} */ value) => percent(1 - Math.min(Math.max(value / top, 0), 1));
  const shapes = range(count + 1).flatMap((index) => {
    const at = y(index * step);
    return [
      shape("line", { class: index ? "rule" : "axis", x1: 0, x2: "100%", y1: at, y2: at }),
      shape("text", { x: -6, y: at, dy: "0.35em", "text-anchor": "end" }, `${write(index * step)}`),
    ];
  });
  return { top, y, shapes };
}

/** @type {(label: string, shapes: Element[], keys: [sign: string, text: string][]) => HTMLElement} */
function figure(label, shapes, keys) {
  const legend = keys.map(([sign, text]) => element("span", { "data-sign": sign }, text));
  return element(
    "figure",
    { class: "chart" },
    element("div", {}, shape("svg", { role: "img", "aria-label": label }, ...shapes)),
    element("figcaption", {}, ...legend),
  );
}

/**
 * A dot for each time, and a line through each period's median. At least one period must have a time.
 * @type {(periods: Period[], unit: Unit, label: string) => HTMLElement}
 */
export function timesChart(periods, unit, label) {
  const solves = periods.flatMap(({ timed }) => timed);
  const dots =
    solves.length <= MOST_DOTS ? solves.map(({ day, result }) => ({ day, value: result.seconds })) : [];
  const medians = periods.flatMap(({ start, end, timed, median }) => {
    const day = timed.reduce((total, each) => total + each.day, 0) / timed.length;
    return median === undefined ? [] : [{ start, end, day, value: median }];
  });
  const usual = medianOf(solves.map(({ result }) => result.seconds)) ?? 0;
  const values = [...dots, ...medians].map(({ value }) => value);
  const onScale = values.filter((value) => value <= usual * MOST_TIMES_THE_MEDIAN);
  const up = axisUp(Math.max(0, ...onScale), STEPS_OF_TIME, writeTime);
  const across = axisAcross(periods, unit);
  const x = (/** @type {number} */ day) => percent(across.share(day + 0.5));

  /** @type {(point: {day: number, value: number}, kind: string, radius: number) => Element} */
  const mark = ({ day, value }, kind, radius) =>
    value > up.top
      ? shape("text", { class: "beyond", x: x(day), y: 0, "text-anchor": "middle" }, "↑")
      : shape("circle", { class: kind, cx: x(day), cy: up.y(value), r: radius });
  const joins = medians.slice(1).map((to, index) => {
    const from = medians[index];
    const ends = { x1: x(from.day), y1: up.y(from.value), x2: x(to.day), y2: up.y(to.value) };
    return shape("line", { class: from.end === to.start ? "trend" : "trend gap", ...ends });
  });
  const radius = medians.length > MOST_MARKS ? 2 : 4;

  /** @type {[string, string][]} */
  const keys = [["median", say(`progress.median_by_${unit}`)]];
  if (dots.length) keys.push(["dot", say("progress.one_puzzle")]);
  if (values.some((value) => value > up.top)) keys.push(["beyond", say("progress.off_scale")]);
  const marks = [
    ...dots.map((dot) => mark(dot, "dot", 2)),
    ...joins,
    ...medians.map((median) => mark(median, "median", radius)),
  ];
  return figure(label, [...up.shapes, ...across.shapes, ...marks], keys);
}

/**
 * A bar for the puzzles solved in each period.
 * @type {(periods: Period[], unit: Unit, label: string) => HTMLElement}
 */
export function countsChart(periods, unit, label) {
  const across = axisAcross(periods, unit);
  const up = axisUp(Math.max(...periods.map(({ solved }) => solved)), STEPS_OF_COUNT, amount);
  const bars = periods.map(({ start, end, solved }) => {
    const width = across.share(end) - across.share(start);
    const [x, height] = [across.share(start) + width / 5, solved / up.top].map(percent);
    return shape("rect", { class: "bar", x, y: up.y(solved), width: percent(width * 0.6), height });
  });
  return figure(
    label,
    [...up.shapes, ...bars, ...across.shapes],
    [["bar", say(`progress.solved_by_${unit}`)]],
  );
}
