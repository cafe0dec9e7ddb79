// The list of the game's keys.

import { say } from "../language/words.js";
import { site } from "../site/data.js";
import { element } from "../site/dom.js";
import { openDialog } from "./dialog.js";

/** @typedef {[words: string, keys: string[], command?: string]} Row The owner may have turned the command off. */

/** @returns {Row[]} */
function rowsForGame() {
  const ctrl = say("keys.ctrl");
  return [
    ["key_arrows", ["←", "↑", "→", "↓"]],
    ["key_ends", [say("keys.home"), say("keys.end")]],
    ["key_digits", ["1–9"]],
    ["key_erase", [say("keys.backspace"), say("keys.delete"), "0"]],
    ["key_notes", ["N"]],
    ["key_hint", ["H"], "hint"],
    ["key_steps", ["[", "]"], "hint"],
    ["key_check", [say("keys.enter")], "check"],
    ["key_pause", ["P"]],
    ["key_undo", [`${ctrl}+Z`]],
    ["key_redo", [`${ctrl}+Y`, `${ctrl}+${say("keys.shift")}+Z`]],
  ];
}

/** @returns {Row[]} */
const rowsForTools = () => [
  ["key_space", [say("tools.space")]],
  ["key_modes", ["Z", "X", "C", "V", "B", "F"]],
  ["key_colour", ["1–6"]],
  ["key_pairs", ["T"]],
  ["key_savepoint", ["S", "R"]],
  ["key_select_all", [`${say("keys.ctrl")}+A`]],
];

/** @type {(section: string, rows: Row[]) => HTMLElement} */
function listOf(section, rows) {
  const items = rows
    .filter(([, , command = ""]) => !site.commandsOff.includes(command))
    .flatMap(([words, keys]) => [
      element("dt", { dir: "auto" }, ...keys.flatMap((key) => [element("kbd", {}, key), " "])),
      element("dd", {}, say(`${section}.${words}`)),
    ]);
  return element("dl", { class: "keys" }, ...items);
}

export const openKeyList = () =>
  openDialog(
    say("board.keys"),
    listOf("board", rowsForGame()),
    element("p", {}, element("b", {}, say("tools.keys"))),
    listOf("tools", rowsForTools()),
  );
