// Where the player has got to in a level's numbered puzzles.

/** @import {Choice} from "../types.js" */
import { idOf } from "../record/ids.js";
import { isBegun, lastSolved, read, readResult, readSave } from "../record/storage.js";
import { game } from "../site/data.js";
import { exists, levelOf, numbersOnOffer, unfinished } from "./catalogue.js";

/** @type {(level: string) => Choice | undefined} */
export const practicePuzzle = (level) => practiceLeft(level) ?? numberedInTurn(level)[0];

/** @param {string} level */
const lastOpened = (level) => Number(read(game, `opened:${level}`)) || 0;

/**
 * The numbered puzzle that the player was last on, unless it is solved, or else their latest game.
 * @param {string} level
 */
function practiceLeft(level) {
  const last = { level, number: lastOpened(level) };
  if (exists(last) && !readResult(game, idOf(last))) return last;
  return unfinished(game).find(({ choice }) => choice.level === level && choice.number)?.choice;
}

/**
 * A level's numbered puzzles in the order to offer them: those not yet played, going on from the
 * last one opened, and then the rest from the one played longest ago.
 * @type {(id: string) => Choice[]}
 */
export function numberedInTurn(id) {
  const level = levelOf(id);
  const last = lastOpened(id);
  const numbers = level ? numbersOnOffer(level) : [];
  const inOrder = [
    ...numbers.filter((number) => number > last),
    ...numbers.filter((number) => number <= last),
  ];
  const choices = inOrder.map((number) => {
    const choice = { level: id, number };
    const save = readSave(game, idOf(choice));
    const result = readResult(game, idOf(choice));
    const played = save && isBegun(save) ? save.played : lastSolved(result) * 60_000;
    return { choice, played: choice.number === last ? Infinity : played };
  });
  return choices.sort((a, b) => a.played - b.played).map(({ choice }) => choice);
}
