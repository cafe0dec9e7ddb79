// Carries out a command: loads what it needs, runs it, and brings the page up to date.

/** @import {Action} from "./commands.js" */
/** @import {Scene} from "./scene.js" */
import { dropBookmark } from "../hints/bookmark.js";
import { importWithWords } from "../site/on-demand.js";
import { loadSolver } from "../solver/loading.js";
import { COMMANDS, isAvailable } from "./commands.js";
import { announce } from "./events.js";

/**
 * Does what a button or key would.
 * @type {(scene: Scene, name: string, digit?: number) => Promise<void>}
 */
export async function dispatch(scene, name, digit = 0) {
  if (!isAvailable(name, scene)) return;
  const { page } = scene;
  const { run, load, needsSolver, holdsUpHelp } = COMMANDS[name];
  const loadAndPerform = async () => perform(scene, name, load ? await importWithWords(load) : run, digit);

  if (needsSolver) {
    await page.downloads.follow(async () => {
      await loadSolver(scene);
      await page.inTurn(loadAndPerform);
    });
  } else if (holdsUpHelp) await page.downloads.follow(() => page.inTurn(loadAndPerform));
  else if (load) await page.downloads.follow(loadAndPerform);
  else await perform(scene, name, run, digit);

  await updateDetails(scene);
}

/** @type {(scene: Scene, name: string, action: Action | undefined, digit: number) => Promise<void>} */
async function perform(scene, name, action, digit) {
  const { page, session, guide } = scene;
  const { keepsAside, needsSolver } = COMMANDS[name];
  // The player may have moved on while something loaded.
  if (page.scene !== scene || !isAvailable(name, scene)) return;
  const wasSolved = !!session.result;
  if (!keepsAside) {
    scene.aside = undefined;
    page.downloads.remark = undefined;
  }
  page.tick();
  /** @type {unknown} */
  const outcome = needsSolver && scene.lacksSolver ? undefined : action?.(scene, digit);
  // A move is drawn before its event ends.
  if (outcome instanceof Promise) await outcome;
  scene.toolkit?.afterCommand();
  if (!wasSolved && session.result) {
    scene.guide = {};
    announce("solved", session.choice);
  }
  if (scene.guide !== guide) {
    scene.showsWorking = !!scene.guide.step && scene.wantsWorking;
    dropBookmark();
  }
  page.refresh();
}

/**
 * Adds what the player has asked to see: a step's working, or the selected cage's combinations.
 * @param {Scene} scene
 */
export async function updateDetails(scene) {
  if (!scene.showsWorking && !scene.showsCombinations) return;
  await scene.page.downloads.follow(async () => {
    const { addDetails } = await importWithWords(() => import("../hints/details.js"));
    await addDetails(scene);
    scene.page.refresh();
  });
}
