// Sending the record by the device's share sheet, and copying it as a link.

/** @import {PlayersRecord} from "../record/transfer.js" */
import { say } from "../language/words.js";
import { noteCopy } from "../record/reminder.js";
import { contentsOf, exportRecord, recordAsFile, wholeRecord } from "../record/transfer.js";
import { element, enable, part, set, setText } from "../site/dom.js";
import { contentsInWords } from "./contents.js";
import { hasCompression, linkWith } from "./link.js";
import { drawReminder } from "./reminder-line.js";

/** The longer a link, the likelier that a chat or mail program cuts it. */
const LONGEST_DEPENDABLE_LINK = 8000;

/** Safari shares and copies only in the press itself, so the link is made beforehand. @type {string | undefined} */
let link;
/** The record that the link is being made of. @type {PlayersRecord | undefined} */
let latest;

const isLinkDependable = () => link !== undefined && link.length <= LONGEST_DEPENDABLE_LINK;

/** @param {(Node | string)[]} words */
const tell = (...words) => part("sent").replaceChildren(...words);

export function drawSending() {
  const record = wholeRecord();
  const contents = contentsOf(record);
  const isEmpty = contents.every(({ results, unfinished }) => !results.length && !unfinished);
  part("sending").hidden = isEmpty;
  part("send").hidden = !navigator.share;
  part("copy").hidden = !hasCompression();
  part("copy").classList.toggle("primary", !navigator.share);
  setText(part("held"), say("progress.held", { contents: contentsInWords(contents) }));

  latest = record;
  link = undefined;
  for (const name of ["send", "copy"]) {
    part(name).onclick = null;
    set(part(name), { "aria-disabled": true });
  }
  if (isEmpty) tell();
  // Years of results take a while to pack, and the page need not wait for that.
  else setTimeout(prepare, 0, record);
}

/** @param {PlayersRecord} record */
async function prepare(record) {
  const made = hasCompression() ? await linkWith(record) : undefined;
  if (latest !== record) return;
  link = made;
  enable("send", send);
  enable("copy", copyLink);
}

function noteSuccess() {
  noteCopy();
  drawReminder();
}

async function send() {
  const title = say("progress.share_title");
  // Android's share sheet takes no JSON, but does take the same text as plain text.
  const data = isLinkDependable() ? { title, url: link } : { files: [recordAsFile("txt", "text/plain")] };
  try {
    await navigator.share(data);
    tell(say(data.files ? "progress.sent_file" : "progress.sent_link"));
  } catch (error) {
    // The player closed the sheet, or pressed again while it was open.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    tell(say("progress.not_shared"), " ", say("record.exported", { file: exportRecord() }));
  }
  noteSuccess();
}

async function copyLink() {
  const text = `${link}`;
  const advice = isLinkDependable() ? "progress.copied" : "progress.copied_long";
  try {
    await navigator.clipboard.writeText(text);
    tell(say(advice));
    noteSuccess();
  } catch {
    const label = say("progress.copy_by_hand");
    const field = /** @type {HTMLTextAreaElement} */ (
      element("textarea", { readonly: "", "aria-label": label }, text)
    );
    field.oncopy = noteSuccess;
    tell(label, field);
    field.focus();
    field.select();
  }
}
