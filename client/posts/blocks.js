// A puzzle block in one of the site's pages. Its game takes the place of its picture, which is kept for printing.

import { addFrame, fitFrame } from "../embed/game-frame.js";
import { element, html } from "../site/dom.js";

/** @param {HTMLElement} block */
export function startBlock(block) {
  const stage = block.querySelector(".puzzle-stage");
  const link = /** @type {HTMLAnchorElement | null} */ (block.querySelector(".puzzle-links a"));
  if (!stage || !link) return;
  const query = new URLSearchParams({ block: "", theme: html.dataset.theme ?? "" });
  const frame = addFrame(
    stage,
    new URL(`embed.html?${query}${link.hash}`, link.href),
    `${block.dataset.name}`,
  );
  // Until the game answers, as it may never do with no network, the picture stays.
  frame.inert = true;
  addEventListener("message", (message) => {
    if (!fitFrame(frame, message)) return;
    frame.inert = false;
    block.dataset.playing = "";
  });
  block.querySelector(".puzzle-links button")?.addEventListener("click", () => printAlone(block));
}

/** @param {HTMLElement} block */
function printAlone(block) {
  const picture = block.querySelector(".figure")?.cloneNode(true) ?? "";
  const sheet = element(
    "div",
    { class: "puzzle-sheet" },
    element("h1", {}, `${block.dataset.name}`),
    picture,
    ...[...block.querySelectorAll(".puzzle-rules")].map((rules) => rules.cloneNode(true)),
  );
  // On a phone the event for the end of printing may come late, or not at all.
  document.querySelector(".puzzle-sheet")?.remove();
  document.body.prepend(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
