// The game page: opens the puzzle that the address names, and keeps it drawn as time passes and storage changes.

/** @import {CombinationList} from "../combinations/list.js" */
/** @import {Bar} from "../tools/bar.js" */
/** @import {Choice, Words} from "../types.js" */
/** @import {Opening} from "./opening.js" */
/** @import * as Outputs from "./outputs.js" */
/** @import {RuleGuide} from "./rule-guide.js" */
/** @import {Scene} from "./scene.js" */
import { Board } from "../board/board.js";
import { listen } from "../board/input.js";
import { LAYER_NAMES } from "../board/layers.js";
import { leaveBookmark } from "../hints/bookmark.js";
import { rememberPuzzle } from "../lessons/last-puzzle.js";
import { shouldReload } from "../offline/deployment.js";
import { settings } from "../record/settings.js";
import { game } from "../site/data.js";
import { part } from "../site/dom.js";
import { importInTime, importWithWords } from "../site/on-demand.js";
import { loadSolver } from "../solver/loading.js";
import { linkTo, rememberOpened } from "./catalogue.js";
import { today } from "./days.js";
import { dispatch, updateDetails } from "./dispatch.js";
import { DownloadStatus } from "./download-status.js";
import { announce } from "./events.js";
import { Message } from "./message.js";
import { findOpening } from "./opening.js";
import { PanelWatcher } from "./panel-watcher.js";
import { draw, drawClock, drawHeading } from "./screen.js";
import { Session } from "./session.js";

const CLOCK_MS = 250;

export class GamePage {
  /** That of the puzzle on show. @type {Scene | undefined} */
  scene;
  downloads = new DownloadStatus(() => this.refresh());
  message = new Message();
  /** @type {Bar | undefined} */
  toolBar;
  /** @type {CombinationList | undefined} */
  combinationList;
  /** In a game that has rules. @type {RuleGuide | undefined} */
  ruleGuide;
  /** They come with the menu. @type {typeof Outputs | undefined} */
  outputs;
  /** What a frame adds before and after a game. @type {((onShow: Choice) => Words[]) | undefined} */
  frameNotices;
  /** In a page with several games, whether the player is at another. */
  isSetAside = false;
  #panels = new PanelWatcher(() => this.refresh());
  #isBoardInView = true;
  #dayDrawn = "";
  /** The latest opening. A later one aborts it, so that a slow one does not replace that. */
  #opening = new AbortController();
  #lastInTurn = Promise.resolve();

  start() {
    part("notice").remove();
    this.#open(location.hash);

    this.message.watchOverflow();
    new IntersectionObserver((entries) => {
      this.#isBoardInView = entries[entries.length - 1].isIntersecting;
      this.refresh();
    }).observe(part("board"));
    listen({
      board: () => this.scene?.board,
      act: (command, digit) => this.scene && dispatch(this.scene, command, digit),
      addsToSelection: () => !!this.scene?.selectsSeveral,
    });
    setInterval(() => this.#keepTime(), CLOCK_MS);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.tick() : this.catchUp()));
    addEventListener("pagehide", () => this.scene?.session.tick(false));
    addEventListener("storage", () => this.catchUp());
    document.addEventListener("click", ({ target }) => {
      if (this.scene && /** @type {Element} */ (target).closest("a")) leaveBookmark(this.scene);
    });
    addEventListener("hashchange", ({ newURL }) => {
      const { hash } = new URL(newURL);
      // Any other fragment is an anchor in the prose, which the browser has already gone to.
      if (!hash || hash.includes("=")) this.#open(hash);
      else this.#nameInAddress();
    });
  }

  refresh() {
    const { scene } = this;
    if (!scene) return part("status").replaceChildren(...(this.downloads.remark ?? []));
    this.tick();
    this.#dayDrawn = today(game);
    draw(scene);
    this.#panels.update(scene);
    const { corners, noteColours, colours, savedWriting } = scene.session.save;
    const usesTools =
      settings().showTools || [corners, noteColours, colours, savedWriting].flat().some(Boolean);
    if (usesTools && !scene.hasAskedForToolkit) this.addToolkit(scene);
  }

  tick() {
    const isWatched = this.#isBoardInView && !document.hidden && !this.isSetAside;
    this.scene?.session.tick(isWatched && !this.scene.guide.isWalkthrough);
  }

  /** Shows what has changed in storage, as when another tab has made a move. */
  catchUp() {
    const { scene } = this;
    if (!scene) return;
    const { session } = scene;
    const position = () => `${session.digits} ${LAYER_NAMES.map((name) => session.save[name])}`;
    const before = position();
    this.tick();
    session.sync();
    if (position() !== before && !scene.guide.isWalkthrough) scene.guide = {};
    if (session.isDisplaced) this.#open(linkTo(session.choice));
    this.#panels.expire();
    this.refresh();
    updateDetails(scene);
  }

  /** @type {(scene: Scene, shows?: boolean) => Promise<void>} */
  addToolkit(scene, shows) {
    scene.hasAskedForToolkit = true;
    return this.downloads.follow(async () => {
      const { attachToolkit } = await importWithWords(() => import("../tools/toolkit.js"));
      await attachToolkit(scene, shows);
      this.refresh();
    });
  }

  /**
   * The solver's answers take time, and a second press of Hint must find what the first one left.
   * @param {() => Promise<void>} work
   */
  inTurn(work) {
    this.#lastInTurn = this.#lastInTurn.then(work, work);
    return this.#lastInTurn;
  }

  retrySolver() {
    return this.downloads.retry(async () => {
      if (this.scene) await loadSolver(this.scene);
      this.refresh();
    });
  }

  #keepTime() {
    if (!this.scene) return;
    this.tick();
    drawClock(this.scene);
    // Midnight brings a new daily.
    if (today(game) !== this.#dayDrawn) this.refresh();
  }

  /** @param {string} hash */
  #open(hash) {
    this.downloads.follow(async () => {
      this.#opening.abort();
      this.#opening = new AbortController();
      const { signal } = this.#opening;
      try {
        // Between two puzzles, a new version of the site interrupts nothing.
        if (this.scene && (await shouldReload()) && !signal.aborted) return location.reload();
        const [opening] = await Promise.all([
          findOpening(hash, signal),
          game.hasRules && this.#addRuleGuide(),
        ]);
        if (signal.aborted) return;
        if (opening instanceof URL) location.replace(opening);
        else if (opening) this.#show(opening, hash);
        else if (this.scene) this.#nameInAddress();
        else this.#open("");
      } catch (error) {
        // The offline copy may lack the puzzle, and the host has only the latest version's files.
        const isOutdated = !signal.aborted && (await shouldReload(true));
        if (signal.aborted) return;
        if (isOutdated) return location.reload();
        this.#nameInAddress();
        throw error;
      }
    });
  }

  async #addRuleGuide() {
    const { RuleGuide } = await importInTime(() => import("./rule-guide.js"));
    this.ruleGuide ??= new RuleGuide();
  }

  /** @type {(opening: Opening, hash: string) => void} */
  #show({ choice, text, guide, analysis, effort = analysis?.effort, arrive }, hash) {
    this.scene?.session.tick(false);
    const session = new Session(choice, text, effort);
    session.analysis = analysis;
    const scene = {
      page: this,
      session,
      board: new Board(part("board"), session.puzzle),
      guide,
      mode: "digit",
    };
    this.scene = scene;
    this.ruleGuide?.show(scene);
    part("finish").replaceChildren();
    this.downloads.remark = undefined;
    arrive?.(hash, scene).then(() => this.refresh());
    rememberOpened(choice);
    rememberPuzzle(linkTo(choice));
    drawHeading(session);
    this.refresh();
    announce("opened", choice);
    this.#nameInAddress();
    loadSolver(scene).then(() => this.refresh());
  }

  /** The address always names the puzzle on show. */
  #nameInAddress() {
    if (this.scene) history.replaceState(history.state, "", linkTo(this.scene.session.choice));
  }
}
