// A record as a link, in the fragment, which no server is sent. `docs/saves.md` has the format.

/** @import {PlayersRecord} from "../record/transfer.js" */
import { refusalOf } from "../record/transfer.js";
import { home } from "../site/data.js";
import { pack, unpack } from "./packing.js";

const VERSION = 1;
/** As much as a browser stores. */
const MOST_BYTES = 5 << 20;
/** No browser has room for more. */
const MOST_RESULTS = 150_000;
/** A piece is inflated whole, to at most a thousand times its size. */
const BYTES_IN_A_PIECE = 512;

/** Chat programs take punctuation for emphasis, or for the link's end, so Base64 is spelt without any. */
const SPELLINGS = { Z: "ZA", "+": "ZB", "/": "ZC" };

/** Its message is the key of the wording that says why. */
export class Refused extends Error {}

/** Safari has had them since 16.4. */
export const hasCompression = () => "CompressionStream" in globalThis;

/** @param {PlayersRecord} record */
export async function linkWith(record) {
  const json = new Blob([JSON.stringify(pack(record))]);
  // eslint-disable-next-line compat/compat -- Callers ask `hasCompression` first.
  const compressed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await compressed.arrayBuffer());
  let code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("=", "");
  for (const [symbol, spelling] of Object.entries(SPELLINGS)) code = code.replaceAll(symbol, spelling);
  return `${home}progress/#record=${VERSION}-${code.length}-${code}`;
}

/**
 * Rejects with `Refused`.
 * @param {string} text A link, or a message that has one.
 * @returns {Promise<PlayersRecord>}
 */
export async function recordIn(text) {
  const code = codeIn(text);
  if (!hasCompression()) throw new Refused("progress.old_browser");
  try {
    const packed = JSON.parse(await inflate(bytesOf(code)));
    const refusal = refusalOf(packed);
    if (refusal) throw new Refused(refusal === "newer_record" ? "record.newer_record" : "progress.damaged");
    if (packed.columns.some((/** @type {unknown[]} */ column) => column.length > MOST_RESULTS))
      throw new Refused("progress.too_large");
    return unpack(packed);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("progress.damaged");
  }
}

/** @param {string} text */
function codeIn(text) {
  // Mail breaks long lines, and marks those that it quotes.
  const joined = text.replace(/[\s>]|%(20|0A|0D|3E)/gi, "");
  const found = /#record(?:(?:=|%3D)(\d*)-?(\d*)-?([\dA-Za-z]*))?/.exec(joined);
  if (!found) throw new Refused("progress.not_a_link");
  const [, version, length, code] = found;
  if (Number(version) > VERSION) throw new Refused("record.newer_record");
  if (!code || code.length < Number(length)) throw new Refused("progress.cut_short");
  if (Number(length) > MOST_BYTES) throw new Refused("progress.too_large");
  return code.slice(0, Number(length));
}

/** @param {string} code */
function bytesOf(code) {
  const symbols = Object.fromEntries(Object.entries(SPELLINGS).map(([symbol, spelt]) => [spelt, symbol]));
  const binary = atob(code.replace(/Z./g, (spelt) => symbols[spelt] ?? "?"));
  return Uint8Array.from(binary, (symbol) => symbol.charCodeAt(0));
}

/**
 * It gives up as soon as there is too much, and rejects if the checksum is wrong.
 * @param {Uint8Array} bytes
 */
async function inflate(bytes) {
  let sent = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (sent < bytes.length) controller.enqueue(bytes.slice(sent, sent + BYTES_IN_A_PIECE));
      else controller.close();
      sent += BYTES_IN_A_PIECE;
    },
  });
  // eslint-disable-next-line compat/compat -- `recordIn` has asked `hasCompression`.
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > MOST_BYTES) {
      reader.cancel().catch(() => undefined);
      throw new Refused("progress.too_large");
    }
  }
  return new Blob(parts).text();
}
