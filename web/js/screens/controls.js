// The buttons of the playing screen. Each keeps its place for a whole game, whether it is on or off.
/** @import {Game} from "../types.js" */
import { menu } from "../dialogs/dialog.js";
import { button, el, enable, set } from "../lib/dom.js";

const MAIN = { more: "More", marks: "Pencil", hint: "Hint", erase: "Erase", done: "Done" };
const AFTER = { again: "Again", review: "Review", share: "Share" };
const AMIGA = { quit: "Quit", configure: "Configure", cheat: "Cheat", abort: "Abort" };
const MORE = {
  hold: "Hold",
  copy: "Copy row",
  fill: "Fill row",
  cheat: "Cheat",
  abort: "Abort",
  new: "New game",
  share: "Share",
  float: "Float pegs",
};

export class Controls {
  /** @param {Game} game @param {(command: string) => unknown} run */
  constructor(game, run) {
    /** @param {Record<string, string>} labels */
    this.buttons = (labels) =>
      Object.entries(labels).map(([name, label]) => {
        const key = game.commands[name]?.key;
        const attributes = {
          "data-command": name,
          "data-repeats": name === "erase",
          "aria-keyshortcuts": key,
        };
        return button(
          attributes,
          () => run(name),
          label,
          key && el("kbd", { "aria-hidden": true }, key),
        );
      });
    this.main = el("div", { class: "actions" }, ...this.buttons(MAIN));
    /** These take the place of the colours, where no double tap on Done can land. */
    this.after = el("div", { class: "after" }, ...this.buttons(AFTER));
    this.gadgets = el(
      "div",
      { class: "gadgets", hidden: !game.amiga },
      ...this.buttons(game.amiga ? AMIGA : {}),
    );
  }

  /** @type {(game: Game, hasPencil: boolean) => void} */
  draw(game, hasPencil) {
    const isReady = !game.board.outcome && game.holes.every(({ peg }) => peg !== null);
    for (const group of [this.main, this.after, this.gadgets])
      for (const control of group.querySelectorAll("button")) {
        const name = switchOnOrOff(control, game);
        control.classList.toggle("main", name === "again" || (name === "done" && isReady));
        if (name === "marks") set(control, { "aria-pressed": String(hasPencil) });
      }
  }

  /** @param {Game} game */
  showMore(game) {
    const items = this.buttons(MORE);
    items.forEach((control) => switchOnOrOff(control, game));
    menu("More", items);
  }
}

/** Gives the button's command. @type {(control: HTMLElement, game: Game) => string} */
function switchOnOrOff(control, { commands }) {
  const name = control.dataset.command ?? "";
  enable(control, !commands[name === "erase" ? "done" : name]?.refusal);
  return name;
}
