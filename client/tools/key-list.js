// The tools' part of the Keys panel.

import { say } from "../language/words.js";
import { element } from "../site/dom.js";

/** @type {() => Record<string, string[]>} */
const keysByWords = () => ({
  key_space: [say("tools.space")],
  key_modes: ["Z", "X", "C", "V", "B", "F"],
  key_colour: ["1–6"],
  key_pairs: ["T"],
  key_savepoint: ["S", "R"],
  key_select_all: [`${say("keys.ctrl")}+A`],
});

/** @param {HTMLElement} panel */
export function listKeys(panel) {
  if (panel.querySelector("[data-tool-keys]")) return;
  const rows = Object.entries(keysByWords()).flatMap(([words, keys]) => [
    element("dt", {}, ...keys.flatMap((key) => [element("kbd", {}, key), " "])),
    element("dd", {}, say(`tools.${words}`)),
  ]);
  const heading = element("dt", { "data-tool-keys": "" }, element("b", {}, say("tools.bar")));
  panel.append(heading, element("dd", {}, say("tools.keys")), ...rows);
}
