// The home page: the games that are unfinished, and how far the player has got with each of today's.

/** @import {Choice, Game, Save} from "../types.js" */
import { idOf, levelOf, linkTo, nameOf, textOf, unfinished } from "../play/catalogue.js";
import { today, writeDate, writeTime } from "../play/days.js";
import { NotLoaded } from "../play/download.js";
import { element, home, part, say, set } from "../play/page.js";
import { parsePuzzle } from "../play/puzzle.js";
import { site } from "../play/site-data.js";
import { readResult, readSave } from "../play/storage.js";
import { drawMiniature } from "./miniature.js";
import { progress, streaks } from "./record.js";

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
  const [state, result, save] = [progress(game, id), readResult(game, id), readSave(game, id)];
  const label = part(`${game.id}-level-${choice.level}`);
  set(label, { "data-progress": state });
  label.textContent = result
    ? say(result.assisted ? "record.solved_with_help" : "record.solved_in", {
        time: writeTime(result.seconds),
      })
    : say(state ? "record.resume" : "record.play");
  try {
    const text = save?.puzzle ?? (texts[`${game.id}/${id}`] ??= await textOf(game, choice));
    const puzzle = parsePuzzle(game, text);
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
  drawMiniature(picture, parsePuzzle(game, save.puzzle), (cell) => save.digits[cell]);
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

draw();
for (const event of ["pageshow", "storage", "visibilitychange"]) addEventListener(event, draw);
setInterval(draw, 30_000);
