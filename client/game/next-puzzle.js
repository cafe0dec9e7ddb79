// What to play after this puzzle.

/** @import {Choice} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { say } from "../language/words.js";
import { numbersSolvedAsDailies } from "../record/record.js";
import { readResult } from "../record/storage.js";
import { game } from "../site/data.js";
import { idOf, levelOf, linkTo, numberedInTurn, rotation, todays } from "./catalogue.js";
import { today } from "./days.js";

/** @param {Choice} choice */
const isUnsolved = (choice) => !readResult(game, idOf(choice));

/** @param {Scene} scene */
export async function openNewGame({ session }) {
  const [next] = await gridsInTurn(session.choice);
  if (next) location.hash = `${linkTo(next)}&again`;
}

/** @param {Scene} scene */
export async function openUnsolved(scene) {
  const next = (await gridsInTurn(scene.session.choice)).find(isUnsolved);
  if (next) location.hash = linkTo(next);
  else scene.aside = [say("record.all_solved")];
}

/**
 * Today's puzzle of this level comes first, since it keeps the streak. After a numbered puzzle comes
 * another, and after a daily the next level's, but never an easier one while this level has more.
 * @type {(solved: Choice) => Promise<{choice: Choice, label: string} | undefined>}
 */
export async function nextStep(solved) {
  const place = Math.max(
    game.levels.findIndex(({ id }) => id === solved.level),
    0,
  );
  const dailies = game.levels.map(({ id, name }, index) => ({
    choice: todays(id),
    label: say(index === place ? "record.todays" : "record.next_level", { level: name }),
  }));
  const numbered = (await gridsInTurn(solved)).map((choice) => ({ choice, label: say("record.another") }));
  const harder = dailies.slice(place + 1);
  const sameOrHarder = solved.number ? [...numbered, ...harder] : [...harder, ...numbered];
  const inOrder = [dailies[place], ...sameOrHarder, ...dailies.slice(0, place).reverse()];
  return inOrder.find(({ choice }) => isUnsolved(choice));
}

/**
 * The numbered puzzles to offer after this one, less the grids that are today's daily or were solved as one.
 * @param {Choice} choice
 */
async function gridsInTurn(choice) {
  const level = levelOf(choice.level) ?? game.levels[0];
  const taken = await numbersSolvedAsDailies(game, level);
  if (!level.practice) taken.add((await rotation(game, level.id, today(game)))(today(game)));
  return numberedInTurn(level.id).filter(({ number = 0 }) => !taken.has(number));
}
