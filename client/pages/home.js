// The home page: the game to resume, the streak, and how far the player has got with today's puzzles.

import { loadEveryGamesBoards } from "../board/loading.js";
import { today, writeDate } from "../game/days.js";
import { drawLevels, drawPick } from "../home/dailies.js";
import { drawStreaks } from "../home/streaks.js";
import { drawUnfinished } from "../home/unfinished.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { drawReminder } from "../progress/reminder-line.js";
import { names } from "../record/storage.js";
import { site } from "../site/data.js";
import { html, part } from "../site/dom.js";

async function draw() {
  // Saves are checked against their boards, which outweigh the rest of the page. A newcomer need not wait for them.
  if (site.games.some((game) => names(game, "game:").length))
    await loadEveryGamesBoards().catch(() => undefined);
  html.dataset.drawn = "";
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

markBorrowedWords(document.body);
draw();
for (const event of ["pageshow", "storage", "visibilitychange"]) addEventListener(event, draw);
setInterval(draw, 30_000);
