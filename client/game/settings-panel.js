// The panel of the player's settings.

import { say } from "../language/words.js";
import { THEMES, changeSettings, settings } from "../record/settings.js";
import { element, html } from "../site/dom.js";

/** Each checkbox's setting, and the key of its words. */
const SWITCHES = {
  showClock: "show_clock",
  markErrors: "mark_errors",
  tidyNotes: "tidy_notes",
  highlight: "highlight",
  digitFirst: "digit_first",
};

/** @type {(panel: HTMLElement, redraw: () => void) => void} */
export function drawSettings(panel, redraw) {
  if (!panel.children.length) panel.append(...labelledControls());
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (panel.querySelectorAll("[name]"));
  /** @type {Record<string, unknown>} */
  const current = settings();
  html.dataset.theme = `${current.theme}`;
  for (const control of controls) {
    const property = control.type === "checkbox" ? "checked" : "value";
    Object.assign(control, { [property]: current[control.name] });
    control.onchange = () => {
      changeSettings({ [control.name]: control[property] });
      redraw();
    };
  }
}

function labelledControls() {
  const themes = THEMES.map((theme) => element("option", { value: theme }, say(`board.theme_${theme}`)));
  const switches = Object.entries(SWITCHES).map(([name, key]) =>
    element("label", {}, element("input", { type: "checkbox", name }), ` ${say(`board.${key}`)}`),
  );
  return [
    element("label", {}, `${say("board.theme")} `, element("select", { name: "theme" }, ...themes)),
    ...switches,
  ];
}
