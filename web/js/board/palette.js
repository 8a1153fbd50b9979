// The colours to choose from, docked or floating.
/** @import {Mark} from "./marks.js" */
/** @import {Swatch} from "../types.js" */
import { button, el, set } from "../lib/dom.js";
import { peg } from "./pegs.js";

const ONE_LINE = 6;
const MANY = 12;

/** @type {(palette: Swatch[], pick: (color: number) => void) => HTMLElement} */
export function paletteOf(palette, pick) {
  const swatches = palette.map((swatch, color) =>
    button(
      { "aria-label": swatch.name, "data-color": color },
      () => pick(color),
      peg(swatch, true),
    ),
  );
  if (palette[0].tile) return keyboardOf(palette, swatches);
  return el(
    "div",
    {
      class: palette.length >= MANY ? "palette many" : "palette",
      "--a-line": palette.length > ONE_LINE ? Math.ceil(palette.length / 2) : ONE_LINE,
      role: "group",
      "aria-label": "Colours",
      "data-repeats": true,
    },
    ...swatches,
  );
}

/** @type {(letters: Swatch[], keys: HTMLElement[]) => HTMLElement} */
function keyboardOf(letters, keys) {
  /** @type {HTMLElement[][]} */
  const lines = [];
  letters.forEach(
    ({ tile: [line, place] = [0, 0] }, at) => ((lines[line] ??= [])[place] = keys[at]),
  );
  return el(
    "div",
    { class: "palette keyboard", role: "group", "aria-label": "Letters", "data-repeats": true },
    ...lines.map((line) => el("div", {}, ...line)),
  );
}

export class Dock {
  /**
   * @param {Swatch[]} palette
   * @param {(color: number) => void} pick
   */
  constructor(palette, pick) {
    this.swatches = palette;
    this.palette = paletteOf(palette, pick);
    const dock = button({ class: "quiet" }, () => this.toggleFloating(0, 0), "Dock");
    this.handle = el(
      "div",
      { class: "handle line", hidden: true },
      palette[0].tile ? "Letters" : "Colours",
      dock,
    );
    this.tray = el("div", { class: "dock" }, this.handle, this.palette);
    /** It keeps its size while the colours float, so that nothing else moves. */
    this.element = el("div", { class: "dock-slot" }, this.tray);
    this.handle.addEventListener(
      "pointerdown",
      (event) => event.target === this.handle && this.#grab(event),
    );
  }

  /** @param {(color: number) => Mark} markOf */
  mark(markOf) {
    this.palette.querySelectorAll("button").forEach((swatch) => {
      const color = Number(swatch.dataset.color);
      const mark = markOf(color);
      set(swatch, {
        class: mark,
        "aria-label":
          this.swatches[color].name +
          (mark ? `, ${mark === "crossed" ? "crossed out" : mark}` : ""),
      });
    });
  }

  /** @type {(x: number, y: number) => void} */
  toggleFloating(x, y) {
    const height = this.element.offsetHeight;
    this.handle.hidden = !this.tray.classList.toggle("floating");
    this.element.style.height = this.handle.hidden ? "" : `${height}px`;
    this.#moveTo(x, y);
  }

  keepInSight() {
    this.#moveTo(this.tray.offsetLeft, this.tray.offsetTop);
  }

  /** @type {(x: number, y: number) => void} */
  #moveTo(x, y) {
    const { offsetWidth, offsetHeight, style } = this.tray;
    style.left = `${Math.max(0, Math.min(x, innerWidth - offsetWidth))}px`;
    style.top = `${Math.max(0, Math.min(y, innerHeight - offsetHeight))}px`;
  }

  /** @param {PointerEvent} start */
  #grab(start) {
    const { left, top } = this.tray.getBoundingClientRect();
    const held = new AbortController();
    this.handle.setPointerCapture(start.pointerId);
    this.handle.addEventListener(
      "pointermove",
      ({ x, y }) => this.#moveTo(left + x - start.x, top + y - start.y),
      held,
    );
    this.handle.addEventListener("lostpointercapture", () => held.abort(), held);
  }
}
