// A record in a form that compresses well: games lose their history, and results are laid out in columns.

/** @import {PlayersRecord} from "../record/transfer.js" */
import { resultFrom, saveFrom } from "../record/storage.js";
import { shortened } from "../record/upkeep.js";
import { site } from "../site/data.js";

/** @typedef {PlayersRecord & {columns: (number | null)[][]}} Packed */

/** The place of `minute` in a result. Its column has the difference from the result before. */
const MINUTE = 5;
/** More numbers than any result has. */
const MOST_COLUMNS = 16;

/** @type {(games: PlayersRecord["games"], change: (value: any, name: string, game: string) => unknown) => PlayersRecord["games"]} */
function mapEntries(games, change) {
  const changed = Object.entries(games).map(([game, entries]) => {
    const names = Object.keys(entries).sort();
    return [game, Object.fromEntries(names.map((name) => [name, change(entries[name], name, game)]))];
  });
  return Object.fromEntries(changed);
}

/**
 * It needs every game's boards.
 * @type {(record: PlayersRecord) => Packed}
 */
export function pack(record) {
  /** @type {number[][]} */
  const rows = [];
  const games = mapEntries(record.games, (value, name, game) => {
    if (/^(game:|shelved:|typed(:\d)?$)/.test(name)) return shortSave(game, value);
    if (name.startsWith("draft:")) return { ...value, undo: [], redo: [] };
    if (!name.startsWith("solved:")) return value;
    const ends = Object.keys(value ?? {}).filter((end) => resultFrom(value[end]));
    for (const end of ends.sort()) rows.push(value[end]);
    return ends;
  });
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, column) =>
    rows.map((row, index) =>
      column === MINUTE ? row[MINUTE] - (rows[index - 1]?.[MINUTE] ?? 0) : (row[column] ?? null),
    ),
  );
  return { ...record, games, columns };
}

/** @type {(gameId: string, value: unknown) => object | undefined} */
function shortSave(gameId, value) {
  const game = site.games.find(({ id }) => id === gameId);
  const save = game && saveFrom(game, value);
  return save && shortened(save);
}

/**
 * Throws if the value is not what `pack` gives. Import checks each entry.
 * @type {(packed: Packed) => PlayersRecord}
 */
export function unpack({ columns, ...record }) {
  if (columns.length > MOST_COLUMNS) throw new RangeError("too many columns");
  let taken = 0;
  let minute = 0;
  function nextRow() {
    if (taken >= columns[MINUTE].length) throw new RangeError("too few results");
    const row = columns.map((column) => column[taken]);
    minute += Number(row[MINUTE]);
    row[MINUTE] = minute;
    taken += 1;
    return row.filter((number) => number !== null);
  }
  const games = mapEntries(record.games, (value, name) => {
    if (!name.startsWith("solved:")) return value;
    return Object.fromEntries(value.map((/** @type {string} */ end) => [end, nextRow()]));
  });
  return { ...record, games };
}
