// One game as it lies on the table: its heading, message, board, colours and buttons.
/** @import {Pencil} from "../board/marks.js" */
/** @import {Game} from "../types.js" */
import { Board } from "../board/board.js";
import { markOf, marksAtAGlance } from "../board/marks.js";
import { Dock } from "../board/palette.js";
import { button, el, fill } from "../lib/dom.js";
import { Controls } from "./controls.js";
import { MessageCard } from "./message.js";

export class Table {
  /** @type {Pencil | null} */
  #pencil = null;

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
    this.message = new MessageCard(game, () => this.draw(this.game, this.#pencil), run);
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
    this.element = el(
      "div",
      { class: "play", "--pegs": rules.pegs },
      this.heading,
      el("div", { class: "reading" }, this.message.element, this.marks),
      this.board.element,
      el("div", { class: "side" }, supply, main, gadgets),
      this.placed,
    );
  }

  /** Whether `game` is the one for which this table was laid. @param {Game} game */
  isFor({ state, id, match }) {
    // A match's game gets its id only at its end.
    const hasSameId = match !== null || id === this.game.id;
    return hasSameId && state.split(" ")[0] === this.game.state.split(" ")[0];
  }

  /** @type {(game: Game, pencil?: Pencil | null) => void} */
  draw(game, pencil = null) {
    [this.game, this.#pencil] = [game, pencil];
    const { board, holes } = game;
    const isOver = Boolean(board.outcome);
    const cursor = pencil ? pencil.hole : game.cursor;
    this.element.classList.toggle("ended", isOver);
    this.element.classList.toggle("compared", isOver && Boolean(game.share));
    this.element.classList.toggle("pencil", pencil !== null);
    this.message.draw(game, pencil);
    // The palette shows a cross for the whole code, so the holes need not.
    const marked = holes.map((hole) => ({
      ...hole,
      crossed: hole.crossed.filter((color) => !game.crossed.includes(color)),
    }));
    const hand = isOver || game.match?.step === "watch" ? undefined : { holes: marked, cursor };
    this.board.draw({ ...board, rows: this.#litRows() }, hand);
    this.dock.mark(
      (color) => markOf(game, cursor, color) ?? (pencil ? null : markOf(game, null, color)),
    );
    fill(this.marks, ...(isOver ? [] : marksAtAGlance(game)));
    this.controls.draw(game, pencil);
    fill(this.title, board.title, " ", !isOver && el("span", {}, game.progress));
    const draft = holes.map(({ peg }) => (peg === null ? "empty" : board.palette[peg].name));
    this.placed.textContent = isOver ? this.board.lid.ariaLabel : draft.join(", ");
  }

  /** The rows, of which those that the notice or else the hint speaks of are marked. */
  #litRows() {
    const { board, cited } = this.game;
    const lit = cited.length ? { rows: cited, pegs: [] } : this.message.hint;
    return board.rows.map((row, index) => {
      if (!lit?.rows.includes(index)) return row;
      const holes = lit.pegs.filter(([at]) => at === index).map(([, hole]) => hole);
      return { ...row, mark: "cited", lit: holes };
    });
  }
}
