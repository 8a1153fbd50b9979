// Generated from crates/app. To update it: KEYPEG_UPDATE=1 cargo test -p keypeg-app
export type Action = { "type": "type", color: number, } | { "type": "place", hole: number, color: number, } | { "type": "clear", hole: number, } | { "type": "swap", from: number, to: number, } | { "type": "select", hole: number, } | { "type": "cross", hole: number | null, color: number, } | { "type": "tick", hole: number | null, color: number, } | { "type": "guess", code: string, } | { "type": "erase" } | { "type": "left" } | { "type": "right" } | { "type": "up" } | { "type": "down" } | { "type": "hold" } | { "type": "copy" } | { "type": "fill" } | { "type": "done" } | { "type": "cheat" } | { "type": "abort" };
export type Answer = { codes: Array<string>, certain: Certain | null, guess: string | null, guess_optimal: boolean, why: string | null, repairs: Array<RepairJson>, repairs_complete: boolean, conflict: Array<number> | null, 
/**
 * Whether it is proven that no fewer rows conflict.
 */
conflict_smallest: boolean | null, would_fit: Array<LooseningJson>, misjudged: Array<Misjudged> | null, steps: Array<StepJson> | null, rules: Rules, clues: Array<string>, 
/**
 * The assumptions that the answer turns on.
 */
caveats: Array<string>, count: string, exact: boolean, count_is: string, };
export type BoardView = { title: string, rules: Rules, rules_text: string, 
/**
 * What the game calls a colour.
 */
noun: string, palette: Array<Swatch>, rows: Array<Row>, stated_rows: number | null, given: number, outcome: "won" | "lost" | "aborted" | null, secret: Array<number> | null, };
export type Certain = { in: Array<string>, out: Array<string>, 
/**
 * For each hole, the colours that it can hold.
 */
holes: Array<Array<string>>, };
export type CheckedRules = { summary: string, rules: Rules, };
export type CommandState = { key: string, refusal: Text | null, };
export type Demo = { start: Game, steps: Array<DemoStep>, };
export type DemoStep = { words: Text, frames: Array<Frame>, };
export type Displayed = { r00: string, 
/**
 * One for each guess.
 */
displays: Array<string>, running: string, how_to_play: [string, string], warning: string | null, };
export type Export = { text: string, 
/**
 * Why each game that is left out could not be read.
 */
left_out: Array<string>, };
export type FactJson = { holes: Array<number>, colors: Array<string>, least: number, most: number, };
export type Figures = { title: string, rules_text: string, figures: Array<string>, histogram: Array<number>, choice_costs: Array<number>, };
export type Frame = { command: string | null, color: number | null, game: Game, };
export type Game = { state: string, 
/**
 * A game with a word list of its own has none.
 */
id: string | null, 
/**
 * Whether its secret was set for a friend, or came in a link.
 */
from_friend: boolean, 
/**
 * Whether it has the manners of the Amiga program.
 */
amiga: boolean, board: BoardView, progress: string, preset: string | null, holes: Array<Hole>, cursor: number | null, message: Message, feedback: Text | null, notes: Array<Text>, 
/**
 * Why games are not being saved, for as long as they are not.
 */
warning: string | null, ending: string | null, share: string | null, commands: { [key in string]: CommandState }, how_to_play: Array<string>, untouched: boolean, questions: Questions, guard: boolean, 
/**
 * The rules that the player chose last, in words.
 */
usual_rules: string, hint: Hint | null, 
/**
 * The colours that are ticked as being in the code.
 */
ticked: Array<number>, live_count: boolean, 
/**
 * The codes left, or at a daily's end its par and keypeg's score.
 */
figures: Text | null, 
/**
 * Whether the figures have yet to be asked for.
 */
figures_due: boolean, 
/**
 * At a daily's end, the daily wins by the guesses that they took.
 */
daily_spread: Array<number>, };
export type Grade = { difficulty: string, };
export type Hint = { line: StepLine, steps: Array<StepJson>, };
export type History = { total: number, games: Array<PastGame>, };
export type Hole = { peg: number | null, held: boolean, crossed: Array<number>, ticked: number | null, };
export type ImportPart = { text: string, 
/**
 * The lines of the file before these, for naming a bad one.
 */
lines_before: number, 
/**
 * Whether only to check them, so that none is stored unless all of the file can be.
 */
check: boolean, };
export type Imported = { added: number, 
/**
 * Games that had been played further elsewhere.
 */
updated: number, already_here: number, };
export type KeyPegs = { 
/**
 * Blacks and whites, whatever the scoring shows of them.
 */
possible: Array<[number, number]>, };
export type Keyed = { program: string, 
/**
 * The seed. Left out, one is drawn.
 */
r00?: string | null, max_digit?: number | null, guesses: Array<string>, };
export type LooseningJson = { repeats: boolean, blanks: boolean, more_colors: number, rarer_word?: string, count: string, exact: boolean, count_is: string, };
export type Message = { tone: Tone, text: Text, };
export type Misjudged = { row: number, pegs: Array<string>, black: number, 
/**
 * `null` where they are not told.
 */
white: number | null, 
/**
 * Left out where it is classic.
 */
scoring?: string, total?: number, places?: string, };
export type Name = { title: string, number: number | null, id: string | null, };
export type NamedRules = { name: string, title: string, rules: Rules, };
export type Order = { "type": "score" } & Row | { "type": "fix", row: number, clue: string, } | { "type": "undo" };
export type Palette = { rules: Rules, rules_text: string, palette: Array<Swatch>, };
export type Part = { words: string, 
/**
 * The pegs that the words name.
 */
pegs?: Array<number>, 
/**
 * The rows that the words name, from 1.
 */
rows?: Array<number>, 
/**
 * The key pegs that words such as `1-0` stand for, spelled out.
 */
key_pegs?: string, };
export type PastGame = { number: number, played: string | null, kind: string, result: string | null, };
export type Position = { number: number, rules_text: string, palette: Array<Swatch>, earlier: Array<Row>, played: ReviewedRow, };
export type Practice = { positions: Array<Position>, };
export type Presets = { presets: Array<NamedRules>, };
export type Questions = { abort: string, new: string | null, leave: string | null, };
export type Repair = { text: Text, brief: Text, row: number, clue: string, scored: Row, };
export type RepairJson = { row: number, cause: string | null, black: number, 
/**
 * `null` where they are not told.
 */
white: number | null, 
/**
 * Left out where it is classic.
 */
scoring?: string, total?: number, places?: string, count: string, exact: boolean, count_is: string, };
export type Replay = { board: BoardView, steps: Array<ReplayStep>, can_review: boolean, id: string | null, share: string | null, };
export type ReplayStep = { rows: number, text: Text, };
export type Retried = { comment: Text, is_best: boolean, };
export type Review = { game: Name, rules_text: string, palette: Array<Swatch>, lead: Text, costliest_row: number | null, 
/**
 * How keypeg plays against the same secret. A large board has none.
 */
own_game: Array<Row>, summary: string, legend: string, rows: Array<ReviewedRow>, };
export type ReviewedRow = { row: Row, before: string, after: string, counts: [string, string], grade: string, choice: string, luck: string, is_best: boolean, comment: Text, better: Text | null, best: Array<number>, why: Array<Text> | null, split: Array<SplitPart>, 
/**
 * The codes left before it, unless they are too many.
 */
codes: Array<Array<number>>, };
export type Row = { pegs: Array<number>, black: number, 
/**
 * `null` where they are not told.
 */
white: number | null, 
/**
 * Left out where it is classic.
 */
scoring?: string, total?: number, places?: string, };
export type RuleChoice = { preset?: string | null, pegs?: number | null, colors?: number | null, symbols?: Array<string> | null, own_symbols?: boolean | null, 
/**
 * 0 is unlimited.
 */
rows?: number | null, repeats?: string | null, blanks?: boolean | null, hard?: boolean | null, scoring?: string | null, 
/**
 * `english`, or the secrets.
 */
words?: string | Array<string>, guess_words?: Array<string> | null, };
export type Rules = { pegs: number, colors: number, symbols: Array<string>, rows: number | null, repeats: string, blanks: boolean, hard: boolean, own_symbols?: boolean, scoring?: string, words?: string | Array<string>, guess_words?: Array<string>, };
export type Solution = { answer: Answer, rules_text: string, palette: Array<Swatch>, rows: Array<Row>, guess: Array<number> | null, headline: Text, codes: Array<Text>, findings: Array<Text>, repairs: Array<Repair>, 
/**
 * The true key pegs of each row that the secret, or a winning row, shows to be wrong.
 */
corrections: Array<Repair>, 
/**
 * The rows to look at first, if no code fits or the secret does not.
 */
suspects: Array<number>, verdicts: Array<Array<Text>>, 
/**
 * What keypeg says once it has broken the code.
 */
ending: Text | null, without: Array<string>, reasoning: Array<StepLine> | null, 
/**
 * What was assumed or left out in reading the text. The findings end with these.
 */
notices: Array<string>, };
export type SplitPart = { played: number, best: number, black: number, 
/**
 * `null` where they are not told.
 */
white: number | null, 
/**
 * Left out where it is classic.
 */
scoring?: string, total?: number, places?: string, };
export type Start = { "kind": "new", rules?: RuleChoice, } | { "kind": "usual" } | { "kind": "amiga" } | { "kind": "lesson" } | { "kind": "daily" } | { "kind": "daily-puzzle" } | { "kind": "practice", way: string, } | { "kind": "id", id: string, } | { "kind": "friend", secret: string, } | { "kind": "puzzle", difficulty: string, } | { "kind": "resume", number: number, };
export type Statistics = { by_rules: Array<Figures>, ways: Array<WayFigures>, };
export type StepJson = { id: number, text: string, 
/**
 * Its way of reasoning, or `given`.
 */
way: string, rows: Array<number>, uses: Array<number>, facts: Array<FactJson>, suppose?: FactJson, steps?: Array<StepJson>, impossible?: boolean, };
export type StepLine = { text: Text, 
/**
 * How many cases it is inside.
 */
depth: number, rows: Array<number>, 
/**
 * The pegs that it speaks of, each by its row and its hole.
 */
pegs: Array<[number, number]>, };
export type Subject = { typed?: Typed | null, number?: number | null, 
/**
 * The id that the game must have, so that a retry is never rated against another.
 */
id?: string | null, };
export type Swatch = { symbol: string, name: string, 
/**
 * The colour that it is called by, unless it is a digit, a letter or some other word.
 */
color: string | null, 
/**
 * A blank has none.
 */
rgb: number | null, keys: Array<string>, 
/**
 * A letter's line on the keyboard, and its place in that line.
 */
tile?: [number, number], };
export type Text = { parts: Array<Part>, };
export type Tone = "prompt" | "news" | "error";
export type Typed = { clues?: string, 
/**
 * In place of the text. They need `rules`.
 */
rows?: Array<Row> | null, 
/**
 * Left out, they are taken from the clues.
 */
rules?: RuleChoice | null, secret?: string | null, 
/**
 * Colours that the secret lacks, such as `0@1`.
 */
without?: Array<string> | null, 
/**
 * Key pegs for rows that were not understood, by the row's number. No text leaves a row out.
 */
key_pegs?: { [key in string]: string } | null, 
/**
 * Whether to give the deductions too.
 */
explain?: boolean | null, 
/**
 * A change to make to the clues first.
 */
order?: Order | null, };
export type Unread = { refused: Text, rules: Rules, without: Array<string>, palette: Array<Swatch>, 
/**
 * `null` where a row is unread or left out.
 */
rows: Array<Row | null>, unread: Array<UnreadRow>, };
export type UnreadRow = { row: number, pegs: Array<number>, text: string, cause: string, };
export type WayFigures = { name: string, title: string, meaning: string, misses: number, chances: number, };
