// The player's settings.

/** @import {Scene} from "./scene.js" */
import { say } from "../language/words.js";
import { THEMES, changeSettings, settings } from "../record/settings.js";
import { isFramed } from "../site/data.js";
import { element, html } from "../site/dom.js";
import { openDialog } from "./dialog.js";

/** Each checkbox's setting, and the key of its words. */
const SWITCHES = {
  showClock: "show_clock",
  markErrors: "mark_errors",
  tidyNotes: "tidy_notes",
  highlight: "highlight",
  digitFirst: "digit_first",
};

/** @param {Scene} scene */
export async function openSettings({ page }) {
  const form = element("div", { class: "settings" }, ...labelledControls());
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"));
  const propertyOf = (/** @type {HTMLInputElement} */ { type }) =>
    type === "checkbox" ? "checked" : "value";

  function draw() {
    /** @type {Record<string, unknown>} */
    const current = settings();
    if (!isFramed) html.dataset.theme = `${current.theme}`;
    for (const control of controls) Object.assign(control, { [propertyOf(control)]: current[control.name] });
  }
  for (const control of controls) {
    control.onchange = () => {
      changeSettings({ [control.name]: control[propertyOf(control)] });
      draw();
      page.catchUp();
    };
  }

  draw();
  const dialog = await openDialog(say("board.settings"), form);
  addEventListener("storage", draw);
  dialog.addEventListener("close", () => removeEventListener("storage", draw));
}

function labelledControls() {
  const switches = Object.entries(SWITCHES).map(([name, key]) =>
    element("label", {}, `${say(`board.${key}`)} `, element("input", { type: "checkbox", name })),
  );
  // In a frame, the article chooses the theme.
  if (isFramed) return switches;
  const themes = THEMES.map((theme) => element("option", { value: theme }, say(`board.theme_${theme}`)));
  return [
    element("label", {}, `${say("board.theme")} `, element("select", { name: "theme" }, ...themes)),
    ...switches,
  ];
}
