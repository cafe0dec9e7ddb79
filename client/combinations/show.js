// What "Combinations" shows for the selected cage.

/** @import {Scene} from "../game/scene.js" */
/** @import {Cage, Puzzle, Ways} from "../types.js" */
/** @import {Combination} from "./list.js" */
import { factInWords, waysInWords } from "../hints/sentence.js";
import { listOf } from "../hints/working.js";
import { say } from "../language/words.js";
import { element } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import { waysLeft } from "../solver/standard.js";
import { capacityOf } from "./crossed.js";
import { CombinationList } from "./list.js";

/** A screen reader is told this many as the selection moves, and finds the rest in the list. */
const MOST_SPOKEN = 6;
const MOST_WITH_SIGNS = 3;

/** Each cage's combinations on an empty board. @type {WeakMap<Cage, Ways | undefined>} */
const allWays = new WeakMap();

/** @param {Scene} scene */
export async function showCombinations(scene) {
  const { guide, session, board } = scene;
  const { puzzle } = session;
  const cage = puzzle.cageOf[board.cursor];
  if (!cage?.sign) {
    guide.message = [];
    return;
  }
  const number = puzzle.cages.indexOf(cage);
  const [answer] = await Promise.all([waysLeft(puzzle, session.save, number), loadStyles("combinations")]);
  if (!allWays.has(cage)) {
    const blank = puzzle.givens.map(() => 0);
    allWays.set(
      cage,
      (await waysLeft(puzzle, { digits: blank, struck: blank, removed: blank }, number))?.ways,
    );
  }
  // The player may have moved on while those loaded.
  if (scene.guide !== guide || guide.message) return;
  if (!answer) {
    guide.message = [say("own.too_hard")];
    return;
  }

  const { ways, candidates, working } = answer;
  const list = (scene.page.combinationList ??= new CombinationList());
  list.show({
    cage,
    name: `${factInWords(["cage", number], puzzle)}`,
    combinations: combinationsOf(cage, allWays.get(cage), ways),
    unlisted: ways[2],
  });
  list.mark(session.save);
  guide.message = [summaryOf(ways, puzzle)];
  guide.cage = { cells: cage.cells, candidates };
  guide.working = listOf(working, puzzle);
}

/**
 * Saves go by this order, so it does not depend on the solver's.
 * @param {Ways} ways
 */
function inOrder(ways) {
  const texts = waysInWords(ways);
  const entries = ways[1].map((way, index) => ({ digits: [...way].sort().join(""), text: texts[index] }));
  return entries.sort((a, b) => (a.digits + a.text < b.digits + b.text ? -1 : 1));
}

/**
 * Those that fit the board come first. Where the solver cut the whole list short, some of them may
 * have no place in it.
 * @type {(cage: Cage, all: Ways | undefined, left: Ways) => Combination[]}
 */
function combinationsOf(cage, all, left) {
  const known = all ? inOrder(all).slice(0, capacityOf(cage)) : [];
  const fitting = inOrder(left);
  const [knownDigits, fittingDigits] = [known, fitting].map((ways) => new Set(ways.map((way) => way.digits)));
  // Where the clue has no sign, long sums do without theirs, so that they all fit on a phone.
  const isBare = cage.clue === `${cage.target}` && cage.cells.length > MOST_WITH_SIGNS;
  const written = (/** @type {string} */ text) => (isBare ? text.replaceAll("+", " ") : text);
  const toggles = known.map(({ digits, text }, index) => ({
    text: written(text),
    index,
    fits: fittingDigits.has(digits),
  }));
  const others = fitting.filter(({ digits }) => !knownDigits.has(digits));
  return [
    ...toggles.filter(({ fits }) => fits),
    ...others.map(({ text }) => ({ text: written(text), fits: true })),
    ...toggles.filter(({ fits }) => !fits),
  ];
}

/** @type {(ways: Ways, puzzle: Puzzle) => Node | string} */
function summaryOf([kind, listed, unlisted, signs], puzzle) {
  if (!listed.length) return say("working.none_left");
  // "1 other ways" is never said.
  const spoken = listed.length > MOST_SPOKEN + 1 ? listed.slice(0, MOST_SPOKEN) : listed;
  const ownSigns = signs.slice(0, spoken.length);
  const ways = factInWords([kind, spoken, listed.length - spoken.length + unlisted, ownSigns], puzzle);
  return element("span", { class: "unseen" }, say("working.left", { ways }));
}
