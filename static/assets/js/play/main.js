// The game page: opens the puzzle that the address names, and passes commands to it.

/** @import {Analysis, Choice} from "../types.js" */
/** @import {Table} from "./screen.js" */
/** @import {Ask} from "./solver.js" */
import { Board } from "./board.js";
import { choose, linkTo, rememberOpened, textOf, todays } from "./catalogue.js";
import { AIDS, EDITS, OTHERS, isAvailable } from "./commands.js";
import { today } from "./days.js";
import { telling } from "./guide.js";
import { listen } from "./input.js";
import { LAYERS } from "./moves.js";
import { game, part } from "./page.js";
import { draw, drawClock, drawHeading } from "./screen.js";
import { Session } from "./session.js";
import { loadWasm } from "./solver.js";
import { isBegun } from "./storage.js";
import { Attendant } from "./waiting.js";

/** @type {Table | undefined} */
let table;
let isBoardInView = true;
/** Counts openings, so that a slow one does not replace a later one. */
let openings = 0;
/** What the message says before there is a table. @type {Table["aside"]} */
let earlyRemark;

const attendant = new Attendant(
  (remark) => {
    if (table) {
      table.aside = remark;
      refresh();
    } else {
      earlyRemark = remark;
      part("status").replaceChildren(...(remark ?? []));
    }
  },
  () => (table ? table.aside : earlyRemark),
);
const extras = () => attendant.extras();
const attend = (/** @type {() => Promise<unknown>} */ work) => attendant.attend(work);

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
  keepPanelsUp(table);
}

function tick() {
  table?.session.tick(isBoardInView && !document.hidden && !table.guide.isWalkthrough);
}

/** The address always names the puzzle on show. */
function nameInAddress() {
  if (table) history.replaceState(null, "", linkTo(table.session.choice));
}

/** @param {string} hash */
async function open(hash) {
  const opening = ++openings;
  try {
    const wanted = choose(hash);
    /** @type {{text?: string, analysis?: Analysis, message?: (Node | string)[]}} */
    const own = wanted?.text ? await (await extras()).vet(wanted.text) : {};
    const choice = own.text ? { level: "", text: own.text } : wanted?.level ? wanted : todays();
    const text = own.text ?? (await textOf(game, choice));
    if (opening !== openings) return;

    table?.session.tick(false);
    const session = new Session(choice, text);
    session.analysis = own.analysis;
    if (session.result && hash.endsWith("&again")) session.replay();
    const guide = wanted ? { message: own.message } : telling("no_such_puzzle");
    table = { session, board: new Board(part("board"), session.puzzle), guide };
    rememberOpened(choice);
    drawHeading(session);
    refresh();
    announce("opened", choice);
    loadSolver(table).then(refresh);
  } catch (error) {
    if (opening === openings) throw error;
  } finally {
    if (opening === openings) nameInAddress();
  }
}

/** @type {(table: Table) => Promise<Ask | undefined>} */
async function loadSolver(table) {
  const { session } = table;
  const ask = await loadWasm("play").catch(() => undefined);
  session.analysis ??= ask?.("analyse", session.puzzle.text) ?? undefined;
  table.lacksSolver = !ask || !session.analysis?.solution;
  return table.lacksSolver ? undefined : ask;
}

/** @type {(command: string, digit: number) => Promise<void>} */
async function act(command, digit) {
  if (command === "retry") return tryAgain();
  const acting = table;
  if (!acting || !isAvailable(command, acting)) return;

  if (command in EDITS) {
    await perform(command, acting, () => EDITS[command](acting, digit));
  } else if (command in OTHERS) {
    await perform(command, acting, () => OTHERS[command](acting));
  } else if (command in AIDS) {
    await attend(async () => {
      const ask = await loadSolver(acting);
      await perform(command, acting, () => ask && AIDS[command](acting, ask));
    });
  } else {
    await attend(async () => {
      const loaded = await extras();
      await perform(command, acting, () => loaded.act(command, acting));
    });
  }

  // Some buttons are a long way below the message that answers them.
  if (["link", "reveal", "rewind", "restart"].includes(command))
    part("reason").scrollIntoView({ block: "nearest" });
  if (acting.isOpenedOut || acting.showsCombinations)
    await attend(async () => (await extras()).addWorking(acting).then(refresh));
}

/** @type {(command: string, acting: Table, action: () => unknown) => Promise<void>} */
async function perform(command, acting, action) {
  // The player may have moved on while something loaded.
  if (table !== acting || !isAvailable(command, acting)) return;
  const { session, guide } = acting;
  const wasSolved = !!session.result;
  if (command !== "tap" && command !== "more") acting.aside = undefined;
  tick();
  const outcome = action();
  if (outcome instanceof Promise) await outcome;
  if (!wasSolved && session.result) {
    acting.guide = {};
    announce("solved", session.choice);
  }
  if (acting.guide !== guide) acting.isOpenedOut = !!acting.guide.step && acting.opensSteps;
  refresh();
}

async function tryAgain() {
  await attendant.tryAgain();
  await attend(async () => table && loadSolver(table).then(refresh));
}

/** The panels that the player has scrolled to or opened. @type {Set<HTMLElement>} */
const panels = new Set();
/** What the panels depended on when they were last drawn. @type {unknown[]} */
let drawnFor = [];

/** @param {Table} table */
function keepPanelsUp(table) {
  const { session } = table;
  const basis = [
    session,
    session.analysis,
    table.lacksSolver,
    !!session.result,
    isBegun(session.save),
    today(game),
    panels.size,
  ];
  if (basis.every((value, index) => value === drawnFor[index])) return;
  drawnFor = basis;
  if (panels.size || session.result) attend(async () => (await extras()).drawPanels(panels, table, catchUp));
}

/** Shows what has changed in storage, as when another tab has made a move. */
function catchUp() {
  if (!table) return;
  const { session } = table;
  const marks = () => `${session.digits} ${LAYERS.map((layer) => session.save[layer])}`;
  const before = marks();
  tick();
  session.sync();
  if (marks() !== before && !table.guide.isWalkthrough) table.guide = {};
  if (session.isDisplaced) attend(() => open(linkTo(session.choice)));
  drawnFor = [];
  refresh();
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (target === part("board")) isBoardInView = isIntersecting;
    else if (isIntersecting) {
      panels.add(/** @type {HTMLElement} */ (target));
      watcher.unobserve(target);
    }
  }
  refresh();
});
for (const watched of [part("board"), ...document.querySelectorAll("[data-panel]")]) watcher.observe(watched);

listen({ board: () => table?.board, act, addsToSelection: () => !!table?.selectsSeveral });
setInterval(() => {
  if (!table) return;
  tick();
  drawClock(table);
  keepPanelsUp(table);
}, 250);
document.addEventListener("visibilitychange", () => (document.hidden ? tick() : catchUp()));
addEventListener("pagehide", () => table?.session.tick(false));
addEventListener("storage", catchUp);
addEventListener("hashchange", ({ newURL }) => {
  const { hash } = new URL(newURL);
  // Any other fragment is an anchor in the prose, which the browser has already gone to.
  if (!hash || hash.includes("=")) attend(() => open(hash));
  else nameInAddress();
});

part("notice").remove();
// It is needed soon, and can arrive while the puzzle does.
loadWasm("play").catch(() => undefined);
const { hash } = location;
attend(() => open(hash));
