// Killer's calculator. It only filters the table that the build wrote, and shows a copy of what is left.

import { part } from "../site/dom.js";

/** @typedef {{sum: string, cells: string, wanted: string[], barred: string[]}} Question */

const form = /** @type {HTMLFormElement} */ (part("calculator"));
const whole = document.querySelector("[data-part=sums]");

/** @returns {Question} */
function readQuestion() {
  const fields = new FormData(form);
  const all = (/** @type {string} */ name) => fields.getAll(name).map(String);
  // Some keyboards type wide digits.
  const sum = `${fields.get("sum")}`.normalize("NFKC").trim();
  return { sum, cells: `${fields.get("cells")}`, wanted: all("with"), barred: all("without") };
}

/** @param {Element} way */
const digitsOf = (way) => `${way.textContent}`.split("+");

/**
 * Copies of the tables, less the combinations that do not fit, and the rows and tables that this empties.
 * @type {(tables: Element, question: Question) => HTMLElement}
 */
function filtered(tables, { sum, cells, wanted, barred }) {
  const copy = /** @type {HTMLElement} */ (tables.cloneNode(true));
  for (const way of copy.querySelectorAll("td span")) {
    const digits = digitsOf(way);
    const fits =
      (!sum || Number(sum) === Number(way.closest("tr")?.dataset.sum)) &&
      (!cells || Number(cells) === digits.length) &&
      wanted.every((digit) => digits.includes(digit)) &&
      !barred.some((digit) => digits.includes(digit));
    if (!fits) way.remove();
  }
  for (const holder of copy.querySelectorAll("table, [data-sum]"))
    if (!holder.querySelector("td span")) holder.remove();
  return copy;
}

function draw() {
  const question = readQuestion();
  const isAsked = Object.values(question).some(({ length }) => length);
  const matches = isAsked && whole ? filtered(whole, question) : undefined;
  const ways = Array.from(matches?.querySelectorAll("td span") ?? [], digitsOf);
  const digits = Array.from(form.querySelectorAll("[name=with]"), (box) => `${box.getAttribute("value")}`);
  /** @type {(holds: (digit: string) => boolean) => string} */
  const those = (holds) => digits.filter(holds).join(" ") || "–";

  part("prompt").hidden = isAsked;
  part("none").hidden = !isAsked || ways.length > 0;
  part("found").hidden = !ways.length;
  part("ways").textContent = `${ways.length}`;
  part("in_all").textContent = those((digit) => ways.every((way) => way.includes(digit)));
  part("in_none").textContent = those((digit) => !ways.some((way) => way.includes(digit)));
  part("matches").replaceChildren(...(matches?.children ?? []));
}

form.addEventListener("input", ({ target }) => {
  const box = /** @type {HTMLInputElement} */ (target);
  // A digit cannot be both in and out.
  if (box.checked)
    for (const other of form.querySelectorAll("input"))
      if (other !== box && other.type === "checkbox" && other.value === box.value) other.checked = false;
  draw();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  // This puts a phone's keyboard away from over the answer.
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
});
// The fields are cleared, or restored after Back, only once these events have passed.
form.addEventListener("reset", () => setTimeout(draw));
addEventListener("pageshow", () => setTimeout(draw));
draw();
