// The masthead's list opens and closes without a script. This closes it as a menu does, too.

/** @param {Event} event */
function closeList(event) {
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  for (const fold of document.querySelectorAll(".fold[open]")) {
    const isWithin = event.target instanceof Node && fold.closest("nav")?.contains(event.target);
    if (isEscape) {
      // A game has its own use for the key.
      event.stopPropagation();
      fold.querySelector("summary")?.focus();
    }
    if (isEscape || !isWithin) fold.removeAttribute("open");
  }
}

// Back may bring the page again as it was left.
for (const type of ["pointerdown", "focusin", "keydown", "pagehide"]) addEventListener(type, closeList, true);

export {};
