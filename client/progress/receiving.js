// A link with a record, opened or pasted: what it holds, and whether to merge it.

/** @import {PlayersRecord} from "../record/transfer.js" */
import { writeDate } from "../game/days.js";
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { isSaving } from "../record/storage.js";
import { contentsOf, mergeRecord } from "../record/transfer.js";
import { button, element, enable, html, part } from "../site/dom.js";
import { contentsInWords } from "./contents.js";
import { Refused, recordIn } from "./link.js";
import { dateOf, daysOf } from "./periods.js";

/** Long enough for the page to be painted. A long record keeps it busy for seconds. */
const BEFORE_MERGING_MS = 50;

/** @type {(text: string) => HTMLElement} */
const paragraph = (text) => element("p", {}, text);

/** @param {(Node | string)[]} content */
function show(...content) {
  const offer = part("offer");
  offer.replaceChildren(...content);
  offer.hidden = false;
  offer.focus();
}

/** A reload then asks no more. */
const forgetLink = () => history.replaceState(null, "");

function close() {
  forgetLink();
  part("offer").hidden = true;
}

/** @param {string} text */
const showOutcome = (text) =>
  show(paragraph(text), element("div", { class: "buttons" }, button(say("record.close"), close)));

/** @type {(record: PlayersRecord, afterMerging: () => unknown) => void} */
function ask(record, afterMerging) {
  const games = contentsOf(record).filter(({ results, unfinished }) => results.length || unfinished);
  if (!games.length) {
    forgetLink();
    showOutcome(say("progress.nothing_to_merge"));
    return;
  }
  const lines = games.map((each) =>
    element(
      "li",
      {},
      say("progress.game_holds", { game: each.game.name, contents: contentsInWords([each]) }),
    ),
  );
  const last = daysOf(games.flatMap(({ results }) => results)).at(-1);
  const date = last && writeDate(dateOf(last.day), { dateStyle: "long" });
  const remark = element("p", { "aria-live": "polite" }, say("progress.only_yours"));
  const buttons = element(
    "div",
    { class: "buttons" },
    button(say("progress.merge"), accept, { class: "primary" }),
    button(say("progress.decline"), close),
  );

  // The box stays much as it is, so that the second half of a double tap meets no link.
  function accept() {
    remark.textContent = say("progress.merging");
    buttons.replaceChildren();
    part("offer").focus({ preventScroll: true });
    setTimeout(merge, BEFORE_MERGING_MS);
  }
  function merge() {
    remark.replaceChildren(element("b", {}, mergeRecord(record)));
    buttons.append(button(say("record.close"), close));
    if (isSaving()) forgetLink();
    html.dataset.theme = settings().theme;
    afterMerging();
  }
  show(
    element("h2", {}, say("progress.offer")),
    element("ul", {}, ...lines),
    date ? paragraph(say("progress.last_solved", { date })) : "",
    remark,
    buttons,
  );
}

/**
 * Returns why the text was refused, if it was.
 * @type {(text: string, afterMerging: () => unknown) => Promise<string | undefined>}
 */
async function receive(text, afterMerging) {
  try {
    ask(await recordIn(text), afterMerging);
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return say(error.message);
    throw error;
  }
}

/**
 * Resolves once any link that opened the page has been read.
 * @param {() => unknown} afterMerging
 */
export function startReceiving(afterMerging) {
  const field = /** @type {HTMLInputElement} */ (part("pasted"));
  async function openPasted() {
    const refusal = await receive(field.value, afterMerging);
    part("refused").textContent = refusal ?? "";
    if (refusal) field.select();
    else field.value = "";
  }
  enable("open", openPasted);
  field.onkeydown = ({ key }) => void (key === "Enter" && openPasted());
  field.oninput = (event) =>
    void (/** @type {InputEvent} */ (event).inputType === "insertFromPaste" && openPasted());

  // `pages/record-link.js` has put it there.
  async function openFollowed() {
    const link = history.state?.recordLink;
    const refusal = link && (await receive(link, afterMerging));
    if (!refusal) return;
    forgetLink();
    showOutcome(refusal);
  }
  addEventListener("hashchange", openFollowed);
  return openFollowed();
}
