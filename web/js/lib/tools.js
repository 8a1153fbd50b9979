// The buttons of a toolbar: a picture over a word.
/** @import {Attributes} from "./dom.js" */
import { button, el, svg } from "./dom.js";

/** Strokes in a square of 20. @type {Record<string, string>} */
const PICTURES = {
  More: "M3.5 10h1M9.5 10h1M15.5 10h1",
  Undo: "M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8",
  Redo: "m13 3 4 4-4 4M17 7H8a5 5 0 0 0 0 10h4",
  Cross: "m5 5 10 10M15 5 5 15",
  Tick: "m3.5 11 4.5 4.5L16.5 5",
  Hint: "M7.5 14c0-2.5-2.5-3-2.5-6.5a5 5 0 0 1 10 0c0 3.5-2.5 4-2.5 6.5zM8 17.5h4",
  Erase: "M7 4.5h11v11H7L2 10zm3 3 5 5m0-5-5 5",
  Remove: "M3.5 5.5h13M8 3h4M5.5 5.5l.7 11.5h7.6l.7-11.5",
  Why: "M6.5 7a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3M10 16.5v.1",
};

/** @type {(label: string, attributes: Attributes, press: () => unknown) => HTMLButtonElement} */
export function tool(label, attributes, press) {
  const strokes = svg("path", { d: PICTURES[label] });
  const picture = svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, strokes);
  return button({ class: "tool", ...attributes }, press, picture, el("span", {}, label));
}
