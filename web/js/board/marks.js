// The pencil marks.
/** @import {Game, Swatch} from "../types.js" */
import { el } from "../lib/dom.js";
import { peg, spoken } from "./pegs.js";

/** @typedef {"crossed" | "ticked" | null} Mark */
/** The tool in hand, and the hole that it marks, or none for the whole code. @typedef {{mark: "cross" | "tick", hole: number | null}} Pencil */

/** @typedef {{ticked?: number | null, crossed?: number[]}} MarkedHole */

/** The most crosses that a hole has room for. */
const MAX_CROSSES = 6;

/** A colour's mark for one hole, or with no hole for the whole code. @type {(game: Game, hole: number | null, color: number) => Mark} */
export function markOf(game, hole, color) {
  const { ticked, crossed } = hole === null ? game : game.holes[hole];
  if ([ticked].flat().includes(color)) return "ticked";
  return crossed.includes(color) ? "crossed" : null;
}

/** What a hole shows of its marks: its tick, or else its crosses. @type {(hole: MarkedHole, palette: Swatch[]) => HTMLElement[]} */
export function marksInHole({ ticked, crossed = [] }, palette) {
  /** @type {(color: number, mark: Mark) => HTMLElement} */
  const small = (color, mark) => el("span", { class: mark }, peg(palette[color]));
  if (ticked != null) return [small(ticked, "ticked")];
  const crosses = crossed.map((color) => small(color, "crossed"));
  if (crosses.length <= MAX_CROSSES) return crosses;
  return [...crosses.slice(0, MAX_CROSSES - 1), el("span", {}, "…")];
}

/** The same in full, for a screen reader. @type {(hole: MarkedHole, palette: Swatch[]) => string} */
export const spokenMarks = ({ ticked, crossed = [] }, palette) =>
  (ticked == null ? "" : `; ticked: ${palette[ticked].name}`) +
  (crossed.length ? `; crossed out: ${spoken(crossed, palette)}` : "");

/** All marks at a glance, a line for each hole that has any. @param {Game} game */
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
