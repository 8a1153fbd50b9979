// A maker's code, which shows only while a button is held.
/** @import {Palette} from "../types.js" */
import { button } from "../lib/dom.js";
import { CodePicker } from "./pickers.js";

/** @param {(isHeld: boolean) => unknown} show */
export function peekButton(show) {
  const peek = button({ class: "peek", "data-repeats": true }, () => {}, "Hold to peek");
  const isPress = (/** @type {KeyboardEvent} */ { key }) => key === " " || key === "Enter";
  peek.addEventListener("pointerdown", () => show(true));
  peek.addEventListener("keydown", (event) => isPress(event) && !event.repeat && show(true));
  for (const end of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"])
    peek.addEventListener(end, () => show(false));
  // A long press would open the phone's menu.
  peek.addEventListener("contextmenu", (event) => event.preventDefault());
  return peek;
}

export class Shield {
  /** @param {Palette} board */
  constructor({ palette, rules }) {
    this.palette = palette;
    this.picker = new CodePicker(palette, rules.pegs, true);
    this.peek = peekButton((isHeld) => {
      this.picker.isCovered = !isHeld;
      this.picker.show(this.picker.pegs);
    });
  }

  /** The whole code, as text. */
  get secret() {
    return this.picker.code.map((color) => this.palette[color].symbol).join(" ");
  }
}
