// The solver as a board: it sends what is tapped to the sheet, and draws the sheet and its answer.
/** @import {Child, Screen} from "../lib/dom.js" */
/** @import {Repair, SheetAction, SheetReply, SheetRequest, SheetView, Solution} from "../types.js" */
import { Board } from "../board/board.js";
import { enableDragging } from "../board/drag.js";
import { KeyPicker } from "../board/key-picker.js";
import { paletteOf } from "../board/palette.js";
import { CodePicker } from "../board/pickers.js";
import { paragraph } from "../board/sentence.js";
import { Dialog, menu } from "../dialogs/dialog.js";
import { chooseBoard } from "../dialogs/form.js";
import { pasteClues } from "../dialogs/paste.js";
import * as api from "../lib/api.js";
import { button, el, enable, fill, upTo } from "../lib/dom.js";
import { onKey, onPaste } from "../lib/presses.js";
import { sendToSheet } from "../lib/sheet.js";
import { THINKING } from "../phrases.js";
import { inBrief, inFull, showReasoning } from "./answer.js";

const FEWEST_ROWS = 6;

class Solver {
  /** Requests go one at a time, in the order in which they were made. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The question as last sent, and once it has come, its answer. @type {{sent: string, work: AbortController, solution?: Solution, refusal?: string}} */
  #question = { sent: "", work: new AbortController() };

  /** @param {HTMLElement} root @param {AbortSignal} signal @param {SheetView} view */
  constructor(root, signal, view) {
    this.root = root;
    this.signal = signal;
    this.view = view;
    this.brief = el("div", { class: "message answer card", role: "status", tabindex: 0 });
    this.full = el("div", { class: "details stack", tabindex: 0 });
    this.undo = button({}, () => this.#act({ type: "undo" }), "Undo");
    this.remove = button({}, () => this.#act(() => this.#removal()), "Remove");
    this.parts = this.#lay();
    signal.addEventListener("abort", () => this.#question.work.abort());
    onKey(signal, ({ key }) => {
      if (key === "Backspace") this.#act({ type: "erase" });
      else if ([...key].length === 1) this.#act({ type: "key", key });
    });
    onPaste(signal, (text) => this.#paste(text));
    this.#show(view);
  }

  /** Makes the parts that depend on the rules. */
  #lay() {
    const { palette, rules, rules_text } = this.view.board;
    const board = new Board(palette, rules, (row) => this.#act({ type: "take", row }));
    board.holes.forEach((control, hole) =>
      control.addEventListener("click", () => this.#act({ type: "select", hole })),
    );
    const keys = new KeyPicker(this.view.picker, (line, place) =>
      this.#act(() => this.view.picker[line]?.buttons[place]?.action),
    );
    const changeBoard = () => chooseBoard(rules, (rules) => this.#act({ type: "board", rules }));
    const heading = el(
      "div",
      { class: "heading" },
      el("div", {}, el("h1", {}, "Solver"), el("p", { class: "muted" }, rules_text)),
      button({}, () => changeBoard().catch((error) => this.#refuse(error)), "Board"),
      button({}, () => this.#paste(""), "Paste"),
    );
    const actions = el(
      "div",
      { class: "actions even" },
      button({}, () => this.#showMore(), "More"),
      button({ class: "why" }, () => this.#showDetails(), "Why"),
      this.undo,
      this.remove,
      button({ "data-repeats": true }, () => this.#act({ type: "erase" }), "Erase"),
    );
    const colors = paletteOf(palette, (color) => this.#act({ type: "type", color }));
    const side = el("div", { class: "side" }, this.brief, colors, keys.element, actions, this.full);
    const element = el(
      "div",
      { class: "play solver", "--pegs": rules.pegs },
      heading,
      board.element,
      side,
    );
    enableDragging(element, (action) => this.#act(action));
    fill(this.root, element);
    return { rules: JSON.stringify(rules), board, keys };
  }

  /** @template T @param {() => T | Promise<T>} step */
  #inTurn(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @type {(request: SheetRequest, signal?: AbortSignal) => Promise<SheetReply>} */
  async #send(request, signal) {
    const reply = await sendToSheet(request, signal);
    this.#show(reply.view);
    return reply;
  }

  /** A function is asked for the action once the earlier ones are done. @param {SheetAction | (() => SheetAction | null)} wanted */
  #act(wanted) {
    this.#inTurn(() => {
      const action = typeof wanted === "function" ? wanted() : wanted;
      return action && this.#send({ action });
    }).catch((error) => this.#refuse(error));
  }

  /** Removes the row in hand, or else the last. @returns {SheetAction | null} */
  #removal() {
    const { rows, hand } = this.view;
    return rows.length > 0 ? { type: "remove", row: Math.min(hand, rows.length - 1) } : null;
  }

  /** @param {unknown} error */
  #refuse(error) {
    fill(this.brief, el("p", { class: "error" }, api.reasonOf(error)));
    delete this.brief.dataset.shown;
  }

  /** @param {string} text */
  #paste(text) {
    /** @type {(request: SheetRequest, signal?: AbortSignal) => Promise<SheetReply>} */
    const send = (request, signal) => this.#inTurn(() => this.#send(request, signal));
    this.#inTurn(() => pasteClues(this.view, send, text));
  }

  #showMore() {
    const hasRows = this.view.rows.some((row) => row.is_whole);
    const review = button(
      {},
      () => hasRows && location.assign("#/review/clues"),
      "Review as a game",
    );
    enable(review, hasRows);
    menu("More", [
      button({}, () => this.#askForSecret(), "Check against the secret"),
      review,
      button({}, () => this.#act({ type: "restart" }), "Clear"),
    ]);
  }

  #askForSecret() {
    const { board, secret } = this.view;
    const picker = new CodePicker(board.palette, board.rules.pegs);
    picker.show(secret ?? []);
    const dialog = new Dialog("The secret", picker.element).tell(
      "keypeg then shows each row that was scored wrongly. With no pegs, it forgets the secret.",
    );
    dialog.element.addEventListener("keydown", (event) => picker.press(event));
    dialog.confirmWith("Check", () =>
      this.#act({ type: "secret", pegs: picker.pegs.length ? picker.code : null }),
    );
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
    const explain = button({}, () => showReasoning(this.view.question), "Show the reasoning");
    return [...details, solution.rows.length > 0 && explain];
  }

  /** @param {Repair} repair */
  #fix({ row, scored }) {
    this.#act({ type: "correct", row: row - 1, clue: scored });
  }

  /** Draws `view`, and asks for its answer unless that is known or on its way. @param {SheetView} view */
  #show(view) {
    this.view = view;
    const sent = view.missing_input ? "" : JSON.stringify(view.question);
    if (sent !== this.#question.sent || this.#question.refusal) {
      this.#question.work.abort();
      this.#question = { sent, work: new AbortController() };
      if (sent && !this.signal.aborted) this.#solve();
    }
    this.#draw();
  }

  async #solve() {
    const question = this.#question;
    try {
      question.solution = await api.solve(this.view.question, question.work.signal);
    } catch (error) {
      question.refusal = api.reasonOf(error);
    }
    this.#draw();
  }

  #draw() {
    if (this.signal.aborted) return;
    const { board, hand, cursor, picker, can_undo } = this.view;
    if (this.parts.rules !== JSON.stringify(board.rules)) this.parts = this.#lay();
    const suspects = this.#question.solution?.suspects ?? [];
    const rows = this.view.rows.map((row, index) => {
      const isUnfinished = !row.is_whole && index !== hand;
      return {
        ...row,
        mark: suspects.includes(index + 1) ? "suspect" : isUnfinished ? "unfinished" : "",
      };
    });
    const holes = upTo(board.rules.pegs).map((hole) => ({ peg: rows[hand]?.pegs[hole] ?? null }));
    const stated_rows = Math.max(FEWEST_ROWS, rows.length + 1);
    this.parts.board.draw({ rows, stated_rows }, { holes, cursor, at: hand });
    this.parts.keys.draw(picker);
    enable(this.undo, can_undo);
    enable(this.remove, rows.length > 0);
    this.#drawAnswer();
  }

  #drawAnswer() {
    const { sent, solution, refusal } = this.#question;
    const { missing_input, also_known, board } = this.view;
    const shown = JSON.stringify([sent, Boolean(solution), refusal, missing_input, also_known]);
    if (shown === this.brief.dataset.shown) return;
    this.brief.dataset.shown = shown;
    const uses = {
      play: (/** @type {number[]} */ pegs) => this.#act({ type: "guess", pegs }),
      fix: (/** @type {Repair} */ repair) => this.#fix(repair),
    };
    if (missing_input) fill(this.brief, paragraph(missing_input, board.palette, "main-text"));
    else if (solution) fill(this.brief, ...inBrief(solution, uses));
    else fill(this.brief, el("p", { class: refusal ? "error" : "muted" }, refusal || THINKING));
    this.brief.append(
      ...also_known.map((text) => paragraph(text, board.palette, "muted also-known")),
    );
    fill(this.full, ...(solution ? this.#details() : []));
  }
}

/** @type {Screen} */
export async function solver(root, signal) {
  const { view } = await sendToSheet({});
  if (!signal.aborted) new Solver(root, signal, view);
}
