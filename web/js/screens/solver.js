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
import { onKey, onPaste, onUndo, pressesControl } from "../lib/presses.js";
import { sendToSheet } from "../lib/sheet.js";
import { tool } from "../lib/tools.js";
import { THINKING } from "../phrases.js";
import { inBrief, inFull, next, showReasoning } from "./answer.js";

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
    this.undo = tool("Undo", { "data-repeats": true }, () => this.#act({ type: "undo" }));
    this.redo = tool("Redo", { "data-repeats": true }, () => this.#act({ type: "redo" }));
    this.remove = tool("Remove", {}, () => this.#act(() => this.#removal()));
    this.parts = this.#lay();
    signal.addEventListener("abort", () => this.#question.work.abort());
    onKey(signal, (event) => {
      if (pressesControl(event)) return;
      if (event.key === "Backspace") this.#act({ type: "erase" });
      else if (event.key === "Enter") this.#act({ type: "done" });
      else if ([...event.key].length === 1) this.#act({ type: "key", key: event.key });
    });
    onUndo(signal, (type) => this.#act({ type }));
    onPaste(signal, (text) => this.#paste(text));
    this.#show(view);
  }

  /** Makes the parts that depend on the rules. */
  #lay() {
    const { palette, rules, rules_text } = this.view.board;
    const board = new Board(palette, rules, (row, hole) =>
      this.#act(hole === undefined ? { type: "take", row } : { type: "tap", row, hole }),
    );
    board.holes.forEach((control, hole) =>
      control.addEventListener("click", () =>
        this.#act(() => ({ type: "tap", row: this.view.hand, hole })),
      ),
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
      { class: "toolbar" },
      tool("More", {}, () => this.#showMore()),
      tool("Why", { class: "tool why" }, () => this.#showDetails()),
      this.undo,
      this.redo,
      this.remove,
      tool("Erase", { "data-repeats": true }, () => this.#act({ type: "erase" })),
    );
    const colors = paletteOf(palette, (color) => this.#act({ type: "type", color }));
    const side = el("div", { class: "side" }, colors, keys.element, actions);
    const element = el(
      "div",
      { class: "play solver", "--pegs": rules.pegs },
      heading,
      el("div", { class: "reading" }, this.brief, this.full),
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
    this.#drawAnswer(api.reasonOf(error));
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
      "keypeg then shows each row that was scored wrongly.",
    );
    dialog.element.addEventListener("keydown", (event) => picker.press(event));
    dialog.confirmWith("Check", () => this.#act({ type: "secret", pegs: picker.code }));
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
    const { board, hand, cursor, picker, can_undo, can_redo } = this.view;
    if (this.parts.rules !== JSON.stringify(board.rules)) this.parts = this.#lay();
    const suspects = this.#question.solution?.suspects ?? [];
    const rows = this.view.rows.map((row, index) => {
      const isUnfinished = !row.is_whole && index !== hand;
      return {
        ...row,
        mark:
          suspects.includes(index + 1) || row.is_unsuited
            ? "suspect"
            : isUnfinished
              ? "unfinished"
              : "",
      };
    });
    const holes = upTo(board.rules.pegs).map((hole) => ({ peg: rows[hand]?.pegs[hole] ?? null }));
    const stated_rows = Math.max(FEWEST_ROWS, rows.length + 1);
    this.parts.board.draw({ rows, stated_rows }, { holes, cursor, at: hand });
    this.parts.keys.draw(picker);
    enable(this.undo, can_undo);
    enable(this.redo, can_redo);
    enable(this.remove, rows.length > 0);
    this.#drawAnswer();
  }

  /** `fault` says why the last action was refused. */
  #drawAnswer(fault = "") {
    const { sent, solution, refusal } = this.#question;
    const { missing_input, also_known, choices, board } = this.view;
    const shown = JSON.stringify([
      sent,
      Boolean(solution),
      refusal,
      fault,
      missing_input,
      also_known,
    ]);
    if (shown === this.brief.dataset.shown) return;
    this.brief.dataset.shown = shown;
    /** @type {(label: string, action: SheetAction) => HTMLElement} */
    const offer = (label, action) => button({}, () => this.#act(action), label);
    const known = also_known.map(([text, action]) =>
      el(
        "div",
        { class: "next also-known" },
        paragraph(text, board.palette),
        offer("Take off", action),
      ),
    );
    fill(
      this.brief,
      fault && el("p", { class: "error" }, fault),
      ...this.#answerOrQuestion(),
      choices.length > 0 && next(...choices.map(([label, action]) => offer(label, action))),
      ...known,
    );
    fill(this.full, ...(solution ? this.#details() : []));
  }

  /** @returns {Child[]} */
  #answerOrQuestion() {
    const [{ solution, refusal }, { missing_input, how_to_type, board }] = [
      this.#question,
      this.view,
    ];
    if (missing_input)
      return [
        paragraph(missing_input, board.palette, "main-text"),
        how_to_type && el("p", { class: "muted typing" }, how_to_type),
      ];
    if (!solution) return [el("p", { class: refusal ? "error" : "muted" }, refusal || THINKING)];
    return inBrief(solution, {
      play: (pegs) => this.#act({ type: "guess", pegs }),
      fix: (repair) => this.#fix(repair),
      giveSecret: () => this.#askForSecret(),
      again: () => this.#act({ type: "restart" }),
    });
  }
}

/** @type {Screen} */
export async function solver(root, signal) {
  const { view } = await sendToSheet({});
  if (!signal.aborted) new Solver(root, signal, view);
}
