// The game page: opens the puzzle that the address names, and passes commands to it.

/** @import {Act, Choice} from "../types.js" */
/** @import {Scene} from "./screen.js" */
import { Board } from "./board.js";
import { dropBookmark, leaveBookmark, readBookmark } from "./bookmark.js";
import { choose, linkTo, rememberOpened, textOf, todays } from "./catalogue.js";
import { AIDS, EDITS, OTHERS, isAvailable } from "./commands.js";
import { today } from "./days.js";
import { shouldReload } from "./deployment.js";
import { pressHint, telling } from "./guide.js";
import { listen } from "./input.js";
import { LAYER_NAMES } from "./layers.js";
import { watchOverflow } from "./message.js";
import { game, part } from "./page.js";
import { draw, drawClock, drawHeading } from "./screen.js";
import { Session } from "./session.js";
import { loadWasm, solve } from "./solver.js";
import { isBegun, settings } from "./storage.js";
import { Attendant } from "./waiting.js";

/** @type {Scene | undefined} */
let scene;
let isBoardInView = true;
let dayDrawn = "";
/** Counts openings, so that a slow one does not replace a later one. */
let openings = 0;
/** What the message says before there is a scene. @type {Scene["delay"]} */
let earlyRemark;

export const sessionOnShow = () => scene?.session;

const attendant = new Attendant(
  (remark) => {
    if (scene) {
      scene.delay = remark;
      refresh();
    } else {
      earlyRemark = remark;
      part("status").replaceChildren(...(remark ?? []));
    }
  },
  () => (scene ? scene.delay : earlyRemark),
);
const extras = () => attendant.extras();
const aids = () => attendant.loadExtra(() => import("../extras/aids.js"));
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
  if (!scene) return;
  tick();
  dayDrawn = today(game);
  draw(scene);
  keepPanelsUp(scene);
  const { corners, noteColours, colours, savedWriting } = scene.session.save;
  const needsToolkit =
    settings().showTools || [corners, noteColours, colours, savedWriting].flat().some(Boolean);
  if (needsToolkit && !scene.hasAskedForToolkit) equip(scene);
}

/** @type {(scene: Scene, isPressed?: boolean) => Promise<void>} */
function equip(scene, isPressed) {
  scene.hasAskedForToolkit = true;
  return attend(async () => {
    const { attach } = await attendant.loadExtra(() => import("../extras/tools/toolkit.js"));
    await attach(scene, act, isPressed);
    refresh();
  });
}

function tick() {
  scene?.session.tick(isBoardInView && !document.hidden && !scene.guide.isWalkthrough);
}

/** The address always names the puzzle on show. */
function nameInAddress() {
  if (scene) history.replaceState(history.state, "", linkTo(scene.session.choice));
}

/** @param {string} hash */
async function openPuzzle(hash) {
  const opening = ++openings;
  const isLatest = () => opening === openings;
  try {
    // Between two puzzles, a new version of the site interrupts nothing.
    if (scene && (await shouldReload()) && isLatest()) return leavePage(() => location.reload());
    const wanted = choose(hash);
    const own = wanted?.text ? await (await extras()).examineLink(wanted.text, hash) : {};
    const { elsewhere } = own;
    if (elsewhere && isLatest()) return leavePage(() => location.replace(elsewhere));
    let choice = wanted?.level ? wanted : todays();
    if (own.text) choice = { level: "", text: own.text };
    const text = own.text ?? (await textOf(game, choice));
    const bringsMore = own.text || (choice === wanted && (/&(progress|game)\b/.test(hash) || readBookmark()));
    const arrive = bringsMore && (await extras()).arrive;
    if (!isLatest()) return;

    scene?.session.tick(false);
    const session = new Session(choice, text);
    session.analysis = own.analysis;
    if (session.result && hash.endsWith("&again")) session.replay();
    const guide = wanted ? { message: own.message } : telling("no_such_puzzle");
    scene = { session, board: new Board(part("board"), session.puzzle), guide };
    if (arrive) arrive(hash, scene, act, catchUp).then(refresh);
    rememberOpened(choice);
    drawHeading(session);
    refresh();
    announce("opened", choice);
    loadSolver(scene).then(refresh);
  } catch (error) {
    if (isLatest()) throw error;
  } finally {
    if (isLatest()) nameInAddress();
  }
}

/**
 * The next page takes over the opening, and needs the address as it is.
 * @param {() => void} go
 */
function leavePage(go) {
  openings++;
  go();
}

/** @param {Scene} scene */
async function loadSolver(scene) {
  const { session } = scene;
  try {
    // A pasted puzzle comes with its analysis, but hints still need the module.
    await loadWasm(game.id);
    session.analysis ??= await solve(session.puzzle);
    if (!session.analysis?.grade) await addUpper(scene);
    scene.lacksSolver = !session.analysis;
  } catch {
    scene.lacksSolver = true;
  }
}

/** @param {Scene} scene */
async function addUpper(scene) {
  const { addUpperLadder } = await attendant.loadExtra(() => import("../extras/upper/page.js"));
  await addUpperLadder(scene, refresh);
}

/** The solver's answers take time, and a second press of Hint must find what the first one left. */
let lastAid = Promise.resolve();

/** @param {() => Promise<void>} aid */
function inTurn(aid) {
  lastAid = lastAid.then(aid, aid);
  return lastAid;
}

/** @type {Act} */
async function act(command, digit) {
  if (command === "retry") return tryAgain();
  const acting = scene;
  if (!acting || !isAvailable(command, acting)) return;

  const tool = acting.toolkit?.find(command);
  if (tool) {
    await perform(command, acting, () => tool(digit));
  } else if (command === "tools") {
    await equip(acting, true);
  } else if (command in EDITS) {
    await perform(command, acting, () => EDITS[command](acting, digit));
  } else if (command in OTHERS) {
    await perform(command, acting, () => OTHERS[command](acting));
  } else if (AIDS.includes(command)) {
    await attend(async () => {
      await loadSolver(acting);
      await inTurn(async () => {
        const aid =
          command === "hint"
            ? () => pressHint(acting, () => addUpper(acting))
            : (await aids()).COMMANDS[command];
        await perform(command, acting, () => acting.lacksSolver || aid(acting));
      });
    });
  } else {
    await attend(async () => {
      if (command === "walkthrough") await loadSolver(acting);
      const loaded = await extras();
      await perform(command, acting, () => loaded.act(command, acting, digit));
    });
  }

  // Some buttons are a long way below the message that answers them.
  if (["link", "reveal", "rewind", "restart"].includes(command))
    part("reason").scrollIntoView({ block: "nearest" });
  await keepWorkingUp(acting);
}

/** @param {Scene} shown */
async function keepWorkingUp(shown) {
  if (shown.isOpenedOut || shown.showsCombinations)
    await attend(async () => (await extras()).addWorking(shown).then(refresh));
}

/** @type {(command: string, acting: Scene, action: () => unknown) => Promise<void>} */
async function perform(command, acting, action) {
  // The player may have moved on while something loaded.
  if (scene !== acting || !isAvailable(command, acting)) return;
  const { session, guide } = acting;
  const wasSolved = !!session.result;
  if (command !== "tap" && command !== "more") acting.aside = acting.delay = undefined;
  tick();
  const outcome = action();
  if (outcome instanceof Promise) await outcome;
  if (!wasSolved && session.result) {
    acting.guide = {};
    announce("solved", session.choice);
  }
  if (acting.guide !== guide) {
    acting.isOpenedOut = !!acting.guide.step && acting.opensSteps;
    dropBookmark();
  }
  refresh();
}

async function tryAgain() {
  await attendant.tryAgain();
  await attend(async () => scene && loadSolver(scene).then(refresh));
}

/** The panels that the player has scrolled to or opened. @type {Set<HTMLElement>} */
const panels = new Set();
/** What the panels depended on when they were last drawn. @type {unknown[]} */
let drawnFor = [];

/** @param {Scene} scene */
function keepPanelsUp(scene) {
  const { session } = scene;
  const basis = [
    session,
    session.analysis,
    scene.lacksSolver,
    !!session.result,
    isBegun(session.save),
    dayDrawn,
    panels.size,
  ];
  if (basis.every((value, index) => value === drawnFor[index])) return;
  drawnFor = basis;
  if (panels.size || session.result) attend(async () => (await extras()).drawPanels(panels, scene, catchUp));
}

/** Shows what has changed in storage, as when another tab has made a move. */
function catchUp() {
  if (!scene) return;
  const { session } = scene;
  const board = () => `${session.digits} ${LAYER_NAMES.map((name) => session.save[name])}`;
  const before = board();
  tick();
  session.sync();
  if (board() !== before && !scene.guide.isWalkthrough) scene.guide = {};
  if (session.isDisplaced) attend(() => openPuzzle(linkTo(session.choice)));
  drawnFor = [];
  refresh();
  keepWorkingUp(scene);
}

function watchScrolling() {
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
  for (const watched of [part("board"), ...document.querySelectorAll("[data-panel]")])
    watcher.observe(watched);
}

function startGamePage() {
  part("notice").remove();
  const { hash } = location;
  attend(() => openPuzzle(hash));
  // It is needed soon, and can arrive while the puzzle does.
  loadWasm(game.id).catch(() => undefined);

  watchScrolling();
  watchOverflow();
  listen({ board: () => scene?.board, act, addsToSelection: () => !!scene?.selectsSeveral });
  setInterval(() => {
    if (!scene) return;
    tick();
    drawClock(scene);
    // Midnight brings a new daily.
    if (today(game) !== dayDrawn) refresh();
  }, 250);
  document.addEventListener("visibilitychange", () => (document.hidden ? tick() : catchUp()));
  addEventListener("pagehide", () => scene?.session.tick(false));
  addEventListener("storage", catchUp);
  document.addEventListener("click", ({ target }) => {
    if (scene && /** @type {Element} */ (target).closest("a")) leaveBookmark(scene);
  });
  addEventListener("hashchange", ({ newURL }) => {
    const { hash } = new URL(newURL);
    // Any other fragment is an anchor in the prose, which the browser has already gone to.
    if (!hash || hash.includes("=")) attend(() => openPuzzle(hash));
    else nameInAddress();
  });
}

// Other pages import this file too, once the build has joined the modules of `play/` to it.
if (document.querySelector("script[src$='js/play/main.js']")) startGamePage();
