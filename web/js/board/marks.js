// The pencil marks.
/** @import {Game} from "../types.js" */
import { el } from "../lib/dom.js";
import { peg } from "./pegs.js";

/** @typedef {"crossed" | "ticked" | null} Mark */

/** A colour's mark for one hole, or with no hole for the whole code. @type {(game: Game, hole: number | null, color: number) => Mark} */
export function markOf({ holes, ticked }, hole, color) {
  if (hole === null ? ticked.includes(color) : holes[hole].ticked === color) return "ticked";
  return (hole === null ? holes : [holes[hole]]).every(({ crossed }) => crossed.includes(color))
    ? "crossed"
    : null;
}

/** All marks at a glance, a line for each hole that has any. The message says the same in words. @param {Game} game */
export function marksAtAGlance(game) {
  const holes = [null, ...game.holes.keys()];
  const { palette } = game.board;
  // A line of all the letters would not fit, and the keyboard shows their marks.
  if (palette[0].tile) return [];
  const line = (/** @type {number | null} */ hole) =>
    el(
      "div",
      {},
      el("span", { class: "muted" }, hole === null ? "Code" : `Hole ${hole + 1}`),
      ...palette.map((swatch, color) =>
        el("span", { class: markOf(game, hole, color) }, peg(swatch)),
      ),
    );
  return holes.some((hole) => palette.some((_, color) => markOf(game, hole, color)))
    ? holes.map(line)
    : [];
}
