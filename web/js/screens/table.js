// One game as it lies on the table: its heading, board, message, colours and buttons.
/** @import {Game, Text} from "../types.js" */
import { Board } from "../board/board.js";
import { markOf, marksAtAGlance } from "../board/marks.js";
import { Dock } from "../board/palette.js";
import { say } from "../board/sentence.js";
import { bar, button, el, fill, words } from "../lib/dom.js";
import { Controls } from "./controls.js";

const MAX_COLUMNS = 12;
/** @param {string} noun What the game calls a colour. */
const howToPlace = (noun) =>
  matchMedia("(hover: hover)").matches
    ? `Click a ${noun} to place it, drag it to a hole, or type it.`
    : `Tap a ${noun} to place it, or drag it to a hole.`;

/** The hole that colours are crossed out for, while the pencil is in hand. @typedef {number | "all" | null} Pencil */

/** @type {(pencil: Pencil, noun: string) => string} */
const pencilPrompt = (pencil, noun) =>
  typeof pencil === "number"
    ? `Pencil, hole ${pencil + 1}: choose a ${noun} to cross it out, and again to tick it as here. Choose the hole again for all holes.`
    : `Pencil: choose a ${noun} to cross it out, and again to tick it as in the secret. For one hole, choose that first.`;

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

export class Table {
  /** A puzzle's, once it is known. */
  difficulty = "";

  /**
   * @param {Game} game
   * @param {(color: number) => void} pick
   * @param {(command: string) => unknown} run
   */
  constructor(game, pick, run) {
    const { palette, rules } = game.board;
    this.game = game;
    this.board = new Board(palette, rules);
    this.dock = new Dock(palette, pick);
    this.controls = new Controls(game, run);
    this.title = el("h1");
    this.lines = {
      warning: el("p", { class: "error" }),
      notice: el("p"),
      hint: el("p", { class: "main-text news hint" }),
      instruction: el("p", { class: "main-text" }),
      pencil: el("p", { class: "main-text" }),
      feedback: el("p", { class: "feedback" }),
      prompt: el("p", { class: "main-text" }),
      figures: el("p"),
      spread: el("p", { class: "spread" }),
      notes: el("p", { class: "muted" }),
    };
    this.message = el(
      "div",
      { class: "message card", role: "status", "aria-atomic": "false", tabindex: 0 },
      ...Object.values(this.lines),
    );
    this.marks = el("div", { class: "marks", "aria-hidden": true });
    this.placed = el("p", { class: "unseen", role: "status" });
    const about = `${game.from_friend ? "A friend's game: " : ""}${game.board.rules_text}`;
    this.heading = el(
      "div",
      { class: "heading" },
      el("div", {}, this.title, el("p", { class: "muted" }, about)),
      button({ class: "quiet", "data-command": "help" }, () => run("help"), "Rules"),
    );
    const { main, after, gadgets } = this.controls;
    const supply = el("div", { class: "supply" }, this.dock.element, after);
    const side = el("div", { class: "side" }, this.message, supply, main, gadgets, this.marks);
    this.element = el(
      "div",
      { class: "play", "--pegs": rules.pegs },
      this.heading,
      this.board.element,
      side,
      this.placed,
    );
  }

  /** Whether `game` is the one for which this table was laid. @param {Game} game */
  isFor({ state, id }) {
    return id === this.game.id && state.split(" ")[0] === this.game.state.split(" ")[0];
  }

  /** @type {(game: Game, pencil?: Pencil) => void} */
  draw(game, pencil = null) {
    this.game = game;
    const { board, holes } = game;
    const isOver = Boolean(board.outcome);
    const cursor = pencil === null ? game.cursor : pencil === "all" ? null : pencil;
    const lit = game.messages.hint;
    const rows = board.rows.map((row, index) =>
      lit?.rows.includes(index)
        ? {
            ...row,
            mark: "cited",
            lit: lit.pegs.filter(([at]) => at === index).map(([, hole]) => hole),
          }
        : row,
    );
    this.board.draw({ ...board, rows }, isOver ? undefined : { holes, cursor });
    this.dock.mark(
      (color) =>
        markOf(game, cursor, color) ?? (pencil === null ? markOf(game, null, color) : null),
    );
    const marks = JSON.stringify([
      isOver,
      game.ticked,
      holes.map(({ crossed, ticked }) => [crossed, ticked]),
    ]);
    if (marks !== this.marks.dataset.drawn)
      fill(this.marks, ...(isOver ? [] : marksAtAGlance(game)));
    this.marks.dataset.drawn = marks;
    this.element.classList.toggle("ended", isOver);
    this.element.classList.toggle("compared", isOver && Boolean(game.share));
    this.element.classList.toggle("pencil", pencil !== null);
    this.controls.draw(game, pencil !== null);
    fill(
      this.title,
      board.title,
      this.difficulty && ` (${this.difficulty})`,
      " ",
      !isOver && el("span", {}, game.progress),
    );
    this.#drawMessage(pencil);
    const draft = holes.map(({ peg }) => (peg === null ? "empty" : board.palette[peg].name));
    this.placed.textContent = isOver ? this.board.lid.ariaLabel : draft.join(", ");
  }

  /** @param {Pencil} pencil */
  #drawMessage(pencil) {
    const { board, messages, ending, warning, notes, untouched, feedback, progress } = this.game;
    const { notice, hint, instruction, prompt } = messages;
    const { lines } = this;
    const how = untouched ? [{ words: howToPlace(board.noun) }] : [];
    const parts = [...notes.flatMap((note) => [...note.parts, { words: " " }]), ...how];
    this.#say(lines.warning, warning !== words(notice?.text ?? "") && warning);
    this.#say(lines.hint, hint && hint.text);
    this.#say(lines.instruction, instruction);
    this.#say(lines.pencil, pencil !== null && pencilPrompt(pencil, board.noun));
    say(lines.feedback, ending ? progress : feedback, board.palette);
    say(lines.prompt, ending ?? (pencil === null && prompt), board.palette);
    lines.prompt.classList.toggle("news", board.outcome === "won");
    say(lines.figures, this.game.figures, board.palette);
    const wins = this.game.daily_spread;
    fill(lines.spread, ...(wins.length ? spread(wins) : []));
    lines.spread.hidden = !wins.length;
    say(lines.notes, !ending && { parts }, board.palette);
    this.#say(lines.notice, !ending && notice && notice.text);
    if (notice) this.tell(notice.text, notice.tone);
  }

  /** Shows a notice until the next drawing. Nothing comes before a game's result. @type {(text: Text | string, tone: string) => void} */
  tell(text, tone) {
    if (this.game.ending) return say(this.lines.notes, text, this.game.board.palette);
    this.lines.notice.className = `main-text ${tone}`;
    this.lines.prompt.hidden = true;
    this.#say(this.lines.notice, text);
  }

  /** A line that is new is scrolled into sight. @type {(line: HTMLElement, text: Text | string | null | false) => void} */
  #say(line, text) {
    if (text && line.dataset.said !== words(text)) this.message.scrollTop = 0;
    say(line, text, this.game.board.palette);
  }
}
