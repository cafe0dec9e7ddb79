// Copying and printing the game.

/** @import {Scene} from "./scene.js" */
import { candidateGrid, cellsText } from "../board/position.js";
import { progressLink } from "../links/progress.js";
import { copy } from "../site/clipboard.js";
import { part } from "../site/dom.js";

/** @type {(scene: Scene, text: string) => Promise<void>} */
async function copyAndSay(scene, text) {
  scene.aside = [await copy(text)];
}

/** @param {Scene} scene */
export const copyLink = (scene) => copyAndSay(scene, location.href);

/** @param {Scene} scene */
export const copyCells = (scene) => copyAndSay(scene, cellsText(scene.session.save));

/** @param {Scene} scene */
export const copyCandidates = (scene) =>
  copyAndSay(scene, candidateGrid(scene.session.puzzle, scene.session.save));

/** @param {Scene} scene */
export function copyProgress(scene) {
  const { puzzle, choice, save } = scene.session;
  return copyAndSay(scene, progressLink(puzzle, choice, save));
}

export function printGame() {
  part("table").removeAttribute("data-blank");
  print();
}

export function printBlank() {
  part("table").setAttribute("data-blank", "");
  addEventListener("afterprint", () => part("table").removeAttribute("data-blank"), { once: true });
  print();
}
