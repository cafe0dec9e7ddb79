// The home page: the game to resume, the streak, and how far the player has got with today's puzzles.

import { addEveryGamesBoards } from "../board/every-game.js";
import { today, writeDate } from "../game/days.js";
import { drawLevels, drawPick } from "../home/dailies.js";
import { drawStreaks } from "../home/streaks.js";
import { drawUnfinished } from "../home/unfinished.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { drawReminder } from "../progress/reminder-line.js";
import { site } from "../site/data.js";
import { html, part } from "../site/dom.js";

function draw() {
  part("date").textContent = writeDate(today(site.games[0]), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  drawStreaks();
  drawReminder();
  const toResume = drawUnfinished();
  for (const game of site.games) {
    drawPick(game, toResume);
    drawLevels(game);
  }
}

html.dataset.drawn = "";
addEveryGamesBoards();
markBorrowedWords(document.body);
draw();
for (const event of ["pageshow", "storage", "visibilitychange"]) addEventListener(event, draw);
setInterval(draw, 30_000);
