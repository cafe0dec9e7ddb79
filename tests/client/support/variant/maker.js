// Small puzzles that between them have every rule. Markings are drawn at random until a filled grid obeys them.

import assert from "node:assert/strict";
import { IS_THOROUGH } from "../../../browser/support/product.js";
import { range } from "../arguments/grid.js";
import { randomFrom } from "../random.js";
import { sees } from "../rules.js";
import { readVariant, sumAt } from "./reading.js";

const SIZE = 6;
const CELLS = range(SIZE ** 2);
const BLANK = `variant:${".".repeat(CELLS.length)}`;
const JIGSAW = "regions:111122133222133342534446555446556666";
/** Few jigsaws have a grid that also keeps its disjoint groups. */
const MILD_JIGSAW = "regions:111222331222311444333446555466555666";
const MOST_TRIES = 50_000;

/** Each has the rules that shape its grid, how many of each kind of marking, and any rules against unmarked pairs. */
const RECIPES = [
  { grid: [JIGSAW], marks: { thermo: 3, odd: 2, even: 2, pencil: 2 } },
  { grid: [JIGSAW], marks: { regionsum: 2, regionLoop: 1, loneCage: 6 } },
  { grid: [MILD_JIGSAW, "disjoint"], marks: { between: 2 } },
  { grid: ["rising", "falling"], marks: { arrow: 4, windingArrow: 1 } },
  { grid: ["antiknight"], marks: { renban: 2, whisper: 1 } },
  { grid: ["antiking"], marks: { pill: 2, arrow: 2 } },
  { grid: ["disjoint"], marks: { quadruple: 5, minimum: 1, maximum: 1 } },
  { marks: { sandwich: 6, extra: 1, openCage: 1 } },
  { marks: { littlekiller: 5, palindrome: 1, clone: 1, fullCage: 1 } },
  { marks: { loneCage: 9 } },
  { grid: ["falling"], marks: { loneCage: 8, cage: 2 } },
  { marks: { white: 3, black: 2, numberedWhite: 2, numberedBlack: 2, xv: 4, numberedWhisper: 1 } },
  { marks: { thermo: 2, arrow: 2, renban: 2, between: 1, regionsum: 1 } },
  { marks: { pill: 4, littlekiller: 2 } },
  { marks: { arrow: 6, thermo: 1 } },
  { marks: {}, negative: ["nonconsecutive", "noratio"] },
  { marks: { thermo: 1 }, negative: ["noxv"] },
];

const named = (cells) => cells.map((cell) => `${Math.floor(cell / SIZE) + 1}${(cell % SIZE) + 1}`).join("-");

function shuffled(values, random) {
  const left = [...values];
  return values.map(() => left.splice(random(left.length), 1)[0]);
}

function filledGrid(text, random) {
  const [puzzle, digits] = [{ game: "variant", size: SIZE, text }, []];
  const extend = (cell) =>
    cell === CELLS.length ||
    shuffled(range(SIZE), random).some((index) => {
      digits[cell] = index + 1;
      return (
        range(cell).every((other) => digits[other] !== digits[cell] || !sees(puzzle, cell, other)) &&
        extend(cell + 1)
      );
    });
  assert.ok(extend(0), `no grid obeys ${text}`);
  return digits;
}

/** For each kind of marking, a function that draws one, as a further field of the canonical text. */
function drawersFor(digits, fields, random) {
  const { board } = readVariant(BLANK);
  const pick = (values) => values[random(values.length)];
  const touching = (cell) => CELLS.filter((other) => Math.max(...board.gap(cell, other)) === 1);
  function line(least, most = least, next = touching) {
    const [cells, length] = [[pick(CELLS)], least + random(most - least + 1)];
    while (cells.length < length) cells.push(pick(next(cells.at(-1))));
    return new Set(cells).size === length ? cells : line(least, most, next);
  }
  const group = (least, most) => line(least, most, board.neighbours);
  const square = (corner = SIZE * random(SIZE - 1) + random(SIZE - 1)) =>
    [0, 1, SIZE + 1, SIZE].map((by) => corner + by);
  const straight = (first, step, length) => range(length).map((index) => first + step * index);
  function uncaged(cells) {
    const caged = fields.filter((field) => field.startsWith("cage")).map((field) => field.split("=")[0]);
    return cells.some((cell) => caged.join().includes(named([cell]))) ? uncaged(group(2, 3)) : cells;
  }
  const digitsOf = (cells) => cells.map((cell) => digits[cell]).join("");
  const summed = (id, cells) => `${id}:${named(cells)}=${sumAt(digits, cells)}`;
  const arrow = (total, cells) => `arrow:${named(total)}:${named(cells)}`;
  const lineOf = (id, least, most) => () => `${id}:${named(line(least, most))}`;
  const dot = (id, values) => () => `${id}:${named(group(2))}=${pick(values)}`;
  return {
    ...Object.fromEntries(["odd", "even", "minimum", "maximum"].map((id) => [id, lineOf(id, 1)])),
    ...Object.fromEntries(["thermo", "between", "renban", "whisper"].map((id) => [id, lineOf(id, 3, 4)])),
    palindrome: lineOf("palindrome", 4, 5),
    regionsum: lineOf("regionsum", 4, 6),
    regionLoop: (cells = square()) => `regionsum:${named([...cells, cells[0]])}`,
    numberedWhisper: () => `whisper:${named(line(3))}=4`,
    white: dot("white", [1]),
    black: dot("black", [2]),
    numberedWhite: dot("white", [2, 3]),
    numberedBlack: dot("black", [3]),
    xv: dot("xv", [5, 10]),
    pencil: () => `pencil:${named(line(1))}=${pick([125, 346, 1256, 234])}`,
    extra: () => `extra:${named(line(SIZE))}`,
    cage: () => summed("cage", group(2, 4)),
    loneCage: () => summed("cage", uncaged(group(2, 4))),
    fullCage: () => `cage:${named(group(SIZE))}`,
    openCage: () => `cage:${named(group(4))}`,
    arrow: (cells = line(3, 4)) => arrow(cells.slice(0, 1), cells),
    windingArrow: (cells = line(3)) => arrow(cells.slice(0, 1), [...cells, cells[1]]),
    pill: (cells = group(5, 6)) => arrow(cells.slice(0, 2), cells.slice(1)),
    quadruple: (cells = square()) =>
      `quadruple:${named(cells)}=${digitsOf(shuffled(cells, random).slice(random(3)))}`,
    clone: (cells = group(2)) => `clone:${named(cells)}:${named(group(2))}`,
    littlekiller: (column = random(SIZE)) =>
      summed(
        "littlekiller",
        pick([straight(column, SIZE + 1, SIZE - column), straight(column, SIZE - 1, column + 1)]),
      ),
    sandwich: (index = random(SIZE)) =>
      `sandwich:${named(pick([straight(index, SIZE, SIZE), straight(index * SIZE, 1, SIZE)]))}=${pick([0, ...range(13).slice(2), 14])}`,
  };
}

function obeys(digits, text) {
  const { groups, rules } = readVariant(text);
  const hasNoRepeat = ({ cells }) => new Set(cells.map((cell) => digits[cell])).size === cells.length;
  // A line within one region would ask nothing.
  return (
    groups.every(hasNoRepeat) && rules.every((rule) => rule.holds(digits) && rule.stretches?.length !== 1)
  );
}

/** A marking between each two neighbours that would otherwise break the rule. */
function exceptionsTo(id, digits) {
  const broken = readVariant(`${BLANK}_${id}`).rules.filter((rule) => !rule.holds(digits));
  const field = (cells) =>
    ({
      nonconsecutive: `white:${named(cells)}`,
      noratio: `black:${named(cells)}`,
      noxv: `xv:${named(cells)}=${sumAt(digits, cells)}`,
    })[id];
  return broken.map(({ cells }) => field(cells));
}

/** `analyse` counts a text's solutions. The puzzle has no given that it could do without. */
async function made({ grid = [], marks, negative = [] }, seed, analyse) {
  const random = randomFrom(seed);
  const digits = filledGrid([BLANK, ...grid].join("_"), random);
  const regions = grid.filter((field) => field.startsWith("regions"));
  const fields = [...grid, ...negative.flatMap((id) => [id, ...exceptionsTo(id, digits)])];
  const drawers = drawersFor(digits, fields, random);
  for (const kind of Object.entries(marks).flatMap(([each, count]) => Array(count).fill(each))) {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const field = drawers[kind]();
      if (fields.includes(field) || !obeys(digits, [BLANK, ...regions, field].join("_"))) continue;
      fields.push(field);
      break;
    }
  }
  const textOf = (givens) => [`variant:${givens.join("")}`, ...fields].join("_");
  let givens = digits;
  for (const cell of shuffled(CELLS, random)) {
    const fewer = givens.with(cell, ".");
    if ((await analyse({ game: "variant", text: textOf(fewer) })).solutions === 1) givens = fewer;
  }
  return textOf(givens);
}

/** The same in every run. `analyse` is that of `solver/standard`. */
export async function smallVariants(analyse, rounds = IS_THOROUGH ? 20 : 1) {
  const texts = [];
  for (const round of range(rounds))
    for (const [index, recipe] of RECIPES.entries())
      texts.push(await made(recipe, 1 + 100 * round + index, analyse));
  return texts;
}
