// What opens over the game. There is one at a time, and a press on a command or a link in it closes it.

import { say } from "../language/words.js";
import { button, element, part } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";

/** @type {HTMLDialogElement | undefined} */
let current;

/** @type {(title: string, ...content: (Node | string)[]) => Promise<HTMLDialogElement>} */
export async function openDialog(title, ...content) {
  await loadStyles("dialogs");
  current?.close();
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog", { "aria-label": title }));
  const close = button(say("board.close"), () => dialog.close());
  dialog.append(
    element("div", { class: "heading" }, element("h2", {}, title), close),
    element("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("click", ({ target }) => {
    const isOnBackdrop = target === dialog;
    const control = /** @type {Element} */ (target).closest(
      "a[href], [data-command]:not([aria-disabled=true])",
    );
    if (isOnBackdrop || control) dialog.close();
  });
  // Back, or a link in another part of the page, has changed the puzzle that it is about.
  const leave = () => dialog.close();
  addEventListener("hashchange", leave);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", leave);
    dialog.remove();
  });
  part("table").append(dialog);
  dialog.showModal();
  current = dialog;
  return dialog;
}

/** @type {(command: string, label: string) => HTMLElement} */
export const commandButton = (command, label) => element("button", { "data-command": command }, label);

/** @param {HTMLElement[]} controls */
export const choices = (controls) =>
  controls.length ? element("div", { class: "choices" }, ...controls) : "";
