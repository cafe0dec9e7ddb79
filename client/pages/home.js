// The home page: the games that are unfinished, and how far the player has got with each of today's.

/** @import {Choice, Game, Save} from "../types.js" */
import { addEveryGamesBoards } from "../board/every-game.js";
import { drawMiniature } from "../board/miniature.js";
import { puzzleOf } from "../board/puzzle.js";
import { idOf, levelOf, linkTo, nameOf, textOf, unfinished } from "../game/catalogue.js";
import { today, writeDate, writeTime } from "../game/days.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { progress, streaks } from "../record/record.js";
import { readResult, readSave } from "../record/storage.js";
import { home, site } from "../site/data.js";
import { element, part, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";

/** The rest of the unfinished games are folded away. */
const GAMES_IN_VIEW = 3;
/** The dailies fetched so far. @type {Record<string, string>} */
const texts = {};

function draw() {
  part("date").textContent = writeDate(today(site.games[0]), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  drawUnfinished();
  for (const game of site.games) {
    const count = streaks(game).current;
    part(`${game.id}-streak`).textContent = count ? say("record.day_streak", { count }) : "";
    for (const { id } of game.levels) drawToday(game, { level: id, date: today(game) });
  }
}

/** @type {(game: Game, choice: Choice) => Promise<void>} */
async function drawToday(game, choice) {
  const id = idOf(choice);
  const state = progress(game, id);
  const result = readResult(game, id);
  const save = readSave(game, id);
  const label = part(`${game.id}-level-${choice.level}`);
  set(label, { "data-progress": state });
  label.textContent = result
    ? say(result.assisted ? "record.solved_with_help" : "record.solved_in", {
        time: writeTime(result.seconds),
      })
    : say(state ? "record.resume" : "record.play");
  try {
    const text = save?.puzzle ?? (texts[`${game.id}/${id}`] ??= await textOf(game, choice));
    const puzzle = puzzleOf(game, text);
    drawMiniature(part(`${game.id}-grid-${choice.level}`), puzzle, (cell) => result || save?.digits[cell]);
  } catch (error) {
    // The link works without its picture, which the next drawing tries again.
    if (!(error instanceof NotLoaded)) throw error;
  }
}

/** What the list last showed. Drawing it again would take the focus from its links. */
let listed = "";

function drawUnfinished() {
  const games = site.games
    .flatMap((game) => unfinished(game).map((each) => ({ game, ...each })))
    // Today's have their own rows.
    .filter(({ game, choice }) => choice.date !== today(game) || !levelOf(choice.level, game))
    .sort((a, b) => b.save.played - a.save.played);
  const summary = `${games.map(({ id, save }) => [id, save.played])}`;
  if (summary === listed) return;
  listed = summary;

  const items = games.map(({ game, choice, save }) => unfinishedItem(game, choice, save));
  const folded = items.splice(GAMES_IN_VIEW);
  const rest = element("summary", {}, say("record.more_games", { count: folded.length }));
  part("unfinished").hidden = !items.length;
  part("games").replaceChildren(
    element("ul", {}, ...items),
    folded.length ? element("details", {}, rest, element("ul", {}, ...folded)) : "",
  );
}

/** @type {(game: Game, choice: Choice, save: Save) => HTMLElement} */
function unfinishedItem(game, choice, save) {
  const picture = element("i", { class: "miniature" });
  drawMiniature(picture, puzzleOf(game, save.puzzle), (cell) => save.digits[cell]);
  const name = [game.name, levelOf(choice.level, game)?.name, nameOf(choice)].filter(Boolean).join(" · ");
  const values = { count: save.digits.filter((digit) => !digit).length, time: writeTime(save.ms / 1000) };
  const link = element(
    "a",
    { href: new URL(`${game.id}/${linkTo(choice)}`, home) },
    picture,
    element("b", {}, name),
    " ",
    element("small", {}, say("record.to_go", values)),
    " ",
    element("span", { "data-progress": "begun" }, say("record.resume")),
  );
  return element("li", {}, link);
}

addEveryGamesBoards();
markBorrowedWords(document.body);
draw();
for (const event of ["pageshow", "storage", "visibilitychange"]) addEventListener(event, draw);
setInterval(draw, 30_000);
