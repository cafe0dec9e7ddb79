// The tools' part of the Keys panel.

import { element, say } from "../../play/page.js";

/** @type {Record<string, string[]>} */
const KEYS_BY_WORDS = {
  key_space: [" "],
  key_modes: ["Z", "X", "C", "V", "B", "F"],
  key_colour: ["1–6"],
  key_pairs: ["T"],
  key_savepoint: ["S", "R"],
  key_select_all: ["Ctrl+A"],
};

/** @param {HTMLElement} panel */
export function listKeys(panel) {
  if (panel.querySelector("[data-tool-keys]")) return;
  const name = (/** @type {string} */ key) => element("kbd", {}, key === " " ? say("tools.space") : key);
  const rows = Object.entries(KEYS_BY_WORDS).flatMap(([words, keys]) => [
    element("dt", {}, ...keys.flatMap((key) => [name(key), " "])),
    element("dd", {}, say(`tools.${words}`)),
  ]);
  const heading = element("dt", { "data-tool-keys": "" }, element("b", {}, say("tools.bar")));
  panel.append(heading, element("dd", {}, say("tools.keys")), ...rows);
}
