// What a pasted board says of itself.

/** @import {About, Analysis, Choice, Game} from "../types.js" */
import { say } from "../language/words.js";

/**
 * The puzzle as the player's own, under its setter's words. Only a game with rules has a place for a ruleset.
 * @type {(game: Game, text: string, about?: About) => Choice}
 */
export const ownChoice = (game, text, about = {}) => ({
  level: "",
  text,
  title: fullTitle(about),
  ruleset: game.hasRules ? about.ruleset : undefined,
});

/** @param {About} about */
function fullTitle({ title, author }) {
  if (!author) return title;
  return title ? say("own.title_by", { title, author }) : say("own.by", { author });
}

/**
 * Setters often put a rule only in words. This is the key in `[faults]`, if the solutions point to one.
 * @type {(about: About | undefined, analysis: Analysis) => string | undefined}
 */
export function doubtAbout(about, { solutions, solution }) {
  if (about && solutions !== 1) return "unread_rule";
  return about?.solution && about.solution !== solution ? "other_solution" : undefined;
}
