// The end of a game: the streak, sharing the result, and what to play next.

/** @import {Choice, Result} from "../types.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Session} from "./session.js" */
import { place } from "../board/digits.js";
import { say } from "../language/words.js";
import { levelRecord, numbersSolvedAsDailies, streaks } from "../record/record.js";
import { readResult } from "../record/storage.js";
import { askToKeepStorage, trimOldGames } from "../record/upkeep.js";
import { copy } from "../site/clipboard.js";
import { game, home } from "../site/data.js";
import { element, part } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import { idOf, levelOf, linkTo, numberedInTurn, rotation, todays } from "./catalogue.js";
import { today, writeTime } from "./days.js";

/**
 * The streak, and what to play next. It takes the pad's place once the puzzle is solved.
 * @param {Scene} scene
 */
export async function drawFinish({ session, board }) {
  await loadStyles("panels");
  const { choice, puzzle, result } = session;
  if (!result) return;
  trimOldGames();
  askToKeepStorage();
  // The animation sweeps across the board from the top left.
  board.cells.forEach((target, cell) => {
    const [row, column] = place(cell, puzzle.size);
    target.style.setProperty("--wave", `${row + column}`);
  });
  const after = game.levels.findIndex((level) => level.id === choice.level) + 1;
  const next = [...game.levels.slice(after), ...game.levels].find(
    (level) => !readResult(game, idOf(todays(level.id))),
  );
  part("onward").replaceChildren(
    next
      ? element(
          "a",
          { class: "button primary", href: linkTo(todays(next.id)) },
          say("record.next_level", { level: next.name }),
        )
      : "",
    element("button", { "data-command": "another" }, say("record.another")),
    element("button", { "data-command": "share" }, say("record.share")),
  );
  await drawPraise(session, result);
}

/** @type {(session: Session, result: Result) => Promise<void>} */
async function drawPraise({ id, choice, replaySeconds }, result) {
  part("praise").textContent = "";
  const count = streaks(game).current;
  const { solved, repeats, best } = await levelRecord(game, choice.level);
  const isTimed = !result.assisted && replaySeconds === undefined;
  const isRepeat = repeats.includes(id);
  part("praise").textContent = [
    isTimed && isRepeat && say("record.solved_before"),
    isTimed && !isRepeat && solved > 1 && result.seconds === best && say("record.new_best"),
    count && say("record.day_streak", { count }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Scene} scene */
export async function shareResult(scene) {
  const { result, choice } = scene.session;
  const values = { puzzle: part("caption").textContent ?? "", time: writeTime(result?.seconds ?? 0) };
  const words = say(result?.assisted ? "record.result_assisted" : "record.result", values);
  const text = `${words}\n${home}${game.id}/${linkTo(choice)}`;
  // People expect the device's share sheet on a touch screen. It rejects when they close it.
  if (navigator.share && matchMedia("(pointer: coarse)").matches)
    navigator.share({ text }).catch(() => undefined);
  else scene.aside = [await copy(text)];
}

/** @param {Scene} scene */
export async function openNewGame({ session }) {
  const [next] = await gridsInTurn(session.choice);
  if (next) location.hash = `${linkTo(next)}&again`;
}

/** @param {Scene} scene */
export async function openUnsolved(scene) {
  const next = (await gridsInTurn(scene.session.choice)).find((choice) => !readResult(game, idOf(choice)));
  if (next) location.hash = linkTo(next);
  else scene.aside = [say("record.all_solved")];
}

/**
 * The numbered puzzles to offer after this one, less the grids that are today's daily or were solved as one.
 * @param {Choice} choice
 */
async function gridsInTurn(choice) {
  const level = levelOf(choice.level) ?? game.levels[0];
  const taken = await numbersSolvedAsDailies(game, level);
  if (!level.practice) taken.add((await rotation(game, level.id))(today(game)));
  return numberedInTurn(level.id).filter(({ number = 0 }) => !taken.has(number));
}
