// All that a game has to say. No line takes the place of another, and the card grows to hold them.
/** @import {Pencil} from "../board/marks.js" */
/** @import {Game, StepLine, Text} from "../types.js" */
import { gridOf, say } from "../board/sentence.js";
import { bar, button, el, enable, fill, words } from "../lib/dom.js";

const MAX_COLUMNS = 12;

/** @param {string} colour What the game calls one. */
const howToPlace = (colour) =>
  matchMedia("(hover: hover)").matches
    ? `Click a ${colour} to place it, drag it to a hole, or type it.`
    : `Tap a ${colour} to place it, or drag it to a hole.`;

/** @type {(pencil: Pencil, game: Game) => string} */
function pencilPrompt({ mark, hole }, { board: { terms } }) {
  const start = `${mark === "cross" ? "Cross out" : "Tick"} a ${terms.colour}`;
  return hole === null
    ? `${start} for the whole ${terms.code}, or first choose a hole.`
    : `${start} for hole ${hole + 1}. Choose the hole again for all.`;
}

/** The last column takes all longer games too. @param {number[]} all The wins by the guesses that they took, from 1. */
function spread(all) {
  const longer = all.slice(MAX_COLUMNS).reduce((sum, count) => sum + count, 0);
  const wins = all.slice(0, MAX_COLUMNS).map((count, at) => {
    const isOpen = longer > 0 && at + 1 === MAX_COLUMNS;
    return isOpen ? { count: count + longer, name: `${at + 1}+` } : { count, name: `${at + 1}` };
  });
  const most = Math.max(...wins.map(({ count }) => count));
  const said = wins.map(({ count, name }) => `${count} in ${name}`);
  const columns = wins.map(({ count, name }, at) =>
    el("span", { title: said[at] }, bar(count / most), name),
  );
  return [
    el("span", { class: "muted" }, "Your daily wins"),
    el("span", { class: "columns", role: "img", "aria-label": said.join(", ") }, ...columns),
  ];
}

export class MessageCard {
  /** How many lines the player has gone back among the hints. */
  #back = 0;
  /** The hints for which that holds. */
  #hints = "";

  /** @param {Game} game @param {() => void} redraw @param {(command: string) => unknown} run */
  constructor(game, redraw, run) {
    this.game = game;
    this.lines = {
      warning: el("p", { class: "error" }),
      notice: el("p"),
      wrongMarks: el("p", { class: "main-text error" }),
      hint: el("p", { class: "main-text news hint" }),
      grid: el("div"),
      instruction: el("p", { class: "main-text" }),
      today: button({ class: "inline" }, () => run("today"), "Play today's"),
      feedback: el("p", { class: "feedback" }),
      prompt: el("p", { class: "main-text" }),
      pencil: el("p", { class: "main-text" }),
      figures: el("p"),
      record: el("p"),
      spread: el("p", { class: "spread" }),
      notes: el("p", { class: "muted" }),
    };
    /** @type {(label: string, sign: string, step: number) => HTMLElement} */
    const turner = (label, sign, step) =>
      button({ "aria-label": label, "data-repeats": true }, () => this.#turn(step, redraw), sign);
    this.earlier = turner("Earlier hint", "‹", 1);
    this.later = turner("Later hint", "›", -1);
    this.pager = el("div", { class: "pager" }, this.earlier, this.later);
    const { warning, notice, wrongMarks, ...others } = this.lines;
    this.element = el(
      "div",
      { class: "message card", role: "status", "aria-atomic": "false", tabindex: 0 },
      ...[warning, notice, wrongMarks, this.pager, ...Object.values(others)],
    );
  }

  /** @type {(step: number, redraw: () => void) => void} */
  #turn(step, redraw) {
    this.#back = Math.max(0, Math.min(this.#back + step, this.game.messages.hints.length - 1));
    redraw();
  }

  /** The line of the hints that is in sight. @returns {StepLine | undefined} */
  get hint() {
    return this.game.messages.hints.at(-1 - this.#back);
  }

  /** @type {(game: Game, pencil: Pencil | null) => void} */
  draw(game, pencil) {
    this.game = game;
    const { board, messages, ending, warning, shown, untouched, feedback, progress } = game;
    const { notice, wrong_marks, hints, instruction, prompt } = messages;
    const { lines } = this;
    const allHints = JSON.stringify(hints);
    if (allHints !== this.#hints) [this.#back, this.#hints] = [0, allHints];
    this.pager.hidden = hints.length < 2;
    enable(this.earlier, this.#back < hints.length - 1);
    enable(this.later, this.#back > 0);

    this.#say(lines.warning, warning !== words(notice?.text ?? "") && warning);
    this.#say(lines.wrongMarks, wrong_marks);
    this.#say(lines.hint, this.hint?.text ?? null);
    fill(lines.grid, this.hint && gridOf(this.hint, board.palette));
    lines.grid.hidden = !this.hint?.grid;
    this.#say(lines.instruction, instruction);
    lines.today.hidden = !game.is_old_daily;
    this.#say(lines.pencil, pencil !== null && pencilPrompt(pencil, game));
    this.#say(lines.feedback, ending ? progress : feedback);
    this.#say(lines.prompt, ending ?? prompt);
    lines.prompt.classList.toggle("news", board.outcome === "won");
    this.#say(lines.figures, game.figures);
    this.#say(lines.record, game.record);
    fill(lines.spread, ...(game.daily_spread.length ? spread(game.daily_spread) : []));
    lines.spread.hidden = !game.daily_spread.length;
    const how = untouched && !pencil && howToPlace(board.terms.colour);
    this.#say(lines.notes, !ending && (shown ?? how));
    if (notice) this.tell(notice.text, notice.tone);
    if (!notice || ending) this.#say(lines.notice, null);
  }

  /** Shows a notice until the next drawing. Nothing comes before a game's result. @type {(text: Text | string, tone: string) => void} */
  tell(text, tone) {
    if (this.game.ending) return this.#say(this.lines.notes, text);
    this.lines.notice.className = `main-text ${tone}`;
    this.lines.prompt.hidden = true;
    this.#say(this.lines.notice, text);
  }

  /** Where even the grown card is too small, its first lines matter most. @type {(line: HTMLElement, text: Text | string | null | false) => void} */
  #say(line, text) {
    if (text && line.dataset.said !== words(text)) this.element.scrollTop = 0;
    say(line, text, this.game.board.palette);
  }
}
