// A lesson, or the list of them. But for its ticks, it is plain HTML until the reader asks for drills.

import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { readersGame, receiveGuest } from "../lessons/guest.js";
import { positionsOnPage } from "../lessons/on-page.js";
import { readRound } from "../lessons/round.js";
import { drawDrillTicks, drawLadderTicks } from "../lessons/ticks.js";
import { leadBackToGame } from "../lessons/way-back.js";
import { game } from "../site/data.js";
import { element, enable, part } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { importInTime, needsReload, reloadIfReachable } from "../site/on-demand.js";
import { moduleFor } from "../solver/modules.js";
import { loadWasm } from "../solver/wasm.js";

/** In the address, it starts the drills, so that they come back after a reload. */
const DRILLS = "#drills_";

const isReload = location.hash === DRILLS;
const outcome = element("p", { role: "alert" });

async function start() {
  outcome.textContent = say("loading");
  history.replaceState(history.state, "", DRILLS);
  try {
    if (needsReload()) return await reloadIfReachable();
    const script = importInTime(() => import("../lessons/drills.js"));
    const [{ startDrills }] = await Promise.all([script, loadWasm(moduleFor("working", game.id))]);
    await startDrills(isReload);
    outcome.hidden = true;
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    outcome.textContent = say("not_loaded");
    part("start").textContent = say("retry");
  }
}

function offerDrills() {
  part("notice").remove();
  part("start").after(outcome);
  if (readRound(positionsOnPage())?.isOver === false) part("start").textContent = say("learn.continue");
  if (isReload) start();
  enable("start", start);
}

function drawTicks() {
  drawDrillTicks();
  drawLadderTicks();
}

receiveGuest();
leadBackToGame(readersGame.id);
markBorrowedWords(document.body);
if (document.querySelector("[data-drills]")) offerDrills();
drawTicks();
for (const event of ["pageshow", "storage"]) addEventListener(event, drawTicks);
