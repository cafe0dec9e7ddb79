// The shapes that the modules share. Cells are numbered from 0 in reading order, and a set of
// digits is a number with bit 0 for the digit 1.

/** @import {Layers} from "./board/layers.js" */

/**
 * @typedef {{light: number, usual: number, heavy: number}} Efforts A level's median, between its thirds.
 * @typedef {{id: string, name: string, grade: number, size: number, dailies: number, practice: number,
 *   efforts: Efforts, heldBack: Record<number, string | null>}} Level
 *   `heldBack` has the day of each puzzle that a pin brought.
 * @typedef {{from: string, gaps: number[]}} Period From that date, the gaps between the dailies' numbers.
 * @typedef {{title: string} & Record<string, string>} RungWords Its title, and its sentences by key. If another
 *   game's page has its lesson, `host` is that game's id.
 * @typedef {{count: number, toString: () => string}} Counted Words for a number, or for that many things.
 * @typedef {string | number | Counted | Node} Value What takes the place of a `{name}` in wording.
 * @typedef {(Node | string)[]} Words Text for the page, which may have elements in it.
 * @typedef {{lang: string, dir: string}} Language As an element's attributes.
 *
 * @typedef {object} Site
 * @property {string} title
 * @property {string} language That of its file of words.
 * @property {string} locale For `Intl`.
 * @property {string} folder That of the page's language: empty, or like `fr/`.
 * @property {string[]} commandsOff Those that the owner has turned off.
 * @property {boolean} hasProgressPage Whether `progress/` is the player's progress.
 * @property {string} [pageLevel] On a level's page, that level's id.
 * @property {Game[]} games
 * @property {Record<string, Record<string, string>>} words
 * @property {Record<string, Language>} borrowed The texts that are still in another language.
 * @property {Record<"and" | "or", ListWording>} lists For a browser that has no rules for the language.
 *
 * @typedef {{pair: string, longer: string, between: string}} ListWording The first two have `{others}` and `{last}`.
 *
 * @typedef {object} Game In a game page's excerpt of the site, the other games have only their ids. Its own
 *   lacks `topTier`, `tiers`, `blanks`, `isExported`, and each level's `grade` and `size`.
 * @property {string} id
 * @property {string} name
 * @property {string} clock "local", "utc", or an IANA time zone.
 * @property {Level[]} levels
 * @property {number} puzzlesPerFile
 * @property {number} topTier
 * @property {boolean} hasCages
 * @property {boolean} hasRules Whether each puzzle brings rules of its own.
 * @property {boolean} isExported Whether SudokuPad can play its puzzles.
 * @property {string[]} blanks If givens are all that a puzzle has, the texts of its empty grids, from the smallest.
 * @property {[id: string, words: RungWords][]} rungs
 * @property {Record<string, number>} tiers By each rung's id.
 * @property {Record<string, Period>} lastPeriods The end of each level's rotation.
 */

/**
 * @typedef {object} Cage
 * @property {number[]} cells In reading order.
 * @property {number} target
 * @property {string} sign Its operation: `?` if that is hidden, and empty for a cage that is only a given.
 * @property {string} clue As it is written, which may be without the sign.
 * @property {string} wording The key of the line that spells it out.
 *
 * @typedef {{ink: string, path: string}} Shape An SVG path, and its class.
 *
 * @typedef {object} Diagram A board, as the export `board` gives it.
 * @property {number} size
 * @property {number[]} givens 0 for an empty cell.
 * @property {number[][]} peers For each cell, those that may not repeat its digit.
 * @property {Cage[]} cages
 * @property {number} unit The side of a cell, in the shapes' coordinates.
 * @property {Shape[]} shapes From the bottom layer up.
 * @property {number} notesAcross How many notes make a row. In a grid with boxes, it is a box's width.
 * @property {number} clueStrip The height that a cell keeps for a clue, in the shapes' coordinates.
 * @property {Markings} [markings] Only a puzzle with rules has this and the next two.
 * @property {Statement[]} [statements] Its rules. Their phrases are of `[rule_guide]`.
 * @property {Phrase[][]} [mentions] For each cell, what it lies on, in phrases of the same section.
 *
 * @typedef {object} Markings Lengths are in the shapes' coordinates.
 * @property {string} under SVG markup, to go under the grid's lines.
 * @property {string} over
 * @property {number[]} margins For outside clues: above and to the left, and then below and to the right.
 * @property {number[]} noteMargins What a cell's notes keep clear: beside them, above and below.
 *
 * @typedef {{phrase: Phrase, sample?: {svg: string, viewBox: number[]}}} Statement
 *
 * @typedef {{game: string, text: string}} Named A game's id, and a puzzle's canonical text.
 * @typedef {Named & Diagram & {cageOf: (Cage | undefined)[], liesOn?: string[]}} Puzzle
 *   `liesOn` is its `mentions` in words, once `addMarkings` has been given its board.
 */

/**
 * A puzzle as a player picks it: a level's daily, numbered or fresh puzzle, or their own, whose level is empty.
 * A fresh one's id has only the `digest` of its text. A level alone is a fresh puzzle that is yet to be made.
 * @typedef {{level: string, date?: string, number?: number, text?: string, digest?: string, title?: string,
 *   ruleset?: string}} Choice
 */

/**
 * @typedef {[cell: number, ...layers: number[]][]} Edit What some cells are to hold. A layer left out is 0.
 * @typedef {Layers & {undo: Edit[], redo: Edit[]}} State
 * @typedef {{digits: number[], notes: number[]}} Shown What a board shows.
 *
 * A `custom` move is one that a tool or an aid makes, by changing the layers that it is given.
 * @typedef {{type: "digit", cell: number, digit: number, tidy: boolean}
 *   | {type: "note", cells: number[], digit: number}
 *   | {type: "erase" | "restore", cells: number[]}
 *   | {type: "steps", steps: Step[], tidy: boolean}
 *   | {type: "custom", make: (layers: Layers, history: Edit[]) => void}
 *   | {type: "restart" | "undo" | "redo"}} Move
 */

/**
 * What is stored. `docs/saves.md` describes both.
 * @typedef {{ms: number, hints: number, hintedRungs: string[], checks: number, played: number}} Tally
 * @typedef {{assisted: boolean, late: boolean, paused: boolean, replay: boolean}} Flags
 * @typedef {{hinted?: number, received?: number}} Fingerprints
 * @typedef {State & Tally & Flags & Fingerprints & {puzzle: string, effort?: number,
 *   title?: string, ruleset?: string, tools?: Record<string, any>}} Save `tools` is checked by `tools/`, as that reads it.
 * @typedef {{seconds: number, hints: number, checks: number, assisted: number, late: number,
 *   minute: number, zone: number, replayed?: number}} Result
 */

/**
 * What the solver answers.
 * @typedef {["ways", listed: number[][], unlisted: number, signs: string]} Ways
 * @typedef {["cells" | "anyCell", number[]]
 *   | ["houses", numbered: number[], ...named: Phrase[]]
 *   | ["digits" | "choice" | "cage" | "number" | "parity", number]
 *   | Ways
 *   | ["shares", number[][], string]
 *   | ["calculation", terms: number[][], sign: string, total: number]
 *   | ["terms" | "rules", ...Phrase[]]
 *   | ["strikes", ...[number, number[]][]]} Fact
 * @typedef {[key: string, facts: {[name: string]: Fact}]} Phrase A line of wording, and its values.
 *
 * @typedef {[cell: number, digit: number]} Candidate
 * @typedef {{tint: string, cells: number[], digits: number}} Mark Some cells, and the candidates in them that matter.
 * @typedef {{kind: "strong" | "weak", from: Candidate, to: Candidate, path: string}} Link
 *
 * @typedef {object} Step
 * @property {string} rung
 * @property {string} sentence Which of its rung's sentences fits.
 * @property {number[]} digits The position in which the step is taken.
 * @property {number[]} candidates
 * @property {number[]} strikes For each cell, the candidates that it loses.
 * @property {Candidate} [place]
 * @property {number[]} scope The cells whose candidates must be on show for it to be checked.
 * @property {Fact} [restsOn] The player's own removals that it needs.
 * @property {Mark[]} marks From the bottom layer up. The first is the area to look in.
 * @property {Shape[]} [blocking] A hidden single's lines from placed digits, and the crosses at their ends.
 * @property {Link[]} [links] Only the upper ladder has these.
 * @property {{cells: ["cells", number[]], pivot?: ["cells", number[]]} & Record<string, Fact>} facts
 *   Those that its rung declares.
 * @property {Record<string, string | undefined>} tints For the facts whose cells are marked.
 * @property {Line[]} [lines] Every step of the upper ladder has this, though a pattern's may be empty.
 *
 * @typedef {object} Line One line of an argument, with a picture of its own.
 * @property {string} key Of the wording's `[argument]`.
 * @property {number} depth How many suppositions it is inside.
 * @property {Record<string, Fact>} facts
 * @property {Record<string, string | undefined>} tints
 * @property {[line: number, lost: Fact][]} losses What earlier lines, counted from 1, have ruled out for it.
 * @property {Mark[]} marks
 * @property {Link[]} links
 * @property {number[]} strikes For each cell, the candidates to cross out.
 *
 * @typedef {{solutions: number, solution: string, grade?: number, rungs?: Record<string, number>,
 *   effort?: number}} Analysis One by search alone has no grade or rungs.
 * @typedef {{steps?: Step[], wrongDigits?: number[], wrongRemovals?: number[]}} Hint
 * @typedef {{title?: string, author?: string, ruleset?: string, solution?: string}} About What a board says of itself.
 * @typedef {Named & {digits?: number[], removed?: number[], about?: About}} Found With the position, if the text had one.
 * @typedef {{fault?: string, values?: Record<string, string>, line?: number, puzzles: Found[]}} Reading
 * @typedef {Phrase[]} Working Lines of the wording's `[working]`.
 */

export {};
