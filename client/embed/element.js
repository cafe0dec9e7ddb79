// `embed.js`, for other people's pages. It defines <gridpress-puzzle>, which frames a game's `embed.html`.
// The build declares `SITE`.

import { addFrame, fitFrame } from "./game-frame.js";

/* global SITE */
/** @typedef {{tag: string, folder: string, games: [id: string, name: string][]}} Edition */

/** The main language's edition is first. @type {{editions: Edition[], baseUrl: string | null}} */
// @ts-expect-error The build declares it.
const { editions, baseUrl } = SITE;
// A paper may copy this script to its own host.
const siteRoot = baseUrl ?? new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src);

const TAG = "gridpress-puzzle";
/** These name the puzzle, as they do in a link to it. */
const CHOICE = ["level", "date", "number", "puzzle"];

/**
 * That of the element's language, which may be its page's.
 * @param {Element} element
 */
function editionFor(element) {
  const wanted = element.closest("[lang]")?.getAttribute("lang")?.toLowerCase() ?? "";
  const primary = (/** @type {string} */ tag) => tag.split("-")[0];
  return (
    editions.find(({ tag }) => tag === wanted) ??
    editions.find(({ tag }) => primary(tag) === primary(wanted)) ??
    editions[0]
  );
}

class Puzzle extends HTMLElement {
  static observedAttributes = ["game", "theme", "lang", ...CHOICE];
  #shadow = this.attachShadow({ mode: "open" });
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** The frame's address, without its theme. */
  #shown = "";

  /** @param {MessageEvent} message */
  #hear = (message) => {
    if (!this.#frame || !fitFrame(this.#frame, message)) return;
    // The puzzle may have turned out to be of another game.
    this.#frame.title =
      editionFor(this).games.find(([id]) => id === message.data.gridpressGame)?.[1] ?? this.#frame.title;
    // The theme may have changed before the frame was there to hear of it.
    this.#sendTheme();
  };

  connectedCallback() {
    addEventListener("message", this.#hear);
    this.#show();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#shown = "";
  }

  attributeChangedCallback() {
    if (this.#shadow.firstChild) this.#show();
  }

  /** @param {string} name */
  #attribute = (name) => this.getAttribute(name)?.trim() ?? "";

  #sendTheme() {
    this.#frame?.contentWindow?.postMessage({ gridpressTheme: this.#attribute("theme").toLowerCase() }, "*");
  }

  #show() {
    const attribute = this.#attribute;
    const { folder, games } = editionFor(this);
    const wanted = attribute("game").toLowerCase() || games[0][0];
    const [id, name] = games.find(([id]) => id === wanted) ?? [];
    if (!name) {
      console.error(
        `${TAG}: ${siteRoot} has no game "${wanted}". It has ${games.map(([id]) => id).join(", ")}.`,
      );
      this.#shown = "";
      // The element's own content, such as a link, shows in its place.
      return this.#shadow.replaceChildren(document.createElement("slot"));
    }
    const address = new URL(`${folder}${id}/embed.html`, siteRoot);
    address.hash = `${new URLSearchParams(CHOICE.filter(attribute).map((key) => [key, attribute(key)]))}`;
    // Loading the frame again would lose the reader's place, and their game if it cannot be saved.
    if (address.href === this.#shown) return this.#sendTheme();
    this.#shown = address.href;
    if (attribute("theme")) address.searchParams.set("theme", attribute("theme"));

    this.#shadow.replaceChildren();
    this.#frame = addFrame(this.#shadow, address, name);
  }
}

// An article with two puzzles may well have the script twice.
if (!customElements.get(TAG)) customElements.define(TAG, Puzzle);
