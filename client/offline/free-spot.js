// Where on the screen a small notice is least in the way. Pages differ, and an owner may have changed them.

const CONTROLS = "a, button, input, select, textarea, summary, label, [role=grid], [role=timer]";
/** In pixels: the gap that is kept from the screen's edge, and the distance between the places tried. */
const MARGIN = 8;
const STEP = 4;

/** @type {(one: DOMRect, other: DOMRect) => number} */
function sharedArea(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** @param {DOMRect} box */
const isOnScreen = (box) => box.width > 1 && box.bottom > 0 && box.top < innerHeight;

const controlBoxes = () =>
  [...document.querySelectorAll(CONTROLS)].flatMap((each) => [...each.getClientRects()]).filter(isOnScreen);

function textBoxes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const boxes = [];
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    boxes.push(...range.getClientRects());
  }
  return boxes.filter(isOnScreen);
}

/** @type {(box: DOMRect, controls?: DOMRect[]) => boolean} */
export const coversControl = (box, controls = controlBoxes()) =>
  controls.some((control) => sharedArea(box, control) > 0);

/**
 * Of the places that cover no control, the one that hides least text, and then the lowest.
 * @type {(size: {width: number, height: number}) => DOMRect | undefined}
 */
export function findFreeSpot({ width, height }) {
  const controls = controlBoxes();
  const texts = textBoxes();
  const spareWidth = document.documentElement.clientWidth - width;
  let best;
  let leastHidden = Infinity;
  for (let top = innerHeight - height - MARGIN; top >= MARGIN; top -= STEP) {
    for (const left of [spareWidth / 2, spareWidth - MARGIN, MARGIN]) {
      const spot = new DOMRect(left, top, width, height);
      if (coversControl(spot, controls)) continue;
      const hidden = texts.reduce((sum, text) => sum + sharedArea(spot, text), 0);
      if (hidden < leastHidden) [best, leastHidden] = [spot, hidden];
    }
  }
  return best;
}
