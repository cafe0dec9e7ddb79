// The player's settings, which are the same for every game.

import { site } from "../site/data.js";
import { read, write } from "./storage.js";

const DEFAULT_SETTINGS = {
  theme: "system",
  showClock: true,
  markErrors: true,
  tidyNotes: true,
  highlight: true,
  digitFirst: false,
  showTools: false,
  centreNotes: false,
};

export const THEMES = ["system", "light", "dark"];

/**
 * The known settings that `value` has in a usable form, and the defaults for the rest.
 * @param {any} value
 */
export function settingsFrom(value) {
  const chosen = Object.entries(DEFAULT_SETTINGS).map(([name, usual]) => {
    const allowed = name === "theme" ? THEMES : [true, false];
    return [name, allowed.find((choice) => choice === value?.[name]) ?? usual];
  });
  return /** @type {typeof DEFAULT_SETTINGS} */ (Object.fromEntries(chosen));
}

export const settings = () => settingsFrom(read(site.games[0], "settings"));

/** @param {Partial<ReturnType<typeof settings>>} changes */
export function changeSettings(changes) {
  const changed = { ...settings(), ...changes };
  for (const game of site.games) write(game, "settings", changed);
}
