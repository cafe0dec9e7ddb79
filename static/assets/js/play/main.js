// The game page: opens the puzzle that the address names, and passes commands to it.

/** @import {Analysis, Choice} from "../types.js" */
/** @import {Table} from "./screen.js" */
import { Board } from "./board.js";
import { choose, fetchPuzzle, idOf, linkTo, todays } from "./catalogue.js";
import { AIDS, EDITS, OTHERS } from "./commands.js";
import { telling } from "./guide.js";
import { listen } from "./input.js";
import { game, part, say } from "./page.js";
import { draw, drawClock, drawHeading } from "./screen.js";
import { Session } from "./session.js";
import { loadWasm } from "./solver.js";
import { readSave } from "./storage.js";

const solver = loadWasm("play").catch(() => undefined);
/** @type {Table | undefined} */
let table;
let isBoardInView = true;
/** Counts openings, so that a slow one does not replace a later one. */
let openings = 0;

/** All that ordinary play does not need. */
const extras = () => import("../extras/game.js");

function reportFailedLoad() {
  if (table) table.guide = telling("not_loaded");
  else part("status").textContent = say("not_loaded");
  refresh();
}

/**
 * For an owner's analytics. It never carries a digit.
 * @type {(event: string, choice: Choice) => void}
 */
function announce(event, { level, date, text }) {
  const detail = { game: game.id, level, mode: text ? "own" : date ? "daily" : "numbered" };
  document.dispatchEvent(new CustomEvent(`gridpress:${event}`, { detail, bubbles: true }));
}

function refresh() {
  if (!table) return;
  tick();
  draw(table);
}

function tick() {
  table?.session.tick(isBoardInView && !document.hidden && !table.guide.ending);
}

async function open() {
  const [opening, { hash }] = [++openings, location];
  const wanted = choose(hash);
  /** @type {{text?: string, analysis?: Analysis, message?: (Node | string)[]}} */
  const own = wanted?.text ? await (await extras()).vet(wanted.text) : {};
  const choice = own.text ? { level: "", text: own.text } : wanted?.level ? wanted : todays();
  // A saved game has its own copy of its puzzle, so no change to the bank can take it away.
  const text = own.text ?? readSave(game, idOf(choice))?.puzzle ?? (await fetchPuzzle(choice));
  if (opening !== openings) return;

  leave();
  const session = new Session(choice, text);
  if (session.result && hash.endsWith("&again")) session.replay();
  const guide = wanted ? { message: own.message } : telling("no_such_puzzle");
  /** @type {Table} */
  const opened = (table = { session, board: new Board(part("board"), session.puzzle), guide });
  if (hash.includes("=")) history.replaceState(null, "", linkTo(choice));
  part("notice")?.remove();
  drawHeading(session);
  refresh();
  announce("opened", choice);

  const ask = await solver;
  session.analysis = own.analysis ?? ask?.("analyse", text) ?? undefined;
  opened.lacksSolver = !ask || !session.analysis?.solution;
  refresh();
  drawPanels();
}

const openSafely = () => open().catch(reportFailedLoad);

/** Banks the time, for when the page may not come back. */
function leave() {
  tick();
  table?.session.update();
}

/** @type {(command: string, digit: number) => Promise<void>} */
async function act(command, digit) {
  const acting = table;
  if (!acting) return;
  const ask = command in AIDS ? await solver : undefined;
  const { session } = acting;
  const wasSolved = !!session.result;
  tick();
  const canEdit = !wasSolved && !session.isPaused && !acting.guide.ending;
  if (command in EDITS) {
    if (canEdit) EDITS[command](acting, digit);
  } else if (command in AIDS) {
    if (canEdit && ask && session.analysis) AIDS[command](acting, ask);
  } else if (command in OTHERS) {
    OTHERS[command](acting);
  } else if (command !== "look") {
    await extras().then(async (loaded) => loaded.act(command, acting, await solver), reportFailedLoad);
  }
  if (!wasSolved && session.result) {
    acting.guide = {};
    announce("solved", session.choice);
  }
  refresh();
  if (wasSolved !== !!session.result) drawPanels();
}

/** The panels that the player has scrolled to or opened. @type {Set<HTMLElement>} */
const panels = new Set();

function drawPanels() {
  const drawn = table;
  if (!drawn || !(panels.size || drawn.session.result)) return;
  extras()
    .then((loaded) => loaded.drawPanels(panels, drawn, catchUp))
    .catch(reportFailedLoad);
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (target === part("board")) isBoardInView = isIntersecting;
    else if (isIntersecting) {
      panels.add(/** @type {HTMLElement} */ (target));
      watcher.unobserve(target);
      drawPanels();
    }
  }
  tick();
});
for (const watched of [part("board"), ...document.querySelectorAll("[data-panel]")]) watcher.observe(watched);

listen({ board: () => table?.board, act, addsToSelection: () => !!table?.selectsSeveral });
setInterval(() => {
  tick();
  if (table) drawClock(table);
}, 250);
document.addEventListener("visibilitychange", () => (document.hidden ? leave() : catchUp()));
addEventListener("pagehide", leave);
addEventListener("storage", catchUp);
// Any other fragment is an anchor in the prose.
addEventListener("hashchange", () => (!location.hash || location.hash.includes("=")) && openSafely());

/** Shows what has changed in storage, as when another tab has made a move. */
function catchUp() {
  if (!table) return;
  const marks = () => `${table?.session.digits}${table?.session.save.notes}`;
  const before = marks();
  table.session.sync();
  if (marks() !== before) table.guide = {};
  refresh();
  drawPanels();
}

openSafely();
