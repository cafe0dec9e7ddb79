// The menu: the commands that are not needed every few seconds. It lists only those that would do something.

/** @import {Scene} from "./scene.js" */
import { say } from "../language/words.js";
import { sudokuPadLink } from "../links/sudokupad.js";
import { settings } from "../record/settings.js";
import { game, home, isFramed } from "../site/data.js";
import { element } from "../site/dom.js";
import { levelOf, linkTo, titleOf } from "./catalogue.js";
import { isAvailable } from "./commands.js";
import { choices, commandButton, openDialog } from "./dialog.js";
import * as outputs from "./outputs.js";
import { newGameLink } from "./puzzle-link.js";

// It comes with its button, so that no move can be made while it loads.
export { restart } from "./restart.js";

/** @param {Scene} scene */
export function openMenu(scene) {
  const { choice, puzzle } = scene.session;
  scene.page.outputs = outputs;
  /** @param {Record<string, string>} labels By command. */
  const buttons = (labels) =>
    Object.entries(labels)
      .filter(([command]) => isAvailable(command, scene))
      .map(([command, label]) => commandButton(command, label));

  const aids = buttons({
    candidates: say("board.candidates"),
    reveal: say("board.reveal"),
    rewind: say("board.rewind"),
    walkthrough: say("board.walkthrough"),
    tools: say(settings().showTools ? "tools.hide" : "board.more_tools"),
    keys: say("board.keys"),
  });
  if (!choice.level && !choice.title && !isFramed && !game.hasRules) {
    const href = new URL(`your-puzzle/${linkTo(choice)}`, home);
    aids.push(
      element("a", { class: "button", href }, say(game.hasCages ? "board.edit_cages" : "board.edit_givens")),
    );
  }
  const copies = buttons({
    link: say("board.copy_link"),
    copy_progress: say("position.copy_progress"),
    copy_cells: say("position.copy_cells", { count: puzzle.givens.length }),
    copy_candidates: say("position.copy_candidates"),
    print: say("board.print"),
    print_blank: say("board.print_blank"),
  });
  const elsewhere = sudokuPadLink(puzzle, { ...choice, title: choice.title ?? titleOf(choice) });
  if (elsewhere) copies.push(elsewhere);
  const starts = buttons({ restart: say("board.restart") });
  if (!isFramed) starts.push(newGameLink(levelOf(choice.level) ?? game.levels[0]));
  return openDialog(say("board.menu"), ...[aids, copies, starts].map(choices), siteLinks());
}

/** A short screen hides the masthead. */
function siteLinks() {
  const masthead = document.querySelector(".masthead");
  if (!masthead || masthead.clientHeight) return "";
  const links = [...masthead.querySelectorAll("a")].map((link) => {
    const text = link.textContent?.trim() || link.querySelector("img")?.alt || "";
    return element("a", { href: link.href, lang: link.lang || undefined }, text);
  });
  return element("div", { class: "site-links" }, ...links);
}
