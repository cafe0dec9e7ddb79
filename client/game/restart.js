// Restart, which replays a puzzle that is solved.

/** @import {Scene} from "./scene.js" */
import { telling } from "../hints/guide.js";
import { edit } from "./scene.js";

/** @param {Scene} scene */
export function restart(scene) {
  const { session } = scene;
  if (session.result) session.replay();
  session.update(() => ({ paused: false }));
  edit(scene, { type: "restart" });
  if (session.save.undo.length) scene.guide = telling("restarted");
}
