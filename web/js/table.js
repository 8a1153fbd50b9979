// One game as it lies on the table: its heading, board, message, colours and buttons.
/** @import {Game, Text} from "./types.js" */
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { bar, button, el, fill, words } from "./dom.js";
import { markOf, marksAtAGlance } from "./marks.js";
import { Dock } from "./palette.js";
import { say } from "./sentence.js";

const MOST_COLUMNS = 12;
const HOW = matchMedia("(hover: hover)").matches
  ? "Click a colour to place it, drag it to a hole, or type it."
  : "Tap a colour to place it, or drag it to a hole.";

/** The hole that colours are crossed out for, while the pencil is in hand. @typedef {number | "all" | null} Pencil */

/** @param {Pencil} pencil */
const pencilPrompt = (pencil) =>
  typeof pencil === "number"
    ? `Pencil, hole ${pencil + 1}: choose a colour to cross it out, and again to tick it as here. Choose the hole again for all holes.`
    : "Pencil: choose a colour to cross it out, and again to tick it as in the code. For one hole, choose that first.";

/** @param {number[]} wins By the guesses that they took, from 1. */
function spread(wins) {
  const most = Math.max(...wins);
  const column = (/** @type {number} */ count, /** @type {number} */ at) =>
    el("span", { title: `${count} in ${at + 1}` }, bar(count / most), String(at + 1));
  return [
    el("span", { class: "muted" }, "Your daily wins"),
    el(
      "span",
      {
        class: "columns",
        role: "img",
        "aria-label": wins.map((count, at) => `${count} in ${at + 1}`).join(", "),
      },
      ...wins.map(column),
    ),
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
      feedback: el("p", { class: "feedback" }),
      main: el("p"),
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
    const lit = pencil === null ? game.hint?.line : null;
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
    const { board, message, ending, warning, notes } = this.game;
    const inTerms = (/** @type {string} */ text) => text.replaceAll("colour", board.noun);
    const isPrompt = message.tone === "prompt";
    const parts = [...notes, this.game.untouched && { parts: [{ words: inTerms(HOW) }] }].flatMap(
      (note) => (note ? [...note.parts, { words: " " }] : []),
    );
    say(this.lines.warning, warning !== words(message.text) && warning, board.palette);
    say(
      this.lines.feedback,
      ending ? this.game.progress : pencil === null && !this.game.hint && this.game.feedback,
      board.palette,
    );
    say(this.lines.figures, this.game.figures, board.palette);
    const wins = this.game.daily_spread.slice(0, MOST_COLUMNS);
    fill(this.lines.spread, ...(wins.length ? spread(wins) : []));
    this.lines.spread.hidden = !wins.length;
    say(this.lines.notes, !ending && { parts }, board.palette);
    if (ending) this.#sayMain(ending, board.outcome === "won" ? "news" : "prompt");
    if (pencil !== null && message.tone !== "error")
      this.tell(inTerms(pencilPrompt(pencil)), "prompt");
    else if (!isPrompt || !ending)
      this.tell(this.game.hint?.line.text ?? message.text, message.tone);
  }

  /** Nothing takes the place of a game's result. @type {(text: Text | string, tone: string) => void} */
  tell(text, tone) {
    if (this.game.ending) say(this.lines.notes, text, this.game.board.palette);
    else this.#sayMain(text, tone);
  }

  /** @type {(text: Text | string, tone: string) => void} */
  #sayMain(text, tone) {
    if (this.lines.main.dataset.said !== words(text)) this.message.scrollTop = 0;
    say(this.lines.main, text, this.game.board.palette);
    this.lines.main.className = `main-text ${tone}`;
  }
}
