// How long it is until the next daily.

/** @import {Game} from "../types.js" */
import { say } from "../language/words.js";
import { game } from "../site/data.js";
import { element, setText } from "../site/dom.js";
import { addDays, today, writeTime, zoneOf } from "./days.js";

/**
 * The clocks may change before then.
 * @param {Game} game
 */
export function secondsToMidnight(game) {
  const inUtc = Date.parse(addDays(today(game), 1));
  const byZoneNow = inUtc - zoneOf(game) * 60_000;
  // A change at midnight itself has not happened a moment earlier.
  return Math.ceil((inUtc - zoneOf(game, byZoneNow - 1) * 60_000 - Date.now()) / 1000);
}

/** It ticks for as long as it is on the page. */
export function countdown() {
  const line = element("span", { class: "countdown" });
  const draw = () => setText(line, say("record.countdown", { time: writeTime(secondsToMidnight(game)) }));
  const timer = setInterval(() => (line.isConnected ? draw() : clearInterval(timer)), 1000);
  draw();
  return line;
}
