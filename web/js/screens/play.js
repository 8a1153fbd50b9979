// The screen on which a game is played: it turns taps and keys into requests.
/** @import {Pencil} from "../board/marks.js" */
/** @import {Screen} from "../lib/dom.js" */
/** @import {Action, Game, Start} from "../types.js" */
import { enableDragging } from "../board/drag.js";
import { meaningOf } from "../board/keys.js";
import { ask } from "../dialogs/dialog.js";
import { configure } from "../dialogs/form.js";
import { help } from "../dialogs/help.js";
import { share } from "../dialogs/links.js";
import { offerToKeepGames, withdrawOffer } from "../dialogs/safekeeping.js";
import { imposeTheme } from "../dialogs/settings.js";
import { start } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { onTick } from "../lib/clock.js";
import { words } from "../lib/dom.js";
import { tabs } from "../lib/kept.js";
import { onKey, onPaste, onUndo, pause, pressesControl } from "../lib/presses.js";
import { MAKING_A_PUZZLE, THINKING } from "../phrases.js";
import { showReasoning } from "./answer.js";
import { OFF_THE_BOARD } from "./match.js";
import { Table } from "./table.js";

/** How long a warning shows before Done can overrule it. */
const READING_MS = 1200;
/** The time from one of keypeg's rows to the next, so that they can be followed. */
const PACE_MS = 1100;
/** Enough to tell a stray paste, which should not ask to leave the game. */
const LIKE_AN_ID = /[\da-z-]{11}/i;
const MOVES = ["hold", "copy", "fill", "erase", "redo", "clear-marks"];

class Player {
  /** Moves are sent one at a time, in the order in which they were made. */
  #queue = Promise.resolve();
  /** @type {Pencil | null} */
  #pencil = null;
  /** The hole that the last action was a tap on. @type {number | null} */
  #tapped = null;
  #isThinking = false;
  /** Whether pegs have been typed since the last Tab or click. Enter and Space then act on the row. */
  #isTyping = false;
  /** Whether the player moves the focus by keyboard, and so must never lose it. */
  #usesFocus = false;
  /** Ends the pause before keypeg's next row, while it is its turn. @type {(() => void) | null} */
  #endPause = null;
  #skipsAhead = false;
  /** The state of the game whose figures are on their way. */
  #figures = { state: "", work: new AbortController() };

  /** @param {HTMLElement} root @param {AbortSignal} signal @param {Game} game */
  constructor(root, signal, game) {
    this.root = root;
    this.signal = signal;
    this.game = game;
    this.table = this.#layTable();
    this.#draw();
    onKey(signal, (event) => this.#press(event));
    onUndo(signal, (name) => this.#command(name));
    onPaste(signal, (id) =>
      LIKE_AN_ID.test(id)
        ? this.#start({ kind: "id", id })
        : this.table.message.tell("That is neither a game's link nor its id.", "error"),
    );
    addEventListener(
      "keydown",
      ({ key }) => key === "Tab" && ([this.#usesFocus, this.#isTyping] = [true, false]),
      { signal, capture: true },
    );
    addEventListener("pointerdown", () => (this.#usesFocus = this.#isTyping = false), { signal });
    addEventListener("resize", () => this.table.dock.keepInSight(), { signal });
    const refresh = () => this.#send(api.game, false);
    tabs?.addEventListener("message", refresh, { signal });
    api.connection.addEventListener("changed", refresh, { signal });
    signal.addEventListener("abort", () => this.#figures.work.abort());
    signal.addEventListener("abort", withdrawOffer);
    addEventListener("focus", refresh, { signal });
    onTick(signal, (isNewDay) => isNewDay && refresh());
  }

  /** Makes the parts that last as long as one game does. @returns {Table} */
  #layTable() {
    const table = new Table(
      this.game,
      (color) => this.#pick(color),
      (name) => this.#command(name),
    );
    enableDragging(table.element, (action) => this.#act(action));
    table.board.holes.forEach((hole, at) =>
      hole.addEventListener("click", () => this.#tapHole(at)),
    );
    table.element.addEventListener("contextmenu", (event) => {
      if (!(event.target instanceof Element && event.target.closest(".board, .dock"))) return;
      event.preventDefault();
      if (event.button === 2 && !this.game.ending) table.dock.toggleFloating(event.x, event.y);
    });
    this.root.replaceChildren(table.element);
    [this.#pencil, this.#skipsAhead] = [null, false];
    imposeTheme(this.game.amiga ? "workbench" : null);
    return table;
  }

  #draw() {
    if (this.signal.aborted) return;
    if (OFF_THE_BOARD.includes(this.game.match?.step ?? "")) return location.replace("#/match");
    if (!this.table.isFor(this.game)) this.table = this.#layTable();
    if (this.game.ending) this.#pencil = null;
    this.table.draw(this.game, this.#pencil);
    offerToKeepGames(this.game);
    this.#askForFigures();
    this.#watchKeypeg();
    const focus = document.activeElement;
    const isFocusLost =
      !focus || focus === document.body || getComputedStyle(focus).visibility === "hidden";
    if (this.#usesFocus && isFocusLost) this.table.board.rows.focus();
  }

  /** Has keypeg play its next row, after a pause. */
  async #watchKeypeg() {
    if (this.game.match?.step !== "watch" || this.#endPause) return;
    await new Promise((resolve) => {
      this.#endPause = () => resolve(null);
      setTimeout(this.#endPause, this.#skipsAhead ? 0 : PACE_MS);
    });
    const move = () => api.opponentMove(this.signal).finally(() => (this.#endPause = null));
    if (!this.signal.aborted) await this.#send(move);
  }

  #askForFigures() {
    const { state, figures_due } = this.game;
    if (!figures_due || state === this.#figures.state) return;
    this.#figures.work.abort();
    const asked = (this.#figures = { state, work: new AbortController() });
    const refresh = () => api.game().finally(() => (asked.state = ""));
    api.figures(asked.work.signal).then(() => this.#send(refresh, false), api.reasonOf);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape") return this.#takePencil(null);
    const meaning =
      (this.#isTyping && !this.game.ending) || !pressesControl(event)
        ? meaningOf(event, this.game)
        : undefined;
    if (!meaning) return;
    event.preventDefault();
    this.#isTyping ||= !("command" in meaning);
    if ("command" in meaning) return event.repeat || this.#command(meaning.command);
    if ("color" in meaning) return this.#pick(meaning.color);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (this.#pencil === null || !step) return this.#act(meaning.action);
    // The arrows cycle through each hole and then "all holes".
    const places = this.game.holes.length + 1;
    const next = ((this.#pencil.hole ?? -1) + step + places) % places;
    this.#takePencil({ ...this.#pencil, hole: next === places - 1 ? null : next });
  }

  /** `request` gives false if it has done nothing. @type {(request: () => Promise<Game | false>, isChange?: boolean) => Promise<void>} */
  #send(request, isChange = true) {
    this.#queue = this.#queue.then(async () => {
      try {
        this.game = (await request()) || this.game;
        this.#draw();
        if (isChange) tabs?.postMessage(null);
      } catch (error) {
        this.table.message.tell(api.reasonOf(error), "error");
      }
    });
    return this.#queue;
  }

  /** A move that comes after the end is dropped. @param {Action} action */
  #act(action) {
    this.#tapped = null;
    return this.#send(async () => !this.game.ending && api.act(this.game.state, action));
  }

  /** @param {number} color */
  #pick(color) {
    if (this.#pencil === null) return this.#act({ type: "type", color });
    return this.#act({ type: this.#pencil.mark, hole: this.#pencil.hole, color });
  }

  /** A second tap on a peg takes it out. @param {number} hole */
  #tapHole(hole) {
    const pencil = this.#pencil;
    if (pencil) return this.#takePencil({ ...pencil, hole: pencil.hole === hole ? null : hole });
    this.#act({ type: this.#tapped === hole ? "clear" : "select", hole });
    this.#tapped = hole;
  }

  /** Takes up a tool for the same hole, or puts down the one in hand. @param {Pencil["mark"]} mark */
  #toggleTool(mark) {
    this.#takePencil(
      this.#pencil?.mark === mark ? null : { mark, hole: this.#pencil?.hole ?? null },
    );
  }

  /** A scored row is taken back only once the player has agreed. @param {"undo" | "take_back"} what */
  #undo(what) {
    this.#tapped = null;
    return this.#send(async () => {
      const { state, questions, ending } = this.game;
      const question = questions[what];
      if (ending || (question && !(await ask("Take back a row", words(question))))) return false;
      return api.act(state, { type: question || what === "take_back" ? "take-back" : "undo" });
    });
  }

  /** @param {Pencil | null} pencil */
  #takePencil(pencil) {
    [this.#pencil, this.#tapped] = [pencil, null];
    this.#draw();
  }

  /** Moves go on while the coach thinks. */
  async #hint() {
    if (this.#isThinking) return;
    this.#isThinking = true;
    this.table.message.tell(THINKING, "muted");
    try {
      await api.hint(this.signal);
      await this.#send(api.game);
    } catch (error) {
      this.table.message.tell(api.reasonOf(error), "error");
    }
    this.#isThinking = false;
  }

  /** @param {Start} how */
  #start(how) {
    return this.#send(() => start(how, this.signal), false);
  }

  /** Whether the player wants help, though it may end a streak. */
  async #wantsHelp() {
    const question = this.game.questions.help;
    return !question || ask("Your streak", question);
  }

  /** After a puzzle comes the next on the ladder, and in a match the scoreboard. */
  async #again() {
    if (this.game.match) return location.assign("#/match");
    const level = this.game.next_level;
    if (!level) return this.#start({ kind: "new" });
    if (this.#isThinking) return;
    this.#isThinking = true;
    this.table.message.tell(MAKING_A_PUZZLE, "muted");
    await this.#start({ kind: "level", level });
    this.#isThinking = false;
  }

  /** @param {string} name @returns {Promise<unknown>} */
  async #command(name) {
    if (MOVES.includes(name)) return this.#act(/** @type {Action} */ ({ type: name }));
    if (name === "cross" || name === "tick") return this.#toggleTool(name);
    // One key goes from Cross to Tick, and then puts the pencil down.
    if (name === "marks") return this.#toggleTool(this.#pencil ? "tick" : "cross");
    if (name === "undo") return this.#undo("undo");
    if (name === "take-back") return this.#undo("take_back");
    if (name === "done" && this.#endPause) {
      this.#skipsAhead = true;
      return this.#endPause();
    }
    if (name === "done") {
      await this.#act({ type: "done" });
      return this.game.message.tone === "error" && pause(READING_MS);
    }
    await this.#queue;
    const { game, table } = this;
    const refusal = game.commands[name]?.refusal;
    if (refusal) return table.message.tell(refusal, "error");
    const startHere = async (/** @type {Start} */ how) =>
      (await start(how)) && this.#send(api.game, false);
    /** @type {Record<string, () => unknown>} */
    const commands = {
      hint: async () => (await this.#wantsHelp()) && this.#hint(),
      cheat: async () => (await this.#wantsHelp()) && this.#act({ type: "cheat" }),
      today: () =>
        this.#start({ kind: game.board.given ? "daily-puzzle" : "daily", rules: game.board.rules }),
      review: () =>
        game.rows_to_explain
          ? showReasoning({ rows: game.rows_to_explain, rules: game.board.rules })
          : location.assign("#/review"),
      abort: async () => (await ask("Abort", game.questions.abort)) && this.#act({ type: "abort" }),
      new: () => (game.ending && !game.match ? this.#again() : this.#start({ kind: "new" })),
      again: () => this.#again(),
      configure: () => configure(startHere),
      quit: () =>
        game.amiga && this.#start({ kind: "usual" }).then(() => location.assign("#/games")),
      share: () => (game.match ? this.#again() : share(game.id_to_share, game.share)),
      help: () => help(game, startHere),
      more: () => table.controls.showMore(game),
      float: () =>
        game.ending ||
        table.dock.toggleFloating(table.dock.element.getBoundingClientRect().left, innerHeight / 5),
    };
    try {
      await commands[name]();
    } catch (error) {
      table.message.tell(api.reasonOf(error), "error");
    }
  }
}

/** @type {Screen} */
export async function play(root, signal) {
  const game = await api.game();
  if (!signal.aborted) new Player(root, signal, game);
}

/** A link to a game starts it, and then gives way so that a reload does not start it again. @type {Screen} */
export async function playId(_root, signal, id) {
  const how = /** @type {Start} */ ({ kind: "id", id });
  const game = await api.game();
  // In a match by link, the link of a match is the expected thing.
  if (game.match?.is_by_link && /^1[mn]/i.test(id))
    await api.start(how, signal).then(() => tabs?.postMessage(null));
  else if (game.id !== id) await start(how, signal);
  // A match's last link is sent to show how it ended.
  const isMatchOver = (await api.game()).match?.step === "over";
  if (!signal.aborted) location.replace(isMatchOver ? "#/match" : "#/");
}
