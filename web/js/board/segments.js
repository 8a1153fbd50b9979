// A calculator's display, in which each character is made of lit segments.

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
/** It stands between two cells, and takes none of its own. */
const COLON = "M15.6 7v.1M15.6 15v.1";
const PITCH = 19;

/** @type {(tag: string, attributes: Record<string, string>, ...children: Element[]) => Element} */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/** The display has `least` cells, and more where the calculator's would scroll. @param {string} text */
export function segmentDisplay(text, least = 12) {
  const characters = text.match(/.:?/g) ?? [];
  const cells = Array.from({ length: Math.max(least, characters.length) }, (_, at) => {
    const [character, colon] = characters[at] ?? " ";
    const lit = SIGNS[character] ?? [...(DIGITS[parseInt(character)] ?? "")];
    return svg(
      "g",
      { transform: `translate(${at * PITCH}) skewX(-7)` },
      svg("path", { class: "unlit", d: Object.values(SEGMENTS).join("") }),
      svg("path", { d: lit.map((name) => SEGMENTS[name]).join("") + (colon ? COLON : "") }),
    );
  });
  return svg(
    "svg",
    { class: "segments", viewBox: `-7 -5 ${cells.length * PITCH + 5} 32`, "aria-hidden": "true" },
    ...cells,
  );
}
