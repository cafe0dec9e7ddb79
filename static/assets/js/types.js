// The shapes that the modules share. Cells are numbered from 0 in reading order, and a set of
// digits is a number with bit 0 for the digit 1.

/**
 * @typedef {{id: string, name: string, dailies: number, practice: number}} Level
 * @typedef {{title: string, sentence: string, product_sentence?: string}} RungWords
 * @typedef {{id: string, name: string, clock: "local" | "utc", levels: Level[], rungs: [string, RungWords][]}} Game
 * @typedef {{games: Game[], words: Record<string, Record<string, string>>, puzzlesPerFile: number}} Site
 */

/**
 * @typedef {{cells: number[], sign: string, target: number}} Cage A one-cell cage has no sign.
 *
 * @typedef {object} Puzzle
 * @property {string} text The canonical text.
 * @property {number} size
 * @property {number[]} givens 0 for an empty cell.
 * @property {Cage[]} cages
 * @property {number[]} regions Each cell's box or cage.
 * @property {number[][]} peers For each cell, those that may not repeat its digit.
 */

/**
 * A puzzle as a player picks it: a level's daily, a level's numbered puzzle, or their own.
 * @typedef {{level: string, date?: string, number?: number, text?: string}} Choice
 */

/**
 * What a board holds, with one number for each cell in each layer.
 * @typedef {object} Marks
 * @property {number[]} digits
 * @property {number[]} notes
 * @property {number[]} removed The notes that the player has taken out.
 * @property {number[]} struck The candidates that hints have taken out.
 */

/**
 * @typedef {[cell: number, ...layers: number[]][]} Edit What some cells are to hold. A layer left out is 0.
 * @typedef {Marks & {undo: Edit[], redo: Edit[]}} State
 * @typedef {{digits: number[], notes: number[]}} Shown What a board shows.
 *
 * @typedef {{type: "digit", cell: number, digit: number, tidy: boolean}
 *   | {type: "note", cells: number[], digit: number}
 *   | {type: "erase" | "restore", cells: number[]}
 *   | {type: "steps", steps: Step[], tidy: boolean}
 *   | {type: "rewind", solution: number[]}
 *   | {type: "copy", digits: number[]}
 *   | {type: "candidates" | "restart" | "undo" | "redo"}} Move
 */

/**
 * What is stored. `docs/saves.md` describes both.
 * @typedef {{ms: number, hints: number, checks: number, played: number}} Tally
 * @typedef {{assisted: boolean, late: boolean, paused: boolean, replay: boolean}} Flags
 * @typedef {State & Tally & Flags & {puzzle: string}} Save
 * @typedef {{seconds: number, hints: number, checks: number, assisted: number, late: number,
 *   minute: number, zone: number}} Result
 */

/**
 * What the solver answers.
 * @typedef {["cells" | "houses", number[]]
 *   | ["digits" | "choice" | "cage" | "number" | "parity", number]
 *   | ["ways", number[][], number, string]
 *   | ["shares", number[][], string]
 *   | ["strikes", ...[number, number[]][]]} Fact
 *
 * @typedef {object} Step
 * @property {string} rung
 * @property {"sentence" | "product_sentence"} sentence
 * @property {number[]} digits The position in which the step is taken.
 * @property {number[]} candidates
 * @property {number[]} strikes For each cell, the candidates that it loses.
 * @property {[cell: number, digit: number]} [place]
 * @property {number[]} scope The cells whose candidates it reads or strikes.
 * @property {Fact} [restsOn] The player's own removals that it needs.
 * @property {{cells: ["cells", number[]], digits: ["digits", number], houses: ["houses", number[]],
 *   cage?: ["cage", number], pivot?: ["cells", number[]]} & Record<string, Fact>} facts
 *
 * @typedef {{solutions: number, solution: string, grade: number, rungs: Record<string, number>}} Analysis
 * @typedef {{steps?: Step[], wrongDigits?: number[], wrongRemovals?: number[]}} Hint
 * @typedef {[key: string, facts: Record<string, Fact>][]} Working Lines of the wording's `[working]`.
 */

export {};
