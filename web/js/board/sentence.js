// Sentences, with the pegs and key pegs that they name drawn in them.
/** @import {Child} from "../lib/dom.js" */
/** @import {Part, StepLine, Swatch, Text} from "../types.js" */
import { el, fill, words } from "../lib/dom.js";
import { peg } from "./pegs.js";

/** @type {(part: Part, palette: Swatch[]) => Node | string} */
function draw({ words, pegs, rows, key_pegs }, palette) {
  if (key_pegs) return el("b", {}, key_pegs);
  if (!pegs) return rows?.length === 1 ? el("span", { class: "unbroken" }, words) : words;
  return el(
    "span",
    { class: pegs.length > 6 ? "mention" : "mention unbroken" },
    ...pegs.map((color) => peg(palette[color], true)),
    el("span", { class: "unseen" }, words),
  );
}

/** @type {(text: Text | string, palette: Swatch[]) => HTMLElement} */
export const sentence = (text, palette) =>
  el(
    "span",
    {},
    ...(typeof text === "string" ? [text] : text.parts.map((part) => draw(part, palette))),
  );

/** @type {(text: Text | string, palette: Swatch[], kind?: string) => HTMLElement} */
export const paragraph = (text, palette, kind) => el("p", { class: kind }, sentence(text, palette));

/** What each hole can hold, where a step leans on many facts. @type {(line: StepLine, palette: Swatch[]) => Child} */
export const gridOf = ({ grid }, palette) =>
  grid &&
  el(
    "div",
    { class: "known" },
    grid.holes.length > 0 &&
      el(
        "ol",
        { class: "plain", "aria-label": "What each hole can hold" },
        ...grid.holes.map((cell) => el("li", {}, sentence(cell, palette))),
      ),
    grid.rest && el("p", {}, "Known: ", sentence(grid.rest, palette)),
  );

/**
 * Changes the text only if it differs, so that a screen reader does not repeat it.
 * @type {(element: HTMLElement, text: Text | string | null | false, palette: Swatch[]) => void}
 */
export function say(element, text, palette) {
  const said = words(text || "");
  if (element.dataset.said !== said) fill(element, text && sentence(text, palette));
  element.dataset.said = said;
  element.hidden = !said;
}
