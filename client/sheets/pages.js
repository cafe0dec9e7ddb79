// A sheet's pages, which are both its preview and what is printed.

/** @import {Puzzle} from "../types.js" */
/** @import {Sheet} from "./sheet.js" */
import { range } from "../board/digits.js";
import { phraseInWords } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { site } from "../site/data.js";
import { element, set } from "../site/dom.js";
import { puzzleGrid, solutionGrid } from "./grid.js";

const SOLUTIONS_PER_PAGE = 12;
/** With six to a page, the clues of a larger grid would be too small to read. */
const LARGEST_CAGED_AT_SIX = 5;

/** @type {(sheet: Sheet, asked: number) => number} */
export const fittingPerPage = ({ puzzles }, asked) =>
  puzzles.some(({ puzzle }) => puzzle.cages.length && puzzle.size > LARGEST_CAGED_AT_SIX)
    ? Math.min(asked, 4)
    : asked;

/** What it asks beyond its game's rules, which already speak of regions. @param {Puzzle} puzzle */
const statementsOf = (puzzle) =>
  (puzzle.statements ?? [])
    .filter(({ phrase: [key] }) => key !== "regions")
    .map(({ phrase }) => phraseInWords("rule_guide", phrase, puzzle));

/** With only the signs and rules that these puzzles have, as `gridpress print` words them. @param {Puzzle[]} puzzles */
function rulesOf(puzzles) {
  const [{ game, size }] = puzzles;
  const cages = puzzles.flatMap((puzzle) => puzzle.cages);
  const has = (/** @type {string[]} */ ...kinds) => cages.some(({ wording }) => kinds.includes(wording));
  return [
    say(`print.${game}_rules`, { digits: say("print.digits", { size }) }),
    has("cage_hidden", "cage_hidden_pair") && say("print.hidden_sign"),
    has("cage_subtract", "cage_divide", "cage_hidden_pair") && say("print.larger_first"),
    ...new Set(puzzles.flatMap(statementsOf)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(className: string, ...children: (Node | string)[]) => HTMLElement} */
const block = (className, ...children) => element("div", { class: className }, ...children);

/** @type {(svg: string, index: number) => HTMLElement} */
function numbered(svg, index) {
  const grid = block("numbered", element("b", {}, `${index + 1}`));
  grid.insertAdjacentHTML("beforeend", svg);
  return block("slot", grid);
}

/** @type {(heading: HTMLElement[], grids: HTMLElement[], perPage: number) => HTMLElement[]} */
function paginate(heading, grids, perPage) {
  return range(Math.ceil(grids.length / perPage)).map((page) => {
    const slots = block("slots", ...grids.slice(page * perPage, (page + 1) * perPage));
    slots.dataset.count = `${perPage}`;
    return block("leaf", ...heading.map((each) => each.cloneNode(true)), slots);
  });
}

/** @type {(sheet: Sheet, layout: {perPage: number, title: string, hasKey: boolean}) => HTMLElement[]} */
export function pagesOf(sheet, { perPage, title, hasKey }) {
  const { game, level, puzzles } = sheet;
  const kind = `${game.name} · ${level.name}`;
  const heading = title.trim() || kind;
  const blanks = ["name", "date"].map((word) => element("span", {}, say(`print.${word}_blank`)));
  const pages = paginate(
    [
      block("blanks", ...blanks),
      block("heading", heading),
      block("note", rulesOf(puzzles.map(({ puzzle }) => puzzle))),
    ],
    puzzles.map(({ puzzle }) => puzzleGrid(puzzle)).map(numbered),
    fittingPerPage(sheet, perPage),
  );
  if (hasKey) {
    const grids = puzzles.map(({ puzzle, solution }) => solutionGrid(puzzle, solution)).map(numbered);
    pages.push(
      ...paginate(
        [block("heading", say("print.solutions")), block("note", heading)],
        grids,
        SOLUTIONS_PER_PAGE,
      ),
    );
  }
  return pages.map((page, index) => {
    const place = say("sheets.page", { number: index + 1, count: pages.length });
    page.append(block("foot", element("span", {}, `${site.title} · ${kind}`), element("span", {}, place)));
    const paper = block("paper", page);
    set(paper, { role: "img", "aria-label": place });
    return paper;
  });
}
