// What the game page loads on demand.

/** @import {Choice} from "../types.js" */
/** @import {Scene} from "../play/screen.js" */
import { idOf, levelOf, linkTo, numberedInTurn, rotation } from "../play/catalogue.js";
import { copy } from "../play/commands.js";
import { today, writeTime } from "../play/days.js";
import { game, home, part, say } from "../play/page.js";
import { hardest, hasWorking } from "../play/sentence.js";
import { readResult } from "../play/storage.js";
import { crossOff, showCombinations } from "./combinations/page.js";
import { PANELS, drawFinish } from "./panels.js";
import { allSteps } from "./questions.js";
import { numbersSolvedAsDailies } from "./record.js";
import { loadStyles } from "./styles.js";
import { askToKeepStorage, trimOldGames } from "./upkeep.js";
import { walkthrough } from "./walkthrough.js";
import { workingOf } from "./working.js";

export { arrive, examineLink } from "./arrival.js";

/** @type {Record<string, (scene: Scene, digit: number) => unknown>} */
const COMMANDS = {
  cross: crossOff,
  async walkthrough(scene) {
    const { session, upper } = scene;
    const focusPager = () => requestAnimationFrame(() => part("next").focus());
    if (upper) await upper.walkthrough(focusPager);
    else {
      scene.guide = walkthrough(session, (await allSteps(session.puzzle))?.steps ?? []);
      focusPager();
    }
    scrollTo(0, 0);
  },
  hardest(scene) {
    const { pages } = scene.guide;
    if (pages) scene.guide = pages.turn(hardest(pages.steps));
  },
  close(scene) {
    scene.guide = {};
    scene.board.cells[scene.board.cursor].focus();
  },
  async new({ session }) {
    const [next] = await gridsInTurn(session.choice);
    if (next) location.hash = `${linkTo(next)}&again`;
  },
  async another(scene) {
    const next = (await gridsInTurn(scene.session.choice)).find((choice) => !readResult(game, idOf(choice)));
    if (next) location.hash = linkTo(next);
    else scene.aside = [say("record.all_solved")];
  },
  pick() {
    const archive = /** @type {HTMLDetailsElement} */ (part("archive"));
    archive.open = true;
    archive.querySelector("summary")?.focus();
    archive.scrollIntoView();
  },
  async share(scene) {
    const { result } = scene.session;
    const values = { puzzle: part("caption").textContent ?? "", time: writeTime(result?.seconds ?? 0) };
    const words = say(result?.assisted ? "record.result_assisted" : "record.result", values);
    const text = `${words}\n${home}${game.id}/${linkTo(scene.session.choice)}`;
    // People expect the device's share sheet on a touch screen. It rejects when they close it.
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      navigator.share({ text }).catch(() => undefined);
    else scene.aside = [await copy(text)];
  },
};

/** @type {(command: string, scene: Scene, digit: number) => unknown} */
export const act = (command, scene, digit) => COMMANDS[command](scene, digit);

/**
 * The numbered puzzles to offer after this one, less the grids that are today's daily or were solved as one.
 * @param {Choice} choice
 */
async function gridsInTurn(choice) {
  const level = levelOf(choice.level) ?? game.levels[0];
  const taken = await numbersSolvedAsDailies(game, level);
  if (!level.practice) taken.add((await rotation(game, level.id))(today(game)));
  return numberedInTurn(level.id).filter(({ number = 0 }) => !taken.has(number));
}

/**
 * Adds what the player has asked to see: a step's working, or the selected cage's combinations.
 * @param {Scene} scene
 */
export async function addWorking(scene) {
  const { guide, session } = scene;
  if (guide.step && hasWorking(guide.step) && scene.isOpenedOut) {
    guide.working ??= await workingOf(guide.step, session.puzzle);
  } else if (scene.showsCombinations && !guide.message && !session.result) {
    await showCombinations(scene);
  }
}

/** @type {(panels: Set<HTMLElement>, scene: Scene, redraw: () => void) => Promise<unknown>} */
export async function drawPanels(panels, scene, redraw) {
  if (scene.session.result) {
    trimOldGames();
    askToKeepStorage();
  }
  await loadStyles("panels");
  const drawn = [...panels].map((panel) => PANELS[panel.dataset.panel ?? ""](panel, scene, redraw));
  return Promise.all([drawFinish(scene), ...drawn]);
}
