// The buttons for a row's key pegs. Those that no secret could give are off.
/** @import {PickerButton, PickerLine} from "../types.js" */
import { button, el, enable, fill, set } from "../lib/dom.js";
import { keyPegs } from "./pegs.js";

export class KeyPicker {
  /**
   * @param {PickerLine[]} lines
   * @param {(line: number, place: number) => void} press
   */
  constructor(lines, press) {
    this.buttons = lines.map(({ buttons }, line) =>
      buttons.map(({ mark }, place) =>
        button({ "data-repeats": Boolean(mark) }, () => press(line, place)),
      ),
    );
    const drawLine = (/** @type {PickerLine} */ { name, sample }, /** @type {number} */ line) => {
      const group = el("div", { role: "group", "aria-label": name }, ...this.buttons[line]);
      if (sample)
        return el(
          "div",
          { class: "count-picker" },
          keyPegs(1, sample),
          el("span", {}, name),
          group,
        );
      group.className = "mark-picker";
      return group;
    };
    this.element = el("div", { class: "key-picker" }, ...lines.map(drawLine));
  }

  /** @param {PickerLine[]} lines */
  draw(lines) {
    lines.forEach(({ buttons }, line) =>
      buttons.forEach((shown, place) => drawButton(this.buttons[line][place], shown)),
    );
  }
}

/** @type {(control: HTMLElement, shown: PickerButton) => void} */
function drawButton(control, { sign, mark, label, is_pressed, action }) {
  if (control.ariaLabel !== label) fill(control, mark ? keyPegs(1, mark) : sign);
  set(control, { "aria-label": label, "aria-pressed": is_pressed?.toString() });
  enable(control, action !== null);
}
