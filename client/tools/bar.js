// The tools' controls: a strip of modes above the keys, and the colours that two of those need.

/** @import {Toolkit} from "./toolkit.js" */
import { range } from "../board/digits.js";
import { COLOUR_COUNT } from "../board/layers.js";
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { element, html, part, set } from "../site/dom.js";
import { highlightOf } from "./view.js";

const CELL = '<path d="M2.5 2.5h19v19h-19z"/>';
/** @param {string} places Such as "7,7 17,7". */
const dots = (places) =>
  places.replace(/([\d.]+),([\d.]+)/g, '<circle class="solid" cx="$1" cy="$2" r="1.5"/>');

/** By the key of each button's name. @type {Record<string, string>} */
const SAMPLES = {
  digit: `${CELL}<path stroke-width="2.4" d="M15 6.5H10l-.7 4.5a3.4 3.4 0 1 1-.3 5.5"/>`,
  notes: CELL + dots("7,7 12,7 17,7 7,12 12,12 17,12 7,17 12,17 17,17"),
  centre: CELL + dots("8,12 12,12 16,12"),
  corner: CELL + dots("6.5,6.5 17.5,6.5 6.5,17.5 17.5,17.5"),
  colour: '<path class="solid" d="M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z"/>',
  note_colour: `<circle cx="12" cy="12" r="8"/><path d="m10 9.5 2.5-2v9"/>`,
  highlight: '<circle cx="10" cy="10" r="7"/><path d="m15 15 6 6"/>',
};

/** @param {string} name */
function modeButton(name) {
  const sample = element("span", { class: "sample" });
  sample.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true">${SAMPLES[name]}</svg>`;
  const label = element("span", {}, say(`tools.${name}`));
  return element("button", { class: "tool", "data-command": `mode_${name}` }, sample, label);
}

/** @type {(command: string, key: string, sample: string) => HTMLElement[]} */
const colourButtons = (command, key, sample) =>
  range(COLOUR_COUNT).map((index) => {
    const colour = index + 1;
    const label = `${colour}, ${say(`tools.${key}_${colour}`)}`;
    const shown = element("span", { class: sample, "data-colour": colour }, `${colour}`);
    return element("button", { "data-command": command, "data-digit": colour, "aria-label": label }, shown);
  });

/** @type {(classes: string, buttons: HTMLElement[]) => HTMLElement} */
const colours = (classes, buttons) =>
  element("div", { class: classes, role: "group", "aria-label": say("tools.palette") }, ...buttons);

export class Bar {
  #modes = Object.fromEntries(Object.keys(SAMPLES).map((name) => [name, modeButton(name)]));
  #badges = colours("badges", colourButtons("pick_colour", "note_colour", "badge"));

  constructor() {
    set(part("modes"), { role: "group", "aria-label": say("tools.bar") });
    part("modes").append(...Object.values(this.#modes));
    part("pad").after(colours("pad palette", colourButtons("pad", "colour", "swatch")));
    part("erase").after(this.#badges);
  }

  /** @param {Toolkit} toolkit */
  draw({ scene, modeName: mode, colour, hasSavepoint }) {
    const { showTools, centreNotes } = settings();
    const { digit, pairs } = highlightOf(scene.session);
    set(html, { "data-show-tools": showTools });
    set(part("table"), { "data-pen": showTools ? mode : undefined });

    const pressed = mode === "notes" && centreNotes ? "centre" : mode;
    for (const [name, button] of Object.entries(this.#modes))
      set(button, { "aria-pressed": name === pressed });
    [...this.#badges.children].forEach((button, index) =>
      set(button, { "aria-pressed": index + 1 === colour }),
    );
    if (mode === "highlight")
      [...part("pad").children].forEach((button, index) =>
        set(button, { "aria-pressed": index + 1 === digit }),
      );
    set(this.#modes.highlight, { "data-holds": digit || undefined });
    set(part("drawer"), { "data-holds": hasSavepoint || pairs || undefined });
  }
}
