// The board: a covered secret, and rows from the bottom up. It draws what it is given.
/** @import {BoardView, Hole, Row} from "./types.js" */
import { el, fill, set } from "./dom.js";
import { keyPegs, keysAcross, peg, spoken, spokenKeys } from "./pegs.js";

const MOST_EMPTY_ROWS = 20;
const ROOM_IF_UNLIMITED = 10;

/** @typedef {{holes: Hole[], cursor: number | null}} Draft */

export class Board {
  /** @param {BoardView} view */
  constructor({ palette, rules, given }) {
    this.palette = palette;
    this.places = Array.from({ length: rules.pegs }, (_, hole) => hole);
    this.holes = this.places.map((hole) =>
      el("button", { type: "button", class: "hole", "data-hole": hole }),
    );
    this.draftNumber = el("span", { class: "number", "aria-hidden": true });
    this.draftRow = el(
      "li",
      { class: "row current" },
      this.draftNumber,
      ...this.holes,
      keyPegs(rules.pegs),
    );
    this.rows = el("ol", { class: "rows", tabindex: 0, "aria-label": "Rows" });
    this.secret = this.places.map(() => el("span", { class: "hole" }));
    const cover = el("span", { class: "cover" }, "Secret");
    this.lid = el(
      "div",
      { class: "lid", role: "img" },
      el("span", { class: "number" }),
      ...this.secret,
      cover,
    );
    const size = { "--pegs": rules.pegs, "--across": keysAcross(rules.pegs) };
    this.element = el(
      "div",
      { class: "board-frame" },
      el("div", { class: given ? "board puzzle" : "board", ...size }, this.lid, this.rows),
    );
    this.layout = "";
    /** @type {{kind: string, element: HTMLElement}[]} */
    this.lines = [];
    /** @type {Element | undefined} */
    this.inFocus = undefined;
    new ResizeObserver(() => this.#scroll()).observe(this.rows);
  }

  /**
   * @param {Pick<BoardView, "rows" | "stated_rows" | "secret">} view
   * @param {Draft} [draft]
   */
  draw({ rows, stated_rows, secret }, draft) {
    const layout = `${rows.length} ${Boolean(draft)}`;
    if (layout !== this.layout) this.#drawRows(rows, stated_rows, Boolean(draft));
    this.layout = layout;
    if (draft) this.#drawDraft(draft, rows.length + 1);
    this.secret.forEach((hole, at) => fill(hole, secret && peg(this.palette[secret[at]])));
    const label = secret ? `The secret: ${spoken(secret, this.palette)}` : "The secret is covered";
    set(this.lid, { class: secret ? "lid open" : "lid", "aria-label": label });
  }

  /** @type {(rows: Row[], stated: number | null, hasDraft: boolean) => void} */
  #drawRows(rows, stated, hasDraft) {
    const used = rows.length + Number(hasDraft);
    const total = Math.min(stated ?? Math.max(ROOM_IF_UNLIMITED, used + 1), used + MOST_EMPTY_ROWS);
    const hadFocus = this.draftRow.contains(document.activeElement);
    this.draftRow.remove();
    // Only the rows that change are made anew, which keeps a tall board quick.
    for (let index = 0; index < total; index++) {
      const kind = index < rows.length ? "played" : index < used ? "draft" : "empty";
      const old = this.lines[index];
      if (kind !== "draft" && old?.kind === kind) continue;
      const element = kind === "draft" ? this.draftRow : this.#row(index, rows[index]);
      if (old?.kind === "draft" && kind === "played")
        element.querySelector(".keys")?.classList.add("scored");
      if (old?.kind !== "draft") old?.element.remove();
      this.rows.insertBefore(element, this.rows.children[index] ?? null);
      this.lines[index] = { kind, element };
    }
    this.lines.splice(total).forEach(({ element }) => element.remove());
    if (hadFocus) (hasDraft ? this.holes[0] : this.rows).focus();
    this.inFocus = this.lines[Math.max(0, used - 1)]?.element;
    this.#scroll();
  }

  /** Keeps the current row near the top, so that as many rows as will fit show under it. */
  #scroll() {
    if (!this.inFocus) return;
    const [row, window] = [this.inFocus.getBoundingClientRect(), this.rows.getBoundingClientRect()];
    this.rows.scrollTop += row.top - window.top - 6;
  }

  /** @type {(index: number, row?: Row) => HTMLElement} */
  #row(index, row) {
    const hole = (/** @type {number} */ at) =>
      el(
        "span",
        { class: "hole", "data-color": row?.pegs[at] },
        row && peg(this.palette[row.pegs[at]]),
      );
    const words =
      row &&
      el(
        "span",
        { class: "unseen" },
        `Row ${index + 1}: ${spoken(row.pegs, this.palette)}. ${spokenKeys(row)}.`,
      );
    const number = el("span", { class: "number", "aria-hidden": true }, String(index + 1));
    return el(
      "li",
      { class: "row", "aria-hidden": !row },
      words,
      number,
      ...this.places.map(hole),
      keyPegs(this.places.length, row),
    );
  }

  /** @type {(draft: Draft, number: number) => void} */
  #drawDraft({ holes, cursor }, number) {
    this.draftNumber.textContent = String(number);
    holes.forEach(({ peg: color, held }, at) => {
      const hole = this.holes[at];
      if (hole.dataset.color !== color?.toString()) {
        fill(hole, color !== null && peg(this.palette[color]));
        hole.firstElementChild?.classList.add("drop");
      }
      const content = color === null ? "empty" : this.palette[color].name;
      const label = `Row ${number}, hole ${at + 1}: ${content}${held ? ", held" : ""}`;
      set(hole, { "data-color": color, "aria-label": label, "aria-current": at === cursor });
      hole.classList.toggle("held", held);
    });
  }
}
