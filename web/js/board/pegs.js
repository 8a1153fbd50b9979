// Pegs and key pegs, to see and to hear.
/** @import {KeyPegs, ScoredRow, Swatch} from "../types.js" */
import { el, upTo } from "../lib/dom.js";

/** What is drawn of key pegs. @typedef {Pick<KeyPegs, "tray"> & Partial<KeyPegs>} Keys */

/** @param {number} rgb */
function inkOn(rgb) {
  const light = (/** @type {number} */ shift) => (((rgb >> shift) & 255) / 255) ** 2.2;
  return 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0) > 0.2 ? "#000" : "#fff";
}

/** @param {Pick<Swatch, "rgb">} swatch */
const paintOf = ({ rgb }) => `#${(rgb ?? 0).toString(16).padStart(6, "0")}`;

/**
 * @param {Swatch} swatch
 * @param {boolean} whole Whether a symbol that is a word is written out, beside the key that stands for it.
 */
export function peg({ symbol, color, rgb, keys, tile }, whole = false) {
  const isWord = [...symbol].length > 2;
  const key = (color ? keys.find((key) => /\d/.test(key)) : null) ?? keys[0] ?? symbol;
  const isWordy = isWord && whole && !color;
  const kinds = [
    "peg",
    tile && "tile",
    rgb === null && "blank",
    color && "named",
    isWordy && "wordy",
  ];
  return el("span", {
    class: kinds.filter(Boolean).join(" "),
    "aria-hidden": true,
    "data-symbol": isWordy ? `${key} ${symbol}` : isWord ? key : symbol,
    "--paint": paintOf({ rgb }),
    "--ink": inkOn(rgb ?? 0),
  });
}

export const emptyHole = () => el("span", { class: "peg empty" });
export const coveredPeg = () =>
  el("span", { class: "peg blank", "aria-hidden": true, "data-symbol": "?" });

/** @type {(colors: number[], palette: Swatch[]) => string} */
export const spoken = (colors, palette) => colors.map((color) => palette[color].name).join(", ");

/** @type {(colors: number[], palette: Swatch[], kind?: string) => HTMLElement} */
export function code(colors, palette, kind = "") {
  const attributes = { class: `pegs ${kind}`, role: "img", "aria-label": spoken(colors, palette) };
  return el("span", attributes, ...colors.map((color) => peg(palette[color])));
}

/** @param {number} holes */
export const keysAcross = (holes) => Math.ceil(holes / (holes > 12 ? 4 : holes > 10 ? 3 : 2));

/** Each scoring has key pegs of its own shape. @type {(holes: number, row?: Keys) => HTMLElement} */
export function keyPegs(holes, row) {
  return el(
    "span",
    {
      class: row ? "keys" : "keys unplayed",
      "data-scoring": row?.shape,
      "data-figure": holes > 1 && row?.figure?.toString(),
      "aria-hidden": true,
      "--across": row?.is_by_hole ? holes : keysAcross(holes),
    },
    ...upTo(holes).map((at) => el("i", { class: row?.tray[at] })),
  );
}

/** @type {(row: ScoredRow, index: number, palette: Swatch[]) => HTMLElement} */
export function scoredRow(row, index, palette) {
  const keys = el("span", { class: row.tray.includes("unknown") ? "muted" : "unseen" }, row.spoken);
  const number = el("span", { class: "number" }, String(index + 1));
  return el(
    "span",
    { class: "line" },
    number,
    code(row.pegs, palette),
    keyPegs(row.pegs.length, row),
    keys,
  );
}
