// The home page: today's date, and how far the player has got with each of today's puzzles.

import "./words.js";
import { today, writeDate, writeTime } from "../play/days.js";
import { part, say, set, site } from "../play/page.js";
import { readResult } from "../play/storage.js";
import { progress, streaks } from "./record.js";

function draw() {
  part("date").textContent = writeDate(today(site.games[0]), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  for (const game of site.games) {
    const count = streaks(game).current;
    part(`${game.id}-streak`).textContent = count ? say("record.day_streak", { count }) : "";
    for (const level of game.levels) {
      const id = `${level.id}/${today(game)}`;
      const [state, result, label] = [
        progress(game, id),
        readResult(game, id),
        part(`${game.id}-level-${level.id}`),
      ];
      set(label, { "data-progress": state });
      label.textContent = result
        ? say("record.solved_in", { time: writeTime(result.seconds) })
        : say(state ? "record.resume" : "record.play");
    }
  }
}

draw();
for (const event of ["pageshow", "storage", "visibilitychange"]) addEventListener(event, draw);
setInterval(draw, 30_000);
