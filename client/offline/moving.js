// What a player is asked when the site has moved or closed: at the old address, and at the new one.

import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { names } from "../record/storage.js";
import { exportRecord, importRecord } from "../record/transfer.js";
import { assets } from "../site/addresses.js";
import { home, site } from "../site/data.js";
import { button, element } from "../site/dom.js";
import { findDeparture, postpone, stepAside } from "./host-status.js";

/** @type {(key: string, onclick: () => unknown, attributes?: Record<string, unknown>) => HTMLElement} */
const answer = (key, onclick, attributes) => button(say(`record.${key}`), onclick, attributes);

class Question {
  dialog = /** @type {HTMLDialogElement} */ (
    element("dialog", { class: "moving", "aria-labelledby": "moving_" })
  );
  outcome = element("p", { "aria-live": "polite" });

  /**
   * @param {string[]} keys The wording: a heading, and then paragraphs.
   * @param {HTMLElement[]} controls
   */
  async ask(keys, controls) {
    if (document.querySelector("dialog.moving")) return;
    const { dialog } = this;
    const [title, ...paragraphs] = keys.map((key) => say(`record.${key}`));
    // The heading has the focus, so that a key meant for the game presses no button.
    const heading = element("h2", { id: "moving_", tabindex: -1 }, title);
    const style = element("link", { rel: "stylesheet", href: new URL("css/moving.css", assets) });
    markBorrowedWords(dialog);
    dialog.append(
      style,
      heading,
      ...paragraphs.map((text) => element("p", {}, text)),
      this.outcome,
      element("div", { class: "buttons" }, ...controls),
    );
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    await new Promise((resolve) => (style.onload = style.onerror = resolve));
    dialog.showModal();
    heading.focus();
  }
}

/** @param {string} fragment A redirect passes it on to the new address. */
async function leave(fragment) {
  await stepAside();
  history.replaceState(null, "", home + fragment);
  location.reload();
}

export async function offerToLeave() {
  const departure = await findDeparture();
  if (!departure) return;
  const hasMoved = departure === "moved";
  const hasRecord = site.games.some((each) => names(each, "").length);
  const question = new Question();

  // The way out opens only after the export, since the record cannot be reached from outside.
  const go = answer(
    hasMoved ? "go_to_new_address" : "leave_copy",
    () => leave(hasMoved && hasRecord ? "#moved" : ""),
    { class: "primary", disabled: hasRecord || undefined },
  );
  const save = answer(
    "export",
    () => {
      question.outcome.textContent = say("record.exported", { file: exportRecord() });
      save.removeAttribute("class");
      go.removeAttribute("disabled");
    },
    { class: "primary" },
  );
  const stay = answer("not_now", () => question.dialog.close());
  question.dialog.addEventListener("close", postpone);

  const news = [`site_${departure}`, "only_a_copy"];
  if (hasRecord) await question.ask([...news, hasMoved ? "take_record" : "keep_record"], [save, go, stay]);
  else await question.ask(news, [go, stay]);
}

export async function offerImport() {
  history.replaceState(null, "", location.pathname + location.search);
  const question = new Question();
  const picker = /** @type {HTMLInputElement} */ (
    element("input", { type: "file", accept: ".json,.txt,application/json,text/plain", hidden: "" })
  );
  const choose = answer("import", () => picker.click(), { class: "primary" });
  const close = answer("not_now", () => question.dialog.close());
  picker.onchange = async () => {
    for (const file of picker.files ?? []) question.outcome.textContent = await importRecord(file);
    picker.value = "";
    close.textContent = say("record.close");
    // The page behind was drawn without the record.
    question.dialog.onclose = () => location.reload();
  };
  await question.ask(["arrived", "bring_record"], [choose, close, picker]);
}
