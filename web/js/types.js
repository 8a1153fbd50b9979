// What the server sends. Colours are places in the palette, and holes count from 0.

/** @typedef {{symbol: string, name: string, rgb: number | null, keys: string[]}} Swatch */
/** @typedef {{pegs: number[], black: number, white: number | null}} Row */
/** @typedef {{pegs: number, colors: number, rows: number | null, repeats: string, blanks: boolean, hard: boolean}} Rules */
/** @typedef {{preset?: string, pegs?: number, colors?: number, rows?: number, repeats?: string, blanks?: boolean, hard?: boolean}} RuleChoice */
/** @typedef {{name: string, title: string, rules: Rules}} Preset */
/** @typedef {{peg: number | null, held: boolean, crossed: number[]}} Hole */
/** @typedef {{type: string, color?: number, hole?: number | null, from?: number, to?: number}} Action */
/** @typedef {{kind: string, rules?: RuleChoice, id?: string, secret?: string, difficulty?: string, number?: number}} Start */
/** @typedef {{clues: string, rules?: RuleChoice, secret?: string}} Typed */
/** @typedef {{typed?: Typed, number?: number}} Subject */

/**
 * @typedef {object} BoardView
 * @property {string} title
 * @property {Rules} rules
 * @property {string} rules_text
 * @property {Swatch[]} palette
 * @property {Row[]} rows
 * @property {number | null} stated_rows
 * @property {number} given
 * @property {string | null} outcome
 * @property {number[] | null} secret
 */

/**
 * @typedef {object} Game
 * @property {string} state
 * @property {string} id
 * @property {BoardView} board
 * @property {string} progress
 * @property {string | null} preset
 * @property {Hole[]} holes
 * @property {number | null} cursor
 * @property {{tone: string, text: string}} message
 * @property {string | null} feedback
 * @property {string[]} notes
 * @property {string | null} ending
 * @property {string | null} share
 * @property {Record<string, {key: string, refusal: string | null}>} commands
 * @property {string[]} how_to_play
 * @property {boolean} untouched
 * @property {{abort: string, new: string | null, leave: string | null}} questions
 * @property {boolean} guard
 */

/**
 * @typedef {object} RowReview
 * @property {Row} row
 * @property {string} before
 * @property {string} after
 * @property {[string, string]} counts
 * @property {string} choice
 * @property {string} luck
 * @property {boolean} is_best
 * @property {string} comment
 * @property {string | null} better
 * @property {number[]} best
 * @property {string[] | null} why
 */

/** @typedef {{rules_text: string, palette: Swatch[], summary: string, legend: string, rows: RowReview[]}} Review */

/**
 * @typedef {object} Solution
 * @property {{clues: string[], guess: string | null, why: string | null}} answer
 * @property {string} rules_text
 * @property {Swatch[]} palette
 * @property {Row[]} rows
 * @property {number[] | null} guess
 * @property {string} headline
 * @property {string[]} codes
 * @property {string[]} findings
 * @property {{text: string, row: number, clue: string}[]} repairs
 * @property {string[][]} verdicts
 */

/** @typedef {{total: number, games: {number: number, played: string | null, kind: string, result: string | null}[]}} History */
/** @typedef {{board: BoardView, steps: {rows: number, text: string}[], can_review: boolean}} Replay */
/** @typedef {{title: string, rules_text: string, figures: string[], histogram: number[], choice_costs: number[]}} Tally */

/**
 * A screen draws itself into `root`, and stops all that it has started when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, argument: string) => Promise<void>} Screen
 */

export {};
