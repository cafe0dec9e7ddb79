// The buttons round the typing grid, which depend on the game and on what is being entered.

/** @import {Advice} from "./advice.js" */
/** @import {Editor} from "./editor.js" */
import { range } from "../board/digits.js";
import { say } from "../language/words.js";
import { element, html, part, set, setText } from "../site/dom.js";
import { currentCage } from "./cage-commands.js";
import { typedGames } from "./sketch.js";

/** @typedef {{command: string, digit?: number, text: string, label?: string, isPressed?: boolean}} Key */

/** @type {Record<string, string>} */
const SIGN_NAMES = { "+": "add", "−": "subtract", "×": "multiply", "÷": "divide", "?": "hidden" };

const adviceText = element("p", { "aria-live": "polite" });
const adviceButton = element("button");

export function addControls() {
  part("advice").replaceChildren(adviceText, adviceButton);
  for (const name of ["games", "sizes", "modes"])
    set(part(name), { role: "group", "aria-label": say(`own.${name}`) });
}

/**
 * Buttons that stay the same are kept, and so is the focus on one.
 * @type {(group: HTMLElement, keys: Key[]) => void}
 */
function drawKeys(group, keys) {
  if (group.textContent !== keys.map(({ text }) => text).join("")) {
    const made = keys.map(({ command, digit, text, label }) =>
      element("button", { "data-command": command, "data-digit": digit, "aria-label": label }, text),
    );
    group.replaceChildren(...made);
  }
  keys.forEach(({ isPressed }, index) => set(group.children[index], { "aria-pressed": isPressed }));
}

/** @type {(editor: Editor) => Key[]} */
function padKeys(editor) {
  const { mode, size, rules } = editor;
  const digits = range(mode === "cages" ? 9 : size).map((index) => ({
    command: "digit",
    digit: index + 1,
    text: `${index + 1}`,
  }));
  if (mode === "entries") return digits;
  if (mode === "givens") return [...digits, { command: "blank", text: say("own.blank") }];
  const signs = rules.signs.map((sign, digit) => ({
    command: "sign",
    digit,
    text: sign,
    label: `${sign} ${say(`own.sign_${SIGN_NAMES[sign]}`)}`,
    isPressed: currentCage(editor)?.sign === sign,
  }));
  return [...digits, { command: "digit", digit: 0, text: "0" }, ...signs];
}

/** @type {(editor: Editor, advice: Advice) => void} */
export function drawControls(editor, advice) {
  const { game, rules, size, mode, modes, shaping, draft } = editor;
  /** @type {<T>(command: string, all: T[], chosen: T, name: (each: T) => string) => Key[]} */
  const choices = (command, all, chosen, name) =>
    all.map((each, digit) => ({ command, digit, text: name(each), isPressed: each === chosen }));
  drawKeys(
    part("games"),
    choices("game", typedGames, game, ({ name }) => name),
  );
  // A game's own page needs them only to come back from another game's puzzle that was pasted.
  part("games").hidden = typedGames.length < 2 || html.dataset.game === game.id;
  drawKeys(
    part("sizes"),
    choices("size", rules.sizes, size, (size) => say("own.size", { size })),
  );
  drawKeys(
    part("modes"),
    choices("mode", modes, mode, (each) => say(`own.mode_${each}`)),
  );

  const keys = padKeys(editor);
  drawKeys(part("pad"), keys);
  part("pad").style.setProperty("--keys-across", `${mode === "cages" ? 5 : Math.ceil(keys.length / 2)}`);
  set(part("undo"), { "aria-disabled": !draft.undo.length });

  setText(adviceText, advice.text);
  adviceText.classList.toggle("fault", !!advice.isFault);
  const cage = mode === "cages" ? currentCage(editor) : undefined;
  const { offersCheck } = advice;
  const shapeLabel = shaping === undefined ? "own.reshape" : cage?.target ? "own.shaped" : "own.another_cage";
  adviceButton.hidden = !cage && !offersCheck;
  set(adviceButton, {
    "data-command": offersCheck ? "check" : "shape",
    class: offersCheck ? "primary" : undefined,
  });
  setText(adviceButton, say(offersCheck ? "own.check_now" : shapeLabel));
}
