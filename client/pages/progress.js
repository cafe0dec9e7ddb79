// The page of the player's progress: totals, streaks and times, and moving the record to another device.

import { addEveryGamesBoards } from "../board/every-game.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { html } from "../site/dom.js";

async function draw() {
  html.dataset.drawn = "";
}

addEveryGamesBoards();
markBorrowedWords(document.body);
draw();
addEventListener("storage", draw);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
