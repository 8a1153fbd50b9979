// What the player has told the solver. Each tab has its own, and every change can be undone.
/** @import {DrawnRow} from "./board.js" */
/** @import {Keys} from "./pegs.js" */
/** @import {Palette, Row, RuleChoice, Swatch, Typed} from "./types.js" */
import * as api from "./api.js";
import { upTo } from "./dom.js";
import { keep, kept, keptJson } from "./kept.js";

const MOST_UNDONE = 100;

/**
 * Pegs are kept by name, so that a row outlasts a change of rules. Key pegs that are missing are
 * still to be given, and `white` is null if the game gives none.
 * @typedef {Keys & {pegs: (string | null)[], unread?: string}} SheetRow
 * @typedef {object} Contents
 * @property {RuleChoice} rules
 * @property {boolean} hasOwnRules Whether the player chose them.
 * @property {SheetRow[]} rows
 * @property {string[] | null} secret
 * @property {string[]} without
 * @property {string} text What was last pasted or typed.
 */

/** @type {Contents} */
const EMPTY = {
  rules: { preset: "classic" },
  hasOwnRules: false,
  rows: [],
  secret: null,
  without: [],
  text: "",
};

/** @param {Swatch} swatch */
export const nameOf = ({ color, symbol }) => color?.toLowerCase() ?? symbol;

/** @param {DrawnRow} row @returns {row is Row} */
export const isWhole = (row) =>
  !row.pegs.includes(null) && row.black !== undefined && row.white !== undefined;

export class Sheet {
  /** @type {Contents[]} */
  past = [];

  /** @param {Contents} contents @param {Palette} board */
  constructor(contents, board) {
    this.contents = contents;
    this.board = board;
  }

  /** A new tab starts empty, and Undo there brings back the clues that were last worked on. */
  static async open() {
    const own = keptJson("solver", "sessionStorage");
    const sheet = new Sheet(own ?? EMPTY, await api.palette((own ?? EMPTY).rules));
    sheet.past = keptJson("solver past", "sessionStorage") ?? [];
    // Release 0.1.0 kept only the text.
    const text = kept("solver clues");
    const last = keptJson("solver") ?? (text && { ...EMPTY, text });
    if (last && !own) sheet.past.push(last);
    return sheet;
  }

  isEmpty() {
    return this.contents.rows.length === 0 && !this.contents.text;
  }

  /** @param {Partial<Contents>} change */
  async change(change) {
    const before = this.contents;
    await this.#become({ ...before, ...change });
    this.#keepPast([...this.past.slice(-MOST_UNDONE), before]);
  }

  /** Keeps text as it is typed, which is no step to undo. @param {string} text */
  keepText(text) {
    return this.#become({ ...this.contents, text });
  }

  async undo() {
    await this.#become(this.past.at(-1) ?? this.contents);
    this.#keepPast(this.past.slice(0, -1));
  }

  /** @param {Contents[]} past */
  #keepPast(past) {
    this.past = past;
    keep("solver past", JSON.stringify(past), "sessionStorage");
  }

  /** The player's own rules stay, since the next game is likely to be on the same board. */
  clear() {
    const { rules, hasOwnRules } = this.contents;
    return this.change(hasOwnRules ? { ...EMPTY, rules, hasOwnRules } : EMPTY);
  }

  /** Replaces, adds or with null removes a row. @type {(index: number, row: DrawnRow | null) => Promise<void>} */
  setRow(index, row) {
    const rows = [...this.contents.rows];
    const named = row && { ...row, pegs: this.names(row.pegs) };
    const unread = row && !isWhole(row) ? rows[index]?.unread : undefined;
    rows.splice(index, 1, ...(named ? [{ ...named, unread }] : []));
    return this.change({ rows });
  }

  /** @param {(number | null)[]} pegs */
  names(pegs) {
    return pegs.map((color) => (color === null ? null : nameOf(this.board.palette[color])));
  }

  /** A peg that these rules lack leaves its hole empty. @param {(string | null)[]} names */
  colors(names) {
    const [known, { pegs }] = [this.board.palette.map(nameOf), this.board.rules];
    // What is left of a longer row would pass for a whole one.
    return upTo(pegs).map((hole) =>
      names.length > pegs || !known.includes(names[hole] ?? "")
        ? null
        : known.indexOf(names[hole] ?? ""),
    );
  }

  /** Key pegs of another scoring are asked for again. @returns {DrawnRow[]} */
  rows() {
    return this.contents.rows.map(({ pegs, black, white, scoring, total, places }) => ({
      pegs: this.colors(pegs),
      ...(scoring === this.board.rules.scoring && { black, white, scoring, total, places }),
    }));
  }

  /** The first row that the solver must wait for, or -1. A last row that is only begun is not one. */
  firstOpenRow() {
    const { rows } = this.contents;
    const isBegun = (/** @type {number} */ index) =>
      index === rows.length - 1 &&
      !rows[index].unread &&
      rows[index].white === undefined &&
      rows[index].pegs.includes(null);
    return this.rows().findIndex((row, index) => !isWhole(row) && !isBegun(index));
  }

  /** @returns {Typed} */
  typed() {
    const { rules, palette } = this.board;
    const secret = this.colors(this.contents.secret ?? []).flatMap((color) =>
      color === null ? [] : palette[color].symbol,
    );
    return {
      rules,
      rows: this.rows().filter(isWhole),
      without: this.contents.without,
      secret: secret.length === rules.pegs ? secret.join(" ") : null,
    };
  }

  /** @param {Contents} contents */
  async #become(contents) {
    const isSameBoard = JSON.stringify(contents.rules) === JSON.stringify(this.contents.rules);
    if (!isSameBoard) this.board = await api.palette(contents.rules);
    this.contents = contents;
    keep("solver", JSON.stringify(contents), "sessionStorage");
    if (!this.isEmpty()) keep("solver", JSON.stringify(contents));
  }
}
