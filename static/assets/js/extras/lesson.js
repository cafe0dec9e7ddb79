// A lesson is plain HTML until the reader asks for its drills.

import { NotLoaded, inTime, loadWords, reloadIfReachable } from "../play/download.js";
import { element, part, say } from "../play/page.js";
import { loadWasm } from "../play/solver.js";
import { enable } from "./buttons.js";

/** In the address, it starts the drills, so that they come back after a reload. */
const DRILLS = "#drills_";

const [button, outcome] = [part("start"), element("p", { role: "alert" })];
let needsReload = false;

async function start() {
  outcome.textContent = say("loading");
  history.replaceState(null, "", DRILLS);
  try {
    if (needsReload) return await reloadIfReachable();
    const script = inTime(() => loadWords().then(() => import("./drills.js")));
    script.catch(() => (needsReload = true));
    const [{ startDrills }] = await Promise.all([script, loadWasm("working")]);
    await startDrills();
    outcome.hidden = true;
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    outcome.textContent = say("not_loaded");
    button.textContent = say("retry");
  }
}

part("notice").remove();
button.after(outcome);
// An owner's template may have the section in a lesson that has no drills.
if (part("table").dataset.drills === "[]") button.closest("section")?.remove();
else if (location.hash === DRILLS) start();
enable("start", start);
