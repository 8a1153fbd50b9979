// A calculator's display, in which each character is made of lit segments.
import { svg } from "../lib/dom.js";

/** Each segment's line, in a cell that is 12 wide and 22 high. @type {Record<string, string>} */
const SEGMENTS = {
  a: "M2 0h8",
  b: "M12 2v7",
  c: "M12 13v7",
  d: "M2 22h8",
  e: "M0 13v7",
  f: "M0 2v7",
  g: "M2 11h2.6M7.4 11h2.6",
  rising: "M9.4 3.4l-2 4.6M4.6 14l-2 4.6",
  falling: "M2.6 3.4l2 4.6M7.4 14l2 4.6",
};
const DIGITS = [
  "abcdef",
  "bc",
  "abdeg",
  "abcdg",
  "bcfg",
  "acdfg",
  "acdefg",
  "abc",
  "abcdefg",
  "abcdfg",
];
/** @type {Record<string, string[] | undefined>} */
const SIGNS = { "-": ["g"], _: ["d"], "/": ["rising"] };
/** These stand between two cells, and take none of their own. @type {Record<string, string | undefined>} */
const STOPS = { ":": "M15.6 7v.1M15.6 15v.1", ".": "M15.6 22v.1" };
const PITCH = 19;

/** The display has `least` cells, and more where the calculator's would scroll. @param {string} text */
export function segmentDisplay(text, least = 12) {
  const characters = text.replace(/^\./, "0.").match(/.[:.]?/g) ?? [];
  const cells = Array.from({ length: Math.max(least, characters.length) }, (_, at) => {
    const [character, stop] = characters[at] ?? " ";
    const lit = SIGNS[character] ?? [...(DIGITS[parseInt(character)] ?? "")];
    return svg(
      "g",
      { transform: `translate(${at * PITCH}) skewX(-7)` },
      svg("path", { class: "unlit", d: Object.values(SEGMENTS).join("") }),
      svg("path", { d: lit.map((name) => SEGMENTS[name]).join("") + (STOPS[stop] ?? "") }),
    );
  });
  return svg(
    "svg",
    { class: "segments", viewBox: `-7 -5 ${cells.length * PITCH + 5} 32`, "aria-hidden": "true" },
    ...cells,
  );
}
