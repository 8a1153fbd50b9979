// The board: a covered secret, and rows from the bottom up. It draws what it is given.
/** @import {MarkedHole} from "./marks.js" */
/** @import {Keys} from "./pegs.js" */
/** @import {Rules, Swatch} from "../types.js" */
import { button, el, fill, set, upTo } from "../lib/dom.js";
import { boardSizes } from "./board-sizes.js";
import { marksInHole, spokenMarks } from "./marks.js";
import { keyPegs, peg, spoken } from "./pegs.js";

const MAX_EMPTY_ROWS = 20;
const ROOM_IF_UNLIMITED = 10;

/**
 * @typedef {Keys & {pegs: (number | null)[], mark?: string, lit?: number[]}} DrawnRow
 * @typedef {{rows: DrawnRow[], stated_rows: number | null, secret?: number[] | null}} Position
 * The row in hand comes after the others, unless it is `at` one of them.
 * @typedef {{holes: (MarkedHole & {peg: number | null, held?: boolean})[], cursor: number | null, at?: number}} Hand
 */

export class Board {
  /** @type {{content: string, element: HTMLElement}[]} */
  #lines = [];
  #played = 0;
  #hand = -1;

  /**
   * @param {Swatch[]} palette
   * @param {Rules} rules
   * @param {(row: number, hole?: number) => void} [takeRow] If any row can be taken in hand, the board has no lid.
   */
  constructor(palette, { pegs, scoring }, takeRow) {
    this.scoring = scoring;
    this.palette = palette;
    this.takeRow = takeRow;
    this.holes = upTo(pegs).map((hole) =>
      el("button", { type: "button", class: "hole", "data-hole": hole, "data-repeats": true }),
    );
    this.holeMarks = this.holes.map(() => el("span", { class: "hole-marks" }));
    this.handNumber = el("span", { class: "number", "aria-hidden": true });
    this.handKeys = el("span", { class: "scoring" });
    const holes = el("span", { class: "holes" }, ...this.holes);
    this.handRow = el("li", { class: "row current" }, this.handNumber, holes, this.handKeys);
    this.rows = el("ol", { class: "rows", tabindex: 0, "aria-label": "Rows" });
    this.secret = this.holes.map(() => el("span", { class: "hole" }));
    this.lid = el(
      "div",
      { class: "lid", role: "img", hidden: Boolean(takeRow) },
      el("span", { class: "number" }),
      el("span", { class: "holes" }, ...this.secret),
      el("span", { class: "cover" }, "Secret"),
    );
    this.later = el("span", { class: "beyond later", hidden: true });
    this.earlier = el("span", { class: "beyond earlier", hidden: true });
    this.board = el(
      "div",
      { class: "board", "data-tiles": Boolean(palette[0].tile) },
      this.lid,
      this.rows,
      this.later,
      this.earlier,
    );
    this.element = el("div", { class: "board-frame" }, this.board);
    new ResizeObserver(() => this.#fit()).observe(this.element);
    this.rows.addEventListener("scroll", () => this.#countHiddenRows());
  }

  /** @type {(position: Position, hand?: Hand) => void} */
  draw({ rows, stated_rows, secret }, hand) {
    const at = hand ? (hand.at ?? rows.length) : -1;
    const used = rows.length + Number(Boolean(hand));
    const total = Math.min(
      stated_rows ?? Math.max(ROOM_IF_UNLIMITED, used + 1),
      used + MAX_EMPTY_ROWS,
    );
    const hasMoved =
      at !== this.#hand || total !== this.#lines.length || (!hand && rows.length !== this.#played);
    const hadFocus = this.rows.contains(document.activeElement);
    this.#drawRows(rows, total, at);
    [this.#played, this.#hand] = [rows.length, at];
    if (hand) this.#drawHand(hand, rows[at]);
    this.#stackCitedRows();
    if (hadFocus && !this.rows.contains(document.activeElement))
      (hand ? this.holes[0] : this.rows).focus();
    this.secret.forEach((hole, at) => fill(hole, secret && peg(this.palette[secret[at]])));
    const label = secret ? `The secret: ${spoken(secret, this.palette)}` : "The secret is covered";
    set(this.lid, { class: secret ? "lid open" : "lid", "aria-label": label });
    if (hasMoved) this.#fit();
  }

  /** Only the rows that change are made anew, which keeps a tall board quick. @type {(rows: DrawnRow[], total: number, hand: number) => void} */
  #drawRows(rows, total, hand) {
    if (hand !== this.#hand) this.handRow.remove();
    for (let index = 0; index < total; index++) {
      const [row, old] = [rows[index], this.#lines[index]];
      const content =
        index === hand
          ? "hand"
          : row
            ? [row.pegs, row.tray, row.spoken, row.mark, row.lit].join()
            : `${index === rows.length}`;
      if (old?.content === content) continue;
      const element = index === hand ? this.handRow : this.#row(index, row, index <= rows.length);
      if (old?.content === "hand") element.querySelector(".keys")?.classList.add("scored");
      else old?.element.remove();
      this.rows.insertBefore(element, this.rows.children[index] ?? null);
      this.#lines[index] = { content, element };
    }
    this.#lines
      .splice(total)
      .forEach(({ content, element }) => content === "hand" || element.remove());
  }

  /** @type {(index: number, row: DrawnRow | undefined, canBeTaken: boolean) => HTMLElement} */
  #row(index, row, canBeTaken) {
    const holes = this.holes.map((_, at) => {
      const color = row?.pegs[at] ?? null;
      return el(
        "span",
        {
          class: row?.lit?.includes(at) ? "hole lit" : "hole",
          "data-color": color,
          "data-earned": row?.is_by_hole && row.tray[at],
        },
        color !== null && peg(this.palette[color]),
      );
    });
    const name = `row ${index + 1}`;
    /** @param {MouseEvent} event */
    const takeAt = ({ x, detail }) => {
      const hole = holes.findIndex((hole) => {
        const { left, right } = hole.getBoundingClientRect();
        return detail > 0 && left <= x && x <= right;
      });
      this.takeRow?.(index, hole < 0 ? undefined : hole);
    };
    const attributes = {
      class: "take",
      "aria-label": row ? `Change ${name}` : `Add ${name}`,
      "data-repeats": Boolean(row?.is_by_hole),
    };
    const take = canBeTaken && this.takeRow && button(attributes, takeAt);
    return el(
      "li",
      { class: `row ${row?.mark ?? ""}`, "aria-hidden": !row && !take },
      row && el("span", { class: "unseen" }, `Row ${index + 1}: ${this.#describe(row)}`),
      el("span", { class: "number", "aria-hidden": true }, String(index + 1)),
      el("span", { class: "holes" }, ...holes),
      keyPegs(holes.length, row),
      take,
    );
  }

  /** @param {DrawnRow} row */
  #describe({ pegs, mark, spoken: keys }) {
    const placed = pegs.filter((color) => color !== null);
    return `${spoken(placed, this.palette)}. ${keys}${mark ? `, ${mark}` : ""}.`;
  }

  /** @type {(hand: Hand, row?: DrawnRow) => void} */
  #drawHand({ holes, cursor }, row) {
    const number = this.#hand + 1;
    this.handNumber.textContent = String(number);
    this.handRow.className = `row current ${row?.mark ?? ""}`;
    fill(this.handKeys, keyPegs(holes.length, row));
    holes.forEach((shown, at) => {
      const [hole, marks, { peg: color, held }] = [this.holes[at], this.holeMarks[at], shown];
      if (hole.dataset.color !== color?.toString() || !marks.parentNode) {
        fill(hole, color !== null && peg(this.palette[color]), marks);
        if (color !== null) hole.firstElementChild?.classList.add("drop");
      }
      fill(marks, ...marksInHole(shown, this.palette));
      const content = color === null ? "empty" : this.palette[color].name;
      const label = `Row ${number}, hole ${at + 1}: ${content}${held ? ", held" : ""}`;
      set(hole, {
        "data-color": color,
        "data-earned": color !== null && row?.is_by_hole && row.tray[at],
        "aria-label": label + spokenMarks(shown, this.palette),
        "aria-current": at === cursor,
      });
      hole.classList.toggle("held", Boolean(held));
    });
  }

  /** Rows that a message cites stick to the board's edges, one on another, so that all stay in sight. */
  #stackCitedRows() {
    const cited = this.rows.querySelectorAll(".cited");
    cited.forEach((row, below) => {
      if (row instanceof HTMLElement)
        set(row, { "--below": below, "--above": cited.length - 1 - below });
    });
  }

  /** A message that grows above the board covers empty rows, and must not move the others. */
  #room() {
    const { width, height, top } = this.element.getBoundingClientRect();
    const message = this.element.parentElement?.querySelector(".message");
    const { bottom = Infinity, height: grown = 0 } = message?.getBoundingClientRect() ?? {};
    const usual = message ? parseFloat(getComputedStyle(message).minHeight) : 0;
    return { width, height: bottom <= top ? height + grown - usual : height };
  }

  /** Sizes the pegs, and brings the newest row near the top, so that as many as will fit show under it. */
  #fit() {
    const lines = this.#lines.length - Number(this.lid.hidden);
    const { isFolded, sizes } = boardSizes(
      this.#room(),
      this.holes.length,
      lines,
      this.scoring === "places",
    );
    set(this.board, { class: isFolded ? "board folded" : "board", ...sizes });
    const newest = this.#lines[Math.max(this.#hand, this.#played - 1, 0)]?.element;
    if (newest && (this.#hand < 0 || newest === this.handRow)) {
      // While it sticks to an edge, the row in hand is not where it belongs.
      newest.style.position = "static";
      this.rows.scrollTop +=
        newest.getBoundingClientRect().top - this.rows.getBoundingClientRect().top;
      newest.style.position = "";
    }
    this.#countHiddenRows();
  }

  #countHiddenRows() {
    const height =
      this.#lines.find(({ content }) => content !== "hand")?.element.offsetHeight || Infinity;
    const earlier = Math.min(this.#played, Math.round(-this.rows.scrollTop / height));
    const inSight = Math.round((this.rows.clientHeight - this.handRow.offsetHeight) / height);
    const others = this.#played - Number(this.#hand >= 0 && this.#hand < this.#played);
    const counts = { earlier, later: others - earlier - inSight };
    for (const side of /** @type {const} */ (["earlier", "later"])) {
      this[side].hidden = counts[side] <= 0 || height === Infinity;
      this[side].textContent = `${counts[side]} ${side} ${counts[side] === 1 ? "row" : "rows"}`;
    }
  }
}
