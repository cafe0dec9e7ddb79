// The tools' controls. They borrow room from the message and the pad, so that nothing else moves.

/** @import {Toolkit} from "./toolkit.js" */
import { range } from "../board/digits.js";
import { COLOUR_COUNT } from "../board/layers.js";
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { game } from "../site/data.js";
import { element, html, part, set } from "../site/dom.js";
import { MODE_NAMES } from "./modes.js";
import { hasSavepoint } from "./savepoint.js";
import { highlightOf } from "./view.js";

const FRAME = "M3 3h18v18H3z";
/** By the key of each button's name. @type {Record<string, string>} */
const ICONS = {
  digit: `${FRAME}M10 9l3-2v10`,
  notes: `${FRAME}M8 12h.1M12 12h.1M16 12h.1`,
  corner: `${FRAME}M7 7h.1M17 7h.1M7 17h.1M17 17h.1`,
  colour: `${FRAME}M3 12l9-9M3 21 21 3M12 21l9-9`,
  note_colour: `${FRAME}M10 6.5a3.5 3.5 0 1 0 .1 0M10 10h.1M17 17h.1`,
  highlight: "M10 3a7 7 0 1 0 .1 0M15 15l6 6",
  pairs: "M3 8V3h5m8 0h5v5m0 8v5h-5m-8 0H3v-5M9 9c1-3 6-2 6 1 0 2-4 4-6 7h6",
  save: "M6 21V4h13l-3 4 3 4H6",
  return: "M4 21V4h9l-2 3 2 3H4m17 0v3a4 4 0 0 1-4 4H9l3-3m0 6-3-3",
  drawer: "M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0",
};

/** @type {(command: string, key: string) => HTMLElement} */
function iconButton(command, key) {
  const made = element("button", { "data-command": command }, element("span"));
  made.insertAdjacentHTML(
    "afterbegin",
    `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[key]}"/></svg>`,
  );
  name(made, say(`tools.${key}`));
  return made;
}

/** @type {(button: HTMLElement, text: string) => void} */
function name(button, text) {
  if (button.title === text) return;
  set(button, { title: text, "aria-label": text });
  button.lastElementChild?.replaceChildren(text);
}

/** @type {(command: string, text: string) => HTMLElement} */
const textButton = (command, text) => element("button", { "data-command": command }, text);

/** @type {(command: string, key: string, sample: string) => HTMLElement[]} */
const colourButtons = (command, key, sample) =>
  range(COLOUR_COUNT).map((index) => {
    const colour = index + 1;
    const label = `${colour}, ${say(`tools.${key}_${colour}`)}`;
    const shown = element("span", { class: sample, "data-colour": colour }, `${colour}`);
    return element("button", { "data-command": command, "data-digit": colour, "aria-label": label }, shown);
  });

/** @type {(classes: string, key: string, buttons: HTMLElement[]) => HTMLElement} */
const group = (classes, key, buttons) =>
  element("div", { class: classes, role: "group", "aria-label": say(`tools.${key}`) }, ...buttons);

export class Bar {
  #modes = Object.fromEntries(MODE_NAMES.map((mode) => [mode, iconButton(`mode_${mode}`, mode)]));
  #pairs = iconButton("pairs", "pairs");
  #save = iconButton("save", "save");
  #opener = iconButton("drawer", "drawer");
  #layout = textButton("layout", say("tools.layout"));
  #copyCells = textButton("copy_cells", "");
  #row = group("toolkit-row", "bar", [
    ...Object.values(this.#modes),
    this.#pairs,
    this.#save,
    iconButton("return", "return"),
    this.#opener,
  ]);
  #badges = group("badges", "palette", colourButtons("pick_colour", "note_colour", "badge"));
  #palette = group("pad palette", "palette", colourButtons("pad", "colour", "swatch"));
  /** Other programs could make nothing of a grid without its cages. */
  #plainCopies = game.hasCages
    ? []
    : [this.#copyCells, textButton("copy_candidates", say("position.copy_candidates"))];
  #drawer = group("drawer", "drawer", [
    textButton("select_all", say("tools.select_all")),
    textButton("clear_colours", say("tools.clear_colours")),
    textButton("drop", say("tools.drop")),
    ...this.#plainCopies,
    textButton("copy_progress", say("position.copy_progress")),
    this.#layout,
    textButton("tools", say("tools.hide")),
  ]);

  constructor() {
    part("status")
      .closest(".message")
      ?.append(element("div", { class: "toolkit" }, this.#badges, this.#row));
    part("pad").after(this.#palette, this.#drawer);
  }

  /** @param {Toolkit} toolkit */
  draw({ scene, modeName: mode, colour, isDrawerOpen }) {
    const { session, guide, guideAtLook, isOpenedOut } = scene;
    const { showTools, centreNotes } = settings();
    // An explanation has the whole message, until the player turns back to the board.
    const givesWay = isOpenedOut || (guide.step && guide !== guideAtLook);
    const isInUse = showTools && !session.result && !guide.isWalkthrough;
    const isShown = isInUse && !givesWay;
    const hadFocus = this.#drawer.contains(document.activeElement);
    set(html, { "data-show-tools": showTools });
    set(part("table"), {
      "data-toolkit": isShown ? "" : undefined,
      "data-pen": isInUse ? mode : undefined,
      "data-drawer": isShown && isDrawerOpen ? "" : undefined,
    });
    if (hadFocus && !isDrawerOpen) (isShown ? this.#opener : part("tools")).focus({ preventScroll: true });

    const { digit, pairs } = highlightOf(session);
    for (const [each, button] of Object.entries(this.#modes)) set(button, { "aria-pressed": each === mode });
    [...this.#badges.children].forEach((button, index) =>
      set(button, { "aria-pressed": index + 1 === colour }),
    );
    if (mode === "highlight")
      [...part("pad").children].forEach((button, index) =>
        set(button, { "aria-pressed": index + 1 === digit }),
      );
    name(this.#modes.notes, say(centreNotes ? "tools.centre" : "tools.notes"));
    set(this.#modes.highlight, { "data-holds": digit || undefined });
    set(this.#save, { "data-holds": hasSavepoint(session.save) ? "✓" : undefined });
    set(this.#pairs, { "aria-pressed": pairs });
    set(this.#opener, { "aria-expanded": isDrawerOpen });
    set(this.#layout, { "aria-pressed": centreNotes });
    set(part("tools"), { "aria-pressed": showTools });
    const copyCells = say("position.copy_cells", { count: session.puzzle.givens.length });
    if (this.#copyCells.textContent !== copyCells) this.#copyCells.textContent = copyCells;
  }
}
