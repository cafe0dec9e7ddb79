// The page of the player's progress: totals, streaks and times, and moving the record to another device.

import { addEveryGamesBoards } from "../board/every-game.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { drawCoach } from "../progress/coach.js";
import { startReceiving } from "../progress/receiving.js";
import { drawReminder } from "../progress/reminder-line.js";
import { drawSending } from "../progress/sending.js";
import { drawTimes } from "../progress/times.js";
import { drawTotals } from "../progress/totals.js";
import { results } from "../record/record.js";
import { enableTransfer } from "../record/transfer-buttons.js";
import { site } from "../site/data.js";
import { html, part } from "../site/dom.js";

/** An import in another tab writes hundreds of entries, and one drawing will do for them all. */
const STORAGE_SETTLES_MS = 100;

async function draw() {
  const games = site.games.map((game) => ({ game, solved: results(game) }));
  const hasResults = games.some(({ solved }) => solved.length);
  part("welcome").hidden = hasResults;
  part("totals").hidden = !hasResults;
  drawTotals(games);
  drawCoach();
  drawReminder();
  drawSending();
  await drawTimes(games);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function drawIfSeen() {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(draw, STORAGE_SETTLES_MS);
}

/** The page is unseen until it is drawn, and so could neither be scrolled to an anchor nor take the focus. */
async function start() {
  await draw();
  html.dataset.drawn = "";
  const anchor = document.querySelector(":target");
  if (anchor && !scrollY) anchor.scrollIntoView();
  await startReceiving(draw);
}

addEveryGamesBoards();
markBorrowedWords(document.body);
enableTransfer({ afterExport: drawReminder, afterImport: draw, afterForgetting: draw });
start();
for (const event of ["storage", "visibilitychange"]) addEventListener(event, drawIfSeen);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
