// The sheet maker's form: which choices go together, and remembering them.

/** @import {Game} from "../types.js" */
import { read, write } from "../record/storage.js";
import { game as pagesGame, site } from "../site/data.js";
import { element, part } from "../site/dom.js";
import { loadData } from "../site/download.js";

/** @typedef {{size: number, level: string, recipe: string}} Offer A kind of puzzle that a game can make. */

export const form = /** @type {HTMLFormElement} */ (part("sheet-form"));

const control = (/** @type {string} */ name) => form.elements.namedItem(name);
const select = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (control(name));
const input = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (control(name));

/** By each game's id. @type {Record<string, Offer[]> | undefined} */
let offers;
/** The size and level that were last chosen, which come back when another choice allows them again. */
const wished = { size: `${pagesGame.levels[0].size}`, level: "" };

const chosenGame = () => site.games.find(({ id }) => id === select("game").value) ?? pagesGame;

/** @type {(name: string, options: string[][], ...preferred: string[]) => void} */
function fillSelect(name, options, ...preferred) {
  const list = select(name);
  list.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
  list.value = preferred.find((wanted) => options.some(([value]) => value === wanted)) ?? options[0][0];
}

function showOffers() {
  if (!offers) return;
  const game = chosenGame();
  const ofGame = offers[game.id];
  const sizes = [...new Set(ofGame.map(({ size }) => size))].map((size) => [`${size}`, `${size}×${size}`]);
  fillSelect("size", sizes, wished.size, `${game.levels[0].size}`);
  const atSize = ofGame.filter(({ size }) => `${size}` === select("size").value);
  const levels = game.levels.filter(({ id }) => atSize.some(({ level }) => level === id));
  fillSelect(
    "level",
    levels.map(({ id, name }) => [id, name]),
    wished.level,
  );
}

/** Rejects with `NotLoaded`, and can then be tried again. */
export async function loadOffers() {
  if (offers) return;
  const load = async (/** @type {Game} */ { id }) => [id, await loadData(`${id}/sheets`)];
  offers = Object.fromEntries(await Promise.all(site.games.map(load)));
  // A game whose levels are all imported has no generator to offer.
  for (const option of [...select("game").options]) if (!offers?.[option.value].length) option.remove();
  if (select("game").length) showOffers();
  else form.hidden = true;
}

/** It needs the offers. */
export function wantedPuzzles() {
  const game = chosenGame();
  const isChosen = (/** @type {Offer} */ { size, level }) =>
    `${size}` === select("size").value && level === select("level").value;
  const offer = /** @type {Offer} */ (offers?.[game.id].find(isChosen));
  return { game, offer, count: input("count").valueAsNumber };
}

/** What can change without new puzzles. */
export const chosenLayout = () => ({
  perPage: Number(select("perPage").value),
  title: input("heading").value,
  hasKey: input("key").checked,
});

function remember() {
  const count = input("count").value;
  write(pagesGame, "sheet-form", { game: chosenGame().id, ...wished, count, ...chosenLayout() });
}

function recall() {
  const stored = read(pagesGame, "sheet-form");
  if (!stored) return;
  for (const name of ["game", "perPage"]) {
    if ([...select(name).options].some(({ value }) => value === `${stored[name]}`))
      select(name).value = stored[name];
  }
  Object.assign(wished, { size: `${stored.size}`, level: `${stored.level}` });
  input("count").value = stored.count;
  if (!input("count").validity.valid) input("count").value = input("count").defaultValue;
  input("heading").value = `${stored.title ?? ""}`.slice(0, input("heading").maxLength);
  input("key").checked = !!stored.hasKey;
}

/** @param {() => void} onLayoutChange */
export function startForm(onLayoutChange) {
  recall();
  form.oninput = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "size" || name === "level") wished[name] = value;
    if (name === "game" || name === "size") showOffers();
    if (["perPage", "heading", "key"].includes(name)) onLayoutChange();
    remember();
  };
}
