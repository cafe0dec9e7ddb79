// A button that waits for its script starts dimmed, so that a press before then is not lost unseen.

import { part, set } from "../play/page.js";

/** @type {(name: string, action: () => unknown) => void} */
export function enable(name, action) {
  part(name).onclick = action;
  set(part(name), { "aria-disabled": undefined });
}
