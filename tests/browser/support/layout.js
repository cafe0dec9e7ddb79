// What is wrong with how a page's words are set, or with a game's controls.

/** Runs in the page. Lists each piece of text that is cut off, leaves its button, or lies on other text. */
function findFaults() {
  const SLACK = 1;
  const boxOf = (element) => element.getBoundingClientRect();
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const overflows = (element, ways) => ways.includes(getComputedStyle(element).overflowX);

  const [faults, lines] = [[], []];
  // What is behind a dialog is not in use.
  const inUse = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(inUse, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const [parent, text] = [node.parentElement, node.data.trim()];
    if (!text || parent.closest("svg, .board") || !parent.checkVisibility({ visibilityProperty: true }))
      continue;
    const around = ancestors(parent);
    // For screen readers alone.
    if (around.some((each) => getComputedStyle(each).clipPath === "inset(50%)")) continue;
    // The rest of a long list of rules is one press away, as that of a scrolling text is one swipe.
    const scrollers = around.filter(
      (each) => overflows(each, ["auto", "scroll"]) || each.matches(".rule-guide[data-overflows] .text"),
    );
    const frames = around.filter(
      (each) => each.matches("button, .button") || overflows(each, ["hidden", "clip"]),
    );
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's box is a good deal taller than its letters.
      const line = { left, right, top: top + height / 4, bottom: bottom - height / 4, text };
      if (scrollers.some((scroller) => !holds(boxOf(scroller), line))) continue;
      if (left < -SLACK || right > document.documentElement.clientWidth + SLACK)
        faults.push(`off the page: ${text}`);
      if (frames.some((frame) => !holds(boxOf(frame), line))) faults.push(`cut off: ${text}`);
      const other = lines.find((each) => overlap(each, line));
      if (other) faults.push(`overlapping: ${other.text} / ${text}`);
      lines.push(line);
    }
  }
  // Rows of links do not show that they scroll.
  for (const row of document.querySelectorAll("html, nav"))
    if (row.scrollWidth > row.clientWidth + SLACK)
      faults.push(`scrolls sideways: ${row.tagName} ${row.className}`);
  return faults;
}

export const layoutFaults = (page) => page.evaluate(findFaults);

/** Runs in the page. Lists the game's controls that are too small, have no label, or are covered or out of view. */
function findControlFaults() {
  const [LEAST_HEIGHT, LEAST_WIDTH, LEAST_TYPE] = [40, 36, 10];
  const dialog = document.querySelector("dialog[open]");
  const controls = [
    ...(dialog ?? document.querySelector(".game")).querySelectorAll(
      "button, .button, select, summary, input:not([type=checkbox]), .settings label, dialog a",
    ),
  ].filter((each) => each.checkVisibility({ visibilityProperty: true }));

  return controls.flatMap((control) => {
    const { top, left, bottom, right, width, height } = control.getBoundingClientRect();
    const label = (control.labels?.[0] ?? control).innerText.trim();
    const sizes = [control, ...control.querySelectorAll("span, b")].map((each) =>
      parseFloat(getComputedStyle(each).fontSize),
    );
    const scrolls = dialog || control.closest(".reason");
    const isInView = top >= -0.5 && left >= -0.5 && bottom <= innerHeight + 0.5 && right <= innerWidth + 0.5;
    const isOnTop = (x) => control.contains(document.elementFromPoint(x, top + height / 2));
    return Object.entries({
      "too low": height < LEAST_HEIGHT - 0.1,
      "too narrow": width < LEAST_WIDTH,
      "no label": !/[\p{L}\d]/u.test(label),
      "small type": Math.min(...sizes) < LEAST_TYPE,
      "out of view": !scrolls && !isInView,
      covered: !scrolls && isInView && ![left + 3, right - 3].every(isOnTop),
    }).flatMap(([fault, isSo]) => (isSo ? `${fault}: ${label || control.outerHTML}` : []));
  });
}

export const controlFaults = (page) => page.evaluate(findControlFaults);
