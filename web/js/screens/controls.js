// The buttons of the playing screen. Each keeps its place for a whole game, whether it is on or off.
/** @import {Pencil} from "../board/marks.js" */
/** @import {Game} from "../types.js" */
import { menu } from "../dialogs/dialog.js";
import { button, el, enable, set } from "../lib/dom.js";
import { tool } from "../lib/tools.js";

const TOOLS = ["More", "Undo", "Redo", "Cross", "Tick", "Hint", "Erase"];
const REPEATING = ["undo", "redo", "erase"];
/** These are on whenever the game can be played. */
const AS_DONE = ["cross", "tick", "erase"];
const AFTER = { again: "Again", review: "Review", share: "Share" };
const AMIGA = { quit: "Quit", configure: "Configure", cheat: "Cheat", abort: "Abort" };
const MORE = {
  hold: "Hold",
  copy: "Copy row",
  fill: "Fill row",
  "take-back": "Take back a row",
  "clear-marks": "Clear marks",
  cheat: "Cheat",
  abort: "Abort",
  new: "New game",
  configure: "Configure",
};

export class Controls {
  /** @param {Game} game @param {(command: string) => unknown} run */
  constructor(game, run) {
    const attributesOf = (/** @type {string} */ name) => ({
      "data-command": name,
      "data-repeats": REPEATING.includes(name),
      "aria-keyshortcuts": game.commands[name]?.key,
    });
    /** @param {Record<string, string>} labels */
    this.buttons = (labels) =>
      Object.entries(labels).map(([name, label]) => {
        const key = game.commands[name]?.key;
        const shown = key && el("kbd", { "aria-hidden": true }, key);
        return button(attributesOf(name), () => run(name), label, shown);
      });
    const tools = TOOLS.map((label) =>
      tool(label, attributesOf(label.toLowerCase()), () => run(label.toLowerCase())),
    );
    this.main = el("div", { class: "toolbar" }, ...tools, ...this.buttons({ done: "Done" }));
    /** These take the place of the colours, where no double tap on Done can land. */
    this.after = el("div", { class: "after" }, ...this.buttons(AFTER));
    this.gadgets = el(
      "div",
      { class: "gadgets", hidden: !game.amiga },
      ...this.buttons(game.amiga ? AMIGA : {}),
    );
  }

  /** @type {(game: Game, pencil: Pencil | null) => void} */
  draw(game, pencil) {
    const isWatching = game.match?.step === "watch";
    const isReady =
      isWatching || (!game.board.outcome && game.holes.every(({ peg }) => peg !== null));
    for (const group of [this.main, this.after, this.gadgets])
      for (const control of group.querySelectorAll("button")) {
        const name = switchOnOrOff(control, game);
        control.classList.toggle("main", name === "again" || (name === "done" && isReady));
        if (name === "again")
          control.textContent = game.board.given || game.match ? "Next" : "Again";
        if (name === "review" && game.board.given) control.textContent = "Solution";
        if (name === "share") control.hidden = game.match !== null;
        if (name === "done") control.textContent = isWatching ? "Skip" : "Done";
        if (name === "done" && isWatching) enable(control, true);
        if (name === "cross" || name === "tick")
          set(control, { "aria-pressed": String(pencil?.mark === name) });
      }
  }

  /** @param {Game} game */
  showMore(game) {
    const items = this.buttons({
      ...MORE,
      share: game.match ? "Scoreboard" : "Share",
      float: `Float ${game.board.terms.peg}s`,
    });
    items.forEach((control) => switchOnOrOff(control, game));
    menu("More", items);
  }
}

/** Gives the button's command. @type {(control: HTMLElement, game: Game) => string} */
function switchOnOrOff(control, { commands }) {
  const name = control.dataset.command ?? "";
  enable(control, !commands[AS_DONE.includes(name) ? "done" : name]?.refusal);
  return name;
}
