// Controls for choosing a number or a code, in a dialog or a review.
/** @import {Swatch} from "../types.js" */
import { Refusal } from "../lib/api.js";
import { button, el, fill, upTo } from "../lib/dom.js";
import { colorOfKey } from "./keys.js";
import { paletteOf } from "./palette.js";
import { coveredPeg, emptyHole, peg, spoken } from "./pegs.js";

export class NumberPicker {
  /** @param {string} label @param {number} min @param {number} max */
  constructor(label, min, max) {
    this.label = label;
    this.input = el("input", {
      type: "number",
      min,
      max,
      required: true,
      inputmode: "numeric",
      "aria-label": label,
    });
    const [fewer, more] = [-1, 1].map((step) => {
      const change = () => {
        if (this.input.disabled) return;
        this.input.value = String(
          Math.max(min, Math.min(max, Math.round(Number(this.input.value)) + step)),
        );
        this.input.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return button(
        { "aria-label": step < 0 ? "Fewer" : "More", "data-repeats": true },
        change,
        step < 0 ? "−" : "+",
      );
    });
    this.element = el(
      "div",
      { class: "number-picker" },
      el("span", {}, label),
      fewer,
      this.input,
      more,
    );
  }

  /** A number that is out of range is refused, and never bent into one that is not. */
  get value() {
    const { validity, min, max, valueAsNumber } = this.input;
    if (validity.valid) return valueAsNumber;
    throw new Refusal(`${this.label} must be a whole number from ${min} to ${max}.`);
  }

  set value(number) {
    this.input.value = String(number);
  }
}

/** Pegs are added from the left, and erased from the right. */
export class CodePicker {
  /** @type {number[]} */
  pegs = [];
  /** Told of each change. It gives false to have the change taken back. @type {(pegs: number[]) => unknown} */
  onChange = () => true;

  /** @param {Swatch[]} palette @param {number} holes */
  constructor(palette, holes, isCovered = false) {
    const row = el("span", { class: "pegs", role: "img" });
    /** @param {number[]} pegs */
    this.show = (pegs) => {
      if (pegs.length > holes || this.onChange(pegs) === false) return;
      this.pegs = pegs;
      const hole = (/** @type {number} */ at) =>
        at >= pegs.length ? emptyHole() : this.isCovered ? coveredPeg() : peg(palette[pegs[at]]);
      fill(row, ...upTo(holes).map(hole));
      row.ariaLabel =
        this.isCovered || !pegs.length
          ? `${pegs.length} of ${holes} placed`
          : spoken(pegs, palette);
    };
    const erase = button(
      { "data-repeats": true },
      () => this.show(this.pegs.slice(0, -1)),
      "Erase",
    );
    const colors = paletteOf(palette, (color) => this.show([...this.pegs, color]));
    this.element = el(
      "div",
      { class: "code-picker stack" },
      el("div", { class: "line" }, row, erase),
      colors,
    );
    this.isCovered = isCovered;
    this.holes = holes;
    this.palette = palette;
    this.show([]);
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const color = colorOfKey(this.palette, key);
    if (color >= 0) this.show([...this.pegs, color]);
    else if (key === "Backspace") this.show(this.pegs.slice(0, -1));
  }

  /** The whole code. */
  get code() {
    if (this.pegs.length < this.holes) throw new Refusal("Fill every hole first.");
    return this.pegs;
  }
}
