// Pegs and key pegs, to see and to hear.
/** @import {Row, Swatch} from "./types.js" */
import { el, upTo } from "./dom.js";
import { BLACKS_ALONE, IN_PLACE, KEY_PEGS, SHARED } from "./phrases.js";

/** @typedef {Partial<Omit<Row, "pegs">>} Keys */

/** @type {Record<string, string>} */
const MARKS = { B: "black", W: "white", ".": "none" };

/** @param {number} rgb */
function inkOn(rgb) {
  const light = (/** @type {number} */ shift) => (((rgb >> shift) & 255) / 255) ** 2.2;
  return 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0) > 0.2 ? "#000" : "#fff";
}

/** @param {Pick<Swatch, "rgb">} swatch */
export const paintOf = ({ rgb }) => `#${(rgb ?? 0).toString(16).padStart(6, "0")}`;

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

/** @param {Keys} row */
export function spokenKeys({ black, white, scoring, total, places }) {
  if (places) return [...places].map((mark) => MARKS[mark]).join(", ");
  if (scoring === "total" && !black) return SHARED.replace("{}", String(total));
  const words = scoring ? IN_PLACE : white === null ? BLACKS_ALONE : KEY_PEGS;
  return words.replace("{}", String(black)).replace("{}", String(white));
}

/** @type {(colors: number[], palette: Swatch[], kind?: string) => HTMLElement} */
export function code(colors, palette, kind = "") {
  const attributes = { class: `pegs ${kind}`, role: "img", "aria-label": spoken(colors, palette) };
  return el("span", attributes, ...colors.map((color) => peg(palette[color])));
}

/** @param {number} holes */
export const keysAcross = (holes) => Math.ceil(holes / (holes > 12 ? 4 : holes > 10 ? 3 : 2));

/** Each scoring has key pegs of its own shape. @type {(holes: number, row?: Keys) => HTMLElement} */
export function keyPegs(holes, row) {
  const [black, all] = [row?.black ?? 0, row?.total ?? (row?.black ?? 0) + (row?.white ?? 0)];
  const rest = row?.white === null && !row.scoring && "unknown";
  const kind = (/** @type {number} */ at) =>
    row?.places ? MARKS[row.places[at]] : at < black ? "black" : at < all ? "white" : rest;
  return el(
    "span",
    {
      class: row ? "keys" : "keys unplayed",
      "data-scoring": row?.scoring,
      "data-figure": holes > 1 && !black && row?.total !== undefined && `${row.total}`,
      "aria-hidden": true,
      "--across": row?.places ? holes : keysAcross(holes),
    },
    ...upTo(holes).map((at) => el("i", { class: kind(at) })),
  );
}

/** @type {(row: Row, index: number, palette: Swatch[]) => HTMLElement} */
export function scoredRow(row, index, palette) {
  const keys = el(
    "span",
    { class: row.white === null && !row.scoring ? "muted" : "unseen" },
    spokenKeys(row),
  );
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
