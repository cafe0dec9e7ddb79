// New game, and practice of a technique: a fresh puzzle if one comes in time, and otherwise a spare.

/** @import {Opening} from "../game/opening.js" */
/** @import {Choice, Words} from "../types.js" */
/** @import {FreshPuzzle} from "./seeds.js" */
import { entryOf, levelOf, todays } from "../game/catalogue.js";
import { rungLink } from "../hints/sentence.js";
import { say, sayWith } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { progress } from "../record/record.js";
import { readResult } from "../record/storage.js";
import { game } from "../site/data.js";
import { NotLoaded, loadData } from "../site/download.js";
import { makeAhead } from "./ahead.js";
import { sparesOf } from "./spares.js";
import { nextPuzzle, stopMaking } from "./supply.js";
import { showWait } from "./waiting.js";

/** How long the player waits before being given a spare. */
const PATIENCE_MS = 6000;

/**
 * @typedef {object} Wish
 * @property {string} title
 * @property {string | null} level The one to make it at, if the site has one.
 * @property {string} [rung]
 * @property {() => Promise<Choice[]>} spares The best first.
 * @property {(source: "fresh" | "spare" | "solved") => Words | undefined} message
 */

/**
 * Gives nothing if the player stops it, or moves on.
 * @param {string | undefined} levelId
 * @param {string | undefined} rung The technique to practise, which chooses its own level.
 * @param {AbortSignal} movedOn
 * @returns {Promise<Opening | undefined>}
 */
export async function freshOpening(levelId, rung, movedOn) {
  const wish = rung ? await techniqueWish(rung) : levelWish(levelId);
  if (movedOn.aborted) return undefined;
  if (!wish) return openingOf(todays(), [say("no_such_puzzle")]);
  const { title, level } = wish;
  if (!level) return anySpare(wish);

  const wait = new AbortController();
  movedOn.addEventListener("abort", () => wait.abort());
  showWait(title, PATIENCE_MS, wait);
  const opening = await firstToCome(wish, level, wait.signal).finally(() => wait.abort());
  if (!opening) stopMaking();
  return opening;
}

/** @type {(id?: string) => Wish | undefined} */
function levelWish(id) {
  const level = id ? levelOf(id) : game.levels[0];
  if (!level) return undefined;
  const messages = { fresh: undefined, spare: [say("board.spare")], solved: [say("record.all_solved")] };
  return {
    title: `${say("board.new_game")} · ${level.name}`,
    level: level.id,
    spares: () => sparesOf(level),
    message: (source) => messages[source],
  };
}

/** @type {(rung: string) => Promise<Wish | undefined>} */
async function techniqueWish(rung) {
  /** @type {Record<string, {level: string | null, spares: string[]}>} */
  const techniques = await loadData(`${game.id}/techniques`);
  if (!Object.hasOwn(techniques, rung)) return undefined;
  const { level, spares } = techniques[rung];
  const lesson = rungLink(rung);
  return {
    title: `${lesson.textContent}`,
    level,
    rung,
    spares: async () => spares.map((text) => ({ level: "", text })),
    message: (source) => sayWith(`learn.practise_${source}`, { rung: lesson }),
  };
}

/**
 * With no spare left to give, the making goes on until the player stops it.
 * @type {(wish: Wish, level: string, wait: AbortSignal) => Promise<Opening | undefined>}
 */
function firstToCome(wish, level, wait) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(async () => {
      const spare = await unsolvedSpare(wish).catch(() => undefined);
      if (spare) resolve(spare);
    }, PATIENCE_MS);
    wait.addEventListener("abort", () => {
      clearTimeout(timer);
      resolve(undefined);
    });
    nextPuzzle(level, wish.rung, wait).then(
      (fresh) => resolve(openingOfFresh(level, fresh, wish.message("fresh"))),
      (error) => {
        if (wait.aborted) return;
        if (error instanceof NotLoaded) anySpare(wish).then(resolve, reject);
        else reject(error);
      },
    );
  });
}

/** @type {(level: string, fresh: FreshPuzzle, message?: Words) => Opening} */
const openingOfFresh = (level, fresh, message) => ({
  choice: { level, text: fresh.puzzle },
  text: fresh.puzzle,
  guide: { message },
  analysis: fresh,
  arrive: async () => makeAhead(level),
});

/** @type {(choice: Choice, message?: Words) => Promise<Opening>} */
async function openingOf(choice, message) {
  const entry = choice.text ? { text: choice.text } : await entryOf(game, choice);
  return { choice, ...entry, guide: { message } };
}

/** @type {(wish: Wish) => Promise<Opening | undefined>} */
async function unsolvedSpare(wish) {
  const unsolved = (await wish.spares()).filter((choice) => !readResult(game, idOf(choice)));
  const spare = unsolved.find((choice) => !progress(game, idOf(choice))) ?? unsolved.at(0);
  return spare && openingOf(spare, wish.message("spare"));
}

/**
 * For when nothing can be made. A spare that is solved is played again.
 * @type {(wish: Wish) => Promise<Opening>}
 */
async function anySpare(wish) {
  const unsolved = await unsolvedSpare(wish);
  if (unsolved) return unsolved;
  const solved = (await wish.spares()).at(0);
  if (!solved && wish.level) throw new NotLoaded("the generator");
  if (!solved) return openingOf(todays(), [say("learn.practise_none")]);
  return {
    ...(await openingOf(solved, wish.message("solved"))),
    arrive: async (_, { session }) => session.result && session.replay(),
  };
}
