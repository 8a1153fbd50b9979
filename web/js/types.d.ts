// Generated from crates/app. To update it: KEYPEG_UPDATE=1 cargo test -p keypeg-app
export type Action = { "type": "type", color: number, } | { "type": "place", hole: number, color: number, } | { "type": "clear", hole: number, } | { "type": "swap", from: number, to: number, } | { "type": "select", hole: number, } | { "type": "cross", hole: number | null, color: number, } | { "type": "tick", hole: number | null, color: number, } | { "type": "guess", code: string, } | { "type": "erase" } | { "type": "left" } | { "type": "right" } | { "type": "up" } | { "type": "down" } | { "type": "hold" } | { "type": "copy" } | { "type": "fill" } | { "type": "done" } | { "type": "cheat" } | { "type": "abort" } | { "type": "clear-marks" } | { "type": "undo" } | { "type": "redo" } | { "type": "take-back" } | { "type": "ready" } | { "type": "score", tray: Array<string>, };
export type BoardView = { title: string, rows: Array<ScoredRow>, stated_rows: number | null, given: number, outcome: "won" | "lost" | "aborted" | null, secret: Array<number> | null, rules: Rules, rules_text: string, palette: Array<Swatch>, terms: TermsJson, };
export type CalendarDay = { date: string, state: DayState, 
/**
 * The month's name, on the first of its days that the calendar has.
 */
month: string | null, };
export type CluesRequest = { clues?: string, 
/**
 * In place of the text. They need `rules`.
 */
rows?: object[], 
/**
 * Left out, they are taken from the clues.
 */
rules?: RulesChoiceJson | null, secret?: string | null, 
/**
 * Colours that the secret lacks, such as `0@1`.
 */
without?: Array<string> | null, 
/**
 * Key pegs for rows that were not understood, by the row's number. An empty text leaves that row out.
 */
key_pegs?: { [key in string]: string } | null, 
/**
 * How the key pegs are written, where the text leaves that open.
 */
notation?: string | null, 
/**
 * Whether to give the deductions too.
 */
explain?: boolean | null, };
export type CommandState = { key: string | null, refusal: Text | null, };
export type Control = { "kind": "number", value: number, min: number, max: number, is_unlimited: boolean, } | { "kind": "list", options: Array<[string, string]>, chosen: number, } | { "kind": "switch", is_on: boolean, } | { "kind": "pieces", pieces: Array<[Swatch, boolean]>, };
export type Daily = { rules: Rules, is_puzzle: boolean, title: string, 
/**
 * How today's stands, in a few words.
 */
status: string, streak: string, 
/**
 * Today's result, once there is one, and the id of today's.
 */
share: string | null, id: string | null, 
/**
 * From a Monday to today.
 */
days: Array<CalendarDay>, };
export type DayState = "new" | "begun" | "won" | "done" | "lost";
export type Demo = { start: Game, steps: Array<DemoStep>, };
export type DemoStep = { words: Text, frames: Array<Frame>, };
export type ExactlyJson = { count: number, holes: Array<number>, in_place: boolean, };
export type Export = { text: string, 
/**
 * Why each game that is left out could not be read.
 */
left_out: Array<string>, };
export type FactJson = { holes: Array<number>, colors: Array<string>, least: number, most: number, };
export type Field = "Preset" | "Rows" | "Endless" | "Pegs" | "Colors" | "MadeOf" | "Pieces" | "Scoring" | "Repeats" | "Blanks" | "Hard";
export type FirstCode = { heading: string, instruction: Text, rules: Rules, rules_text: string, palette: Array<Swatch>, terms: TermsJson, };
export type Form = { form: string, lines: Array<FormLine>, 
/**
 * There are none while they cannot be played, and the `remark` then says why.
 */
rules: Rules | null, remark: string, };
export type FormLine = { field: Field, label: string, control: Control, };
export type FormRequest = { "type": "play" } | { "type": "solver", rules: Rules, } | { "type": "set", form: string, field: Field, value: number, };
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
amiga: boolean, board: BoardView, progress: string, preset: string | null, holes: Array<Hole>, cursor: number | null, message: Message, messages: Messages, 
/**
 * The rows that the notice names, from 0.
 */
cited: Array<number>, feedback: Text | null, notes: Array<Text>, 
/**
 * The one of them that has the colours shown by Cheat.
 */
shown: Text | null, 
/**
 * Why games are not being saved, for as long as they are not.
 */
warning: string | null, ending: string | null, share: string | null, 
/**
 * The id for a friend, which for a daily opens as their daily.
 */
id_to_share: string | null, 
/**
 * What a finished game has come to: a streak, or the wins at a level.
 */
record: string | null, 
/**
 * Once a puzzle is over, the rows whose reasoning takes the place of a review.
 */
rows_to_explain: object[] | null, 
/**
 * The level to offer after a puzzle.
 */
next_level: number | null, 
/**
 * Whether it is a daily of another date than today.
 */
is_old_daily: boolean, commands: { [key in string]: CommandState }, how_to_play: Array<string>, untouched: boolean, questions: Questions, guard: boolean, 
/**
 * The rules that the player chose last, in words.
 */
usual_rules: string, hint: Hint | null, 
/**
 * The colours that are ticked as being in the code.
 */
ticked: Array<number>, 
/**
 * The colours that are crossed out for the whole code.
 */
crossed: Array<number>, live_count: boolean, 
/**
 * The codes left, or at a daily's end its par and keypeg's score.
 */
figures: Text | null, 
/**
 * Whether the figures, or the words of earlier hints, have yet to be asked for.
 */
figures_due: boolean, 
/**
 * At a daily's end, the daily wins by the guesses that they took.
 */
daily_spread: Array<number>, match: Match | null, };
export type Grid = { 
/**
 * What each hole can hold. There are none if no fact is about a hole.
 */
holes: Array<Text>, 
/**
 * What the holes do not show.
 */
rest: Text | null, };
export type Hint = { line: StepLine, steps: Array<StepJson>, };
export type History = { total: number, games: Array<PastGame>, };
export type Hole = { peg: number | null, held: boolean, crossed: Array<number>, ticked: number | null, };
export type Hp41Reply = { r00: string, 
/**
 * What R00 holds after these guesses, and so the seed of the next game.
 */
r00_now: string, 
/**
 * One for each guess.
 */
displays: Array<string>, running: string, how_to_play: [string, string], warning: string | null, };
export type Hp41Request = { program: string, 
/**
 * The seed. Left out, one is drawn.
 */
r00?: string | null, max_digit?: number | null, guesses: Array<string>, };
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
 * The name of the scoring, since each has key pegs of its own shape.
 */
shape: string, 
/**
 * Whether each place is a hole's own.
 */
is_by_hole: boolean, 
/**
 * For each place beside the row: `black`, `white`, `none` or `unknown`.
 */
tray: Array<string>, 
/**
 * Shown in place of key pegs that are hard to count.
 */
figure: number | null, spoken: string, };
export type Ladder = { levels: Array<Rung>, wins_to_pass: number, 
/**
 * The first level that is not passed.
 */
next: number, };
export type Match = { 
/**
 * The last game that is over.
 */
last: BoardView | null, 
/**
 * The guess that waits for its key pegs, and one of each kind of those.
 */
unscored: Array<number> | null, key_pegs: Array<KeyPegs>, rematch: MatchSetup | null, step: MatchStep, 
/**
 * The game that is on or comes next, or else the result.
 */
heading: string, instruction: Text | null, players: [string, string], points: [number, number], 
/**
 * Once the match is over, unless it is a draw.
 */
winner: number | null, 
/**
 * Those that are over and known here, oldest first.
 */
games: Array<ScoredGame>, is_by_link: boolean, 
/**
 * The id to send to the friend now.
 */
link: string | null, };
export type MatchChoice = { kind: MatchKind, title: string, meaning: string, has_names: boolean, };
export type MatchForm = { 
/**
 * What was chosen last.
 */
setup: MatchSetup, kinds: Array<MatchChoice>, about: string, };
export type MatchKind = "one-device" | "by-hand" | "link" | "gentle" | "fair" | "perfect";
export type MatchPlan = { setup: MatchSetup, rules: RulesChoiceJson, };
export type MatchSetup = { kind: MatchKind, 
/**
 * The first makes the first code. Against keypeg they are only remembered.
 */
players: [string, string], games: number, };
export type MatchStatistics = { text: string, };
export type MatchStep = "make" | "keypeg-makes" | "ready" | "break" | "score" | "watch" | "wait" | "over";
export type Message = { tone: Tone, text: Text, };
export type Messages = { 
/**
 * What the last action led to.
 */
notice: Message | null, 
/**
 * The pencil marks that the coach has found wrong.
 */
wrong_marks: Text | null, 
/**
 * Each line of the hints for this board so far. The last is in sight, and the others can be read again.
 */
hints: Array<StepLine>, 
/**
 * What the lesson asks for, that a daily is not today's, or how a match stands.
 */
instruction: Text | null, 
/**
 * What to do next. There is none while one of the others says that.
 */
prompt: Text | null, };
export type Name = { title: string, number: number | null, id: string | null, };
export type Palette = { rules: Rules, rules_text: string, palette: Array<Swatch>, terms: TermsJson, };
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
export type PastGame = { number: number, played: string | null, kind: string, result: string | null, is_match: boolean, };
export type Paste = { text: string, 
/**
 * If not, the text is read under the sheet's rules.
 */
infers_rules: boolean, 
/**
 * Which of several readings is meant, from 0.
 */
reading?: number | null, };
export type Pasted = { 
/**
 * What was assumed or left out, or else the question that `readings` answer.
 */
notices: Array<string>, 
/**
 * The ways to read the text, if there are several. The sheet is then as it was.
 */
readings: Array<string>, 
/**
 * The board that the text is from, if it does not suit the player's. The sheet is then as it was.
 */
other_board: string | null, };
export type PickerButton = { 
/**
 * It shows its `mark` if it has one, and else this.
 */
sign: string, mark: KeyPegs | null, label: string, is_pressed: boolean | null, 
/**
 * There is none while no secret could give it.
 */
action: SheetAction | null, };
export type PickerLine = { name: string, sample: KeyPegs | null, buttons: Array<PickerButton>, };
export type Position = { number: number, earlier: Array<ScoredRow>, played: ReviewedRow, rules: Rules, rules_text: string, palette: Array<Swatch>, terms: TermsJson, };
export type Practice = { positions: Array<Position>, };
export type Puzzles = { 
/**
 * There is one if just one puzzle was asked for, in words.
 */
riddle: Riddle | null, 
/**
 * All the puzzles as a sheet, in HTML, and its CSS.
 */
sheet: string, style: string, 
/**
 * It says so if one is not of the level that was asked for.
 */
shortcoming: string | null, };
export type PuzzlesRequest = { rules: RulesChoiceJson, secret?: string | null, 
/**
 * Without one, the levels rise.
 */
level?: number | null, count: number, as_riddles: boolean, };
export type Questions = { abort: string, new: string | null, leave: string | null, 
/**
 * Before a hint or Cheat.
 */
help: string | null, take_back: Text | null, 
/**
 * It is the same question, while that row is all that is left to undo.
 */
undo: Text | null, };
export type Repair = { text: Text, row: number, clue: string, scored: ScoredRow, };
export type Replay = { board: BoardView, steps: Array<ReplayStep>, can_review: boolean, id: string | null, id_to_share: string | null, share: string | null, match: Scoreboard | null, };
export type ReplayStep = { rows: number, 
/**
 * The last of those rows. The board lacks one that was taken back later.
 */
last_row: ScoredRow | null, text: Text, };
export type Retried = { comment: Text, is_best: boolean, };
export type Review = { game: Name, rules_text: string, palette: Array<Swatch>, lead: Text, 
/**
 * The same, a paragraph each.
 */
highlights: Array<Text>, 
/**
 * The row from which there is something to learn.
 */
row_to_retry: number | null, costliest_row: number | null, 
/**
 * How keypeg plays against the same secret. A large board has none.
 */
own_game: Array<ScoredRow>, summary: string, legend: string, rows: Array<ReviewedRow>, };
export type ReviewedRow = { row: ScoredRow, before: string, after: string, counts: [string, string], grade: string, choice: string, luck: string, is_best: boolean, comment: Text, better: Text | null, best: Array<number>, why: Array<Text> | null, split: Array<SplitPart>, split_legend: Text, 
/**
 * The codes left before it, unless they are too many.
 */
codes: Array<Array<number>>, };
export type Riddle = { 
/**
 * What the code is made of.
 */
rules: string, clues: Array<RiddleClue>, 
/**
 * All of it, as `solve` reads it.
 */
text: string, };
export type RiddleClue = { symbols: Array<string>, words: string, };
export type RowView = { pegs: Array<number | null>, is_whole: boolean, 
/**
 * Whether it would be lost on the new board.
 */
is_unsuited: boolean, 
/**
 * The name of the scoring, since each has key pegs of its own shape.
 */
shape: string, 
/**
 * Whether each place is a hole's own.
 */
is_by_hole: boolean, 
/**
 * For each place beside the row: `black`, `white`, `none` or `unknown`.
 */
tray: Array<string>, 
/**
 * Shown in place of key pegs that are hard to count.
 */
figure: number | null, spoken: string, };
export type Rules = { pegs: number, colors: number, symbols: Array<string>, rows: number | null, repeats: string, blanks: boolean, hard: boolean, own_symbols?: boolean, scoring?: string, words?: string | Array<string>, guess_words?: Array<string>, };
export type RulesChoiceJson = { preset?: string | null, pegs?: number | null, colors?: number | null, symbols?: Array<string> | null, own_symbols?: boolean | null, 
/**
 * 0 is unlimited.
 */
rows?: number | null, repeats?: string | null, blanks?: boolean | null, hard?: boolean | null, scoring?: string | null, 
/**
 * `english`, or the secrets.
 */
words?: string | Array<string>, guess_words?: Array<string> | null, };
export type RulesStatistics = { rules: Rules, preset: string | null, played: number, won: number, average: number | null, histogram: Array<number>, streak: number, best_streak: number, daily_streak: number, best_daily_streak: number, choice_cost: number | null, recent_choice_cost: number | null, reviewed: number, title: string, rules_text: string, 
/**
 * The figures in words, a line each.
 */
figures: Array<string>, 
/**
 * The cost of choices over time, as few enough means to draw.
 */
choice_costs: Array<number>, };
export type Rung = { level: number, title: string, 
/**
 * The line that teaches it.
 */
idea: string, difficulty: string, 
/**
 * The unaided wins.
 */
wins: number, };
export type Scoreboard = { step: MatchStep, 
/**
 * The game that is on or comes next, or else the result.
 */
heading: string, instruction: Text | null, players: [string, string], points: [number, number], 
/**
 * Once the match is over, unless it is a draw.
 */
winner: number | null, 
/**
 * Those that are over and known here, oldest first.
 */
games: Array<ScoredGame>, is_by_link: boolean, 
/**
 * The id to send to the friend now.
 */
link: string | null, };
export type ScoredGame = { 
/**
 * Its place in the match, from 1.
 */
place: number, 
/**
 * Its number in the history.
 */
number: number | null, text: Text, maker: number, points: number, can_review: boolean, };
export type ScoredRow = { pegs: Array<number>, 
/**
 * The name of the scoring, since each has key pegs of its own shape.
 */
shape: string, 
/**
 * Whether each place is a hole's own.
 */
is_by_hole: boolean, 
/**
 * For each place beside the row: `black`, `white`, `none` or `unknown`.
 */
tray: Array<string>, 
/**
 * Shown in place of key pegs that are hard to count.
 */
figure: number | null, spoken: string, };
export type SheetAction = { "type": "take", row: number, } | { "type": "tap", row: number, hole: number, } | { "type": "type", color: number, } | { "type": "place", hole: number, color: number, } | { "type": "clear", hole: number, } | { "type": "swap", from: number, to: number, } | { "type": "erase" } | { "type": "pick", dial: number, value: number, } | { "type": "key", key: string, } | { "type": "done" } | { "type": "guess", pegs: number[], } | { "type": "correct", row: number, clue: ScoredRow, } | { "type": "remove", row: number, } | { "type": "take-back" } | { "type": "secret", pegs: number[] | null, } | { "type": "allow-all" } | { "type": "board", rules: Rules, } | { "type": "drop-rows" } | { "type": "keep-board" } | { "type": "text", text: string, is_typed: boolean, } | { "type": "restart" } | { "type": "undo" } | { "type": "redo" };
export type SheetReply = { sheet: string, view: SheetView, pasted: Pasted, };
export type SheetRequest = { 
/**
 * As the last reply gave it. Without one, a new sheet is begun.
 */
sheet?: string | null, 
/**
 * Another tab's sheet, which Undo brings onto a new one.
 */
earlier?: string | null, action?: SheetAction | null, paste?: Paste | null, };
export type SheetView = { board: Palette, has_own_rules: boolean, rows: Array<RowView>, 
/**
 * The row in hand, which may be the one after the last.
 */
hand: number, cursor: number | null, 
/**
 * The controls for its key pegs.
 */
picker: Array<PickerLine>, secret: Array<number> | null, 
/**
 * What bears on the answer beside the rows, each with the action that takes it off.
 */
also_known: Array<[Text, SheetAction]>, text: string, 
/**
 * What the player must still do, for as long as the answer must wait for it.
 */
missing_input: Text | null, 
/**
 * How a keyboard does that.
 */
how_to_type: string | null, 
/**
 * The answers to it, where it is a question about the board.
 */
choices: Array<[string, SheetAction]>, 
/**
 * The whole rows and all else that is known, as the routes `solve` and `review` take them.
 */
question: CluesRequest, can_undo: boolean, can_redo: boolean, };
export type Solution = { answer: { guess: string | null, why: string | null }, rules_text: string, palette: Array<Swatch>, rows: Array<ScoredRow>, guess: Array<number> | null, headline: Text, codes: Array<Text>, findings: Array<Text>, repairs: Array<Repair>, 
/**
 * The true key pegs of each row that the secret, or a winning row, shows to be wrong.
 */
corrections: Array<Repair>, 
/**
 * The one change to make, where that is no guess.
 */
fix: Repair | null, 
/**
 * What to do about a wrong row.
 */
way_out: Text | null, 
/**
 * While several repairs would do, the guess with which to play on.
 */
settling_guess: Array<number> | null, 
/**
 * The rows to check, if no code fits or the secret does not.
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
export type SplitPart = { played: number, best: number, 
/**
 * The name of the scoring, since each has key pegs of its own shape.
 */
shape: string, 
/**
 * Whether each place is a hole's own.
 */
is_by_hole: boolean, 
/**
 * For each place beside the row: `black`, `white`, `none` or `unknown`.
 */
tray: Array<string>, 
/**
 * Shown in place of key pegs that are hard to count.
 */
figure: number | null, spoken: string, };
export type Start = { "kind": "new", rules?: RulesChoiceJson | null, } | { "kind": "form", form: string, } | { "kind": "usual" } | { "kind": "amiga" } | { "kind": "lesson" } | { "kind": "daily", rules?: RulesChoiceJson | null, date?: string | null, } | { "kind": "daily-puzzle", rules?: RulesChoiceJson | null, date?: string | null, } | { "kind": "practice", way: string, rules?: RulesChoiceJson | null, } | { "kind": "id", id: string, } | { "kind": "friend", secret: string, rules?: RulesChoiceJson | null, } | { "kind": "puzzle", difficulty: string, rules?: RulesChoiceJson | null, } | { "kind": "level", level: number, rules?: RulesChoiceJson | null, } | { "kind": "match", setup: MatchSetup, rules: RulesChoiceJson, secret: string, } | { "kind": "next-in-match", secret?: string | null, } | { "kind": "resume", number: number, };
export type StatisticsReport = { played: number, won: number, 
/**
 * The rules played last come first.
 */
by_rules: Array<RulesStatistics>, ways: Array<WayStatistics>, 
/**
 * The record of each pair of players, the one played last first.
 */
matches?: Array<MatchStatistics>, };
export type StepJson = { id: number, text: string, 
/**
 * Its way of reasoning, or `given`.
 */
way: string, rows: Array<number>, uses: Array<number>, facts: Array<FactJson>, suppose?: FactJson, steps?: Array<StepJson>, impossible?: boolean, exactly?: ExactlyJson, };
export type StepLine = { text: Text, grid: Grid | null, 
/**
 * How many cases it is inside.
 */
depth: number, rows: Array<number>, 
/**
 * The pegs that it speaks of, each by its row and its hole.
 */
pegs: Array<[number, number]>, };
export type Subject = { typed?: CluesRequest | null, number?: number | null, 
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
export type TermsJson = { colour: string, peg: string, code: string, };
export type Text = { parts: Array<Part>, };
export type Today = { date: string, heading: string, dailies: Array<Daily>, };
export type Tone = "prompt" | "news" | "error";
export type WayStatistics = { name: string, title: string, meaning: string, misses: number, chances: number, };
