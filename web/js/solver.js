// The solver as a board: rows are tapped in, or pasted, and the answer follows each change.
/** @import {DrawnRow} from "./board.js" */
/** @import {Child, Screen} from "./dom.js" */
/** @import {Drop} from "./drag.js" */
/** @import {Possible} from "./key-picker.js" */
/** @import {Keys} from "./pegs.js" */
/** @import {Repair, Solution} from "./types.js" */
import { inBrief, inFull, showReasoning } from "./answer.js";
import * as api from "./api.js";
import { Board } from "./board.js";
import { chooseBox } from "./box.js";
import { Dialog, menu } from "./dialog.js";
import { button, el, enable, fill, upTo } from "./dom.js";
import { enableDragging } from "./drag.js";
import { afterChoosing, allows, figureFor, keyPicker } from "./key-picker.js";
import { colorOfKey } from "./keys.js";
import { paletteOf } from "./palette.js";
import { pasteClues } from "./paste.js";
import { THINKING } from "./phrases.js";
import { CodePicker } from "./pickers.js";
import { onKey, onPaste } from "./presses.js";
import { Sheet, isWhole } from "./sheet.js";

const FEWEST_ROWS = 6;

class Solver {
  #queue = Promise.resolve();
  /** The row in hand, which may be the one after the last, and its hole that takes the next peg. */
  #at = 0;
  /** @type {number | null} */
  #cursor = 0;
  /** The key pegs that the row in hand can earn. @type {Possible} */
  #possible = [];
  /** The clues as last sent, and once it has come, their answer. @type {{clues: string, work: AbortController, solution?: Solution, refusal?: string}} */
  #question = { clues: "", work: new AbortController() };

  /** @param {HTMLElement} root @param {AbortSignal} signal @param {Sheet} sheet */
  constructor(root, signal, sheet) {
    this.root = root;
    this.signal = signal;
    this.sheet = sheet;
    this.brief = el("div", { class: "message answer card", role: "status", tabindex: 0 });
    this.full = el("div", { class: "details stack", tabindex: 0 });
    this.undo = button({}, () => this.#change(() => sheet.undo()), "Undo");
    this.parts = this.#lay();
    signal.addEventListener("abort", () => this.#question.work.abort());
    onKey(signal, (event) => this.#press(event));
    onPaste(signal, (text) => this.#paste(text));
    this.#change(async () => {});
  }

  /** Makes the parts that depend on the rules. */
  #lay() {
    const { board: box } = this.sheet;
    const board = new Board(box.palette, box.rules, (row) => this.#do(() => this.#take(row)));
    board.holes.forEach((hole, at) =>
      hole.addEventListener("click", () => this.#do(() => (this.#cursor = at))),
    );
    const keys = keyPicker(box.rules, (choice) => this.#do(() => this.#score(choice)));
    const rules = () => this.#do(() => chooseBox(this.sheet, (rules) => this.#useRules(rules)));
    const heading = el(
      "div",
      { class: "heading" },
      el("div", {}, el("h1", {}, "Solver"), el("p", { class: "muted" }, box.rules_text)),
      button({}, rules, "Board"),
      button({}, () => this.#paste(""), "Paste"),
    );
    const actions = el(
      "div",
      { class: "actions even" },
      button({}, () => this.#showMore(), "More"),
      button({ class: "why" }, () => this.#showDetails(), "Why"),
      this.undo,
      button({}, () => this.#change(() => this.#removeRow()), "Remove"),
      button({ "data-repeats": true }, () => this.#do(() => this.#erase()), "Erase"),
    );
    const colors = paletteOf(box.palette, (color) => this.#do(() => this.#add(color)));
    const side = el("div", { class: "side" }, this.brief, colors, keys.element, actions, this.full);
    const element = el(
      "div",
      { class: "play solver", "--pegs": box.rules.pegs },
      heading,
      board.element,
      side,
    );
    enableDragging(element, (drop) => this.#do(() => this.#drop(drop)));
    fill(this.root, element);
    return { box, board, keys };
  }

  /** Runs `step` after all that came before it, and draws the result. @param {() => unknown} step */
  #do(step) {
    this.#queue = this.#queue.then(async () => {
      try {
        await step();
        this.#possible = await this.#keyPegsFor(this.#hand().pegs);
        this.#solve();
        this.#draw();
      } catch (error) {
        fill(this.brief, el("p", { class: "error" }, api.reasonOf(error)));
      }
    });
    return this.#queue;
  }

  /** A change to the sheet, after which the first unfinished row is in hand. @param {() => Promise<unknown>} change */
  #change(change) {
    return this.#do(() => change().then(() => this.#takeNext()));
  }

  /** @returns {DrawnRow} */
  #hand() {
    return (
      this.sheet.rows()[this.#at] ?? { pegs: upTo(this.sheet.board.rules.pegs).map(() => null) }
    );
  }

  /** @param {DrawnRow["pegs"]} pegs */
  async #keyPegsFor(pegs) {
    const code = pegs.filter((color) => color !== null);
    return code.length < pegs.length ? [] : api.keyPegs(this.sheet.board.rules, code);
  }

  /** @param {number} row */
  #take(row) {
    this.#at = row;
    const gap = this.#hand().pegs.indexOf(null);
    this.#cursor = gap < 0 ? null : gap;
  }

  #takeNext() {
    const rows = this.sheet.rows();
    const open = rows.findIndex((row) => !isWhole(row));
    this.#take(open < 0 ? rows.length : open);
  }

  /** Key pegs that the new pegs cannot have earned are asked for again. @param {DrawnRow["pegs"]} pegs */
  async #setPegs(pegs) {
    const [old, possible] = [this.#hand(), await this.#keyPegsFor(pegs)];
    if (pegs.join() === old.pegs.join()) return;
    const isBlankLastRow =
      pegs.every((color) => color === null) && this.#at >= this.sheet.rows().length - 1;
    const keys = pegs.includes(null) || allows(possible, old) ? old : {};
    await this.sheet.setRow(this.#at, isBlankLastRow ? null : { ...keys, pegs });
  }

  /** @type {(color: number | null, hole: number | null) => Promise<void>} */
  async #place(color, hole) {
    if (hole === null) return;
    await this.#setPegs(this.#hand().pegs.map((old, at) => (at === hole ? color : old)));
    if (color === null) this.#cursor = hole;
    else this.#take(this.#at);
  }

  /** With the row in hand full, a colour begins the next. It is never dropped, or that row's key pegs would go to this one. @param {number} color */
  #add(color) {
    const rows = this.sheet.rows();
    if (this.#cursor === null)
      this.#take(rows.length - Number(rows[rows.length - 1].pegs.includes(null)));
    return this.#place(color, this.#cursor);
  }

  #erase() {
    const { pegs } = this.#hand();
    const hole = pegs.findLastIndex((color, at) => color !== null && at <= (this.#cursor ?? at));
    return this.#place(null, hole < 0 ? null : hole);
  }

  /** @param {Drop} drop */
  #drop(drop) {
    if (drop.type !== "swap")
      return this.#place(drop.type === "place" ? drop.color : null, drop.hole);
    const { pegs } = this.#hand();
    [pegs[drop.from], pegs[drop.to]] = [pegs[drop.to], pegs[drop.from]];
    return this.#setPegs(pegs).then(() => this.#take(this.#at));
  }

  /** A row that this makes whole is put down. @param {Keys} choice */
  async #score(choice) {
    const old = this.#hand();
    const keys = afterChoosing(this.#possible, old, choice);
    if (!keys) return;
    const isWin = !keys.scoring && keys.black === old.pegs.length;
    await this.sheet.setRow(this.#at, { ...old, ...keys, ...(isWin && { white: 0 }) });
    if (!isWhole(old) && isWhole(this.#hand())) this.#takeNext();
  }

  /** With no row begun, it is the last that goes. */
  async #removeRow() {
    const row = Math.min(this.#at, this.sheet.rows().length - 1);
    if (row >= 0) await this.sheet.setRow(row, null);
  }

  /** @param {import("./types.js").RuleChoice} rules */
  async #useRules(rules) {
    await api.palette(rules);
    this.#change(() => this.sheet.change({ rules, hasOwnRules: true, without: [] }));
  }

  /** @param {string} text */
  #paste(text) {
    this.#do(() =>
      pasteClues(this.sheet, text, (change) => this.#change(() => this.sheet.change(change))),
    );
  }

  /** Once the row is full, a digit gives its blacks, and the next its whites. @param {KeyboardEvent} event */
  #press({ key }) {
    const color = colorOfKey(this.sheet.board.palette, key);
    const count = /^\d$/.test(key) ? Number(key) : null;
    if (key === "Backspace") this.#do(() => this.#erase());
    else if (color >= 0 || count !== null)
      this.#do(() => {
        if (this.#cursor !== null || isWhole(this.#hand())) return color >= 0 && this.#add(color);
        const choice = count !== null && figureFor(this.sheet.board.rules, this.#hand(), count);
        return choice && this.#score(choice);
      });
  }

  #showMore() {
    const hasRows = this.sheet.typed().rows?.length !== 0;
    const review = button(
      {},
      () => hasRows && location.assign("#/review/clues"),
      "Review as a game",
    );
    enable(review, hasRows);
    menu("More", [
      button({}, () => this.#askForSecret(), "Check against the secret"),
      review,
      button({}, () => this.#change(() => this.sheet.clear()), "Clear"),
    ]);
  }

  #askForSecret() {
    const { sheet } = this;
    const picker = new CodePicker(sheet.board.palette, sheet.board.rules.pegs);
    picker.show(sheet.colors(sheet.contents.secret ?? []).filter((color) => color !== null));
    const dialog = new Dialog("The secret", picker.element).tell(
      "keypeg then shows each row that was scored wrongly. With no pegs, it forgets the secret.",
    );
    dialog.element.addEventListener("keydown", (event) => picker.press(event));
    dialog.confirmWith("Check", () => {
      const secret = picker.pegs.length ? /** @type {string[]} */ (sheet.names(picker.code)) : null;
      this.#change(() => sheet.change({ secret }));
    });
  }

  #showDetails() {
    const dialog = new Dialog("Why", ...this.#details(() => dialog.close()));
  }

  /** @param {() => void} [beforeFix] @returns {Child[]} */
  #details(beforeFix) {
    const { solution } = this.#question;
    if (!solution) return [el("p", { class: "muted" }, "There is no answer yet.")];
    const details = inFull(solution, (repair) => {
      beforeFix?.();
      this.#fix(repair);
    });
    return [
      ...details,
      solution.rows.length > 0 && button({}, () => showReasoning(this.sheet), "Show the reasoning"),
    ];
  }

  /** @param {Repair} repair */
  #fix({ row, scored }) {
    this.#change(() => this.sheet.setRow(row - 1, scored));
  }

  /** The guess goes into the last row if that is only begun, and else into a new one. @param {number[]} pegs */
  #play(pegs) {
    this.#change(() => this.sheet.setRow(this.sheet.rows().filter(isWhole).length, { pegs }));
  }

  #solve() {
    const typed = this.sheet.typed();
    const clues = this.sheet.firstOpenRow() < 0 ? JSON.stringify(typed) : "";
    if (clues === this.#question.clues) return;
    this.#question.work.abort();
    this.#question = { clues, work: new AbortController() };
    const question = this.#question;
    if (!clues || this.signal.aborted) return;
    api
      .solve(typed, question.work.signal)
      .then(
        (solution) => (question.solution = solution),
        (error) => (question.refusal = api.reasonOf(error)),
      )
      .then(() => this.#draw());
  }

  #draw() {
    if (this.signal.aborted) return;
    if (this.parts.box !== this.sheet.board) this.parts = this.#lay();
    const [hand, suspects] = [this.#hand(), this.#question.solution?.suspects];
    const rows = this.sheet.rows().map((row, index) => ({
      ...row,
      mark: suspects?.includes(index + 1)
        ? "suspect"
        : isWhole(row) || index === this.#at
          ? ""
          : "unfinished",
    }));
    this.parts.board.draw(
      { rows, stated_rows: Math.max(FEWEST_ROWS, rows.length + 1) },
      { holes: hand.pegs.map((peg) => ({ peg })), cursor: this.#cursor, at: this.#at },
    );
    this.parts.keys.draw(this.#possible, hand);
    enable(this.undo, this.sheet.past.length > 0);
    this.#drawAnswer();
  }

  #drawAnswer() {
    const { solution, refusal } = this.#question;
    const open = this.sheet.firstOpenRow();
    const shown = [
      this.#question.clues,
      Boolean(solution),
      refusal,
      open,
      this.#hand().pegs.includes(null),
    ].join();
    if (shown === this.brief.dataset.shown) return;
    this.brief.dataset.shown = shown;
    const uses = {
      play: (/** @type {number[]} */ pegs) => this.#play(pegs),
      fix: (/** @type {Repair} */ repair) => this.#fix(repair),
    };
    if (open >= 0) fill(this.brief, el("p", { class: "main-text" }, this.#request(open)));
    else if (solution) fill(this.brief, ...inBrief(solution, uses));
    else fill(this.brief, el("p", { class: refusal ? "error" : "muted" }, refusal || THINKING));
    fill(this.full, ...(solution ? this.#details() : []));
  }

  /** What an unfinished row needs. @param {number} index */
  #request(index) {
    const [{ pegs }, { unread }] = [this.sheet.rows()[index], this.sheet.contents.rows[index]];
    if (pegs.includes(null))
      return `Row ${index + 1} has an empty hole, or does not suit this board. Fill it, or remove it.`;
    return `Which key pegs did row ${index + 1} get?${unread ? ` This was not understood: ${unread}` : ""}`;
  }
}

/** @type {Screen} */
export async function solver(root, signal) {
  const sheet = await Sheet.open();
  if (!signal.aborted) new Solver(root, signal, sheet);
}
