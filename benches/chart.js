// Draws docs/performance.svg from the first table of docs/performance.md, so that its figures stand once.
import { readFileSync, writeFileSync } from "node:fs";

const DOCS = new URL("../docs/", import.meta.url);
/** Columns of the table. Shapes differ too, for readers who can't tell the colours apart. */
const SOLVERS = [
  { name: "mmstrat", color: "#d55e00", shape: "M-5-5h10v10h-10z" },
  { name: "mikemag", color: "#cc79a7", shape: "M0-6l6 11h-12z" },
  { name: "keypeg", color: "#0072b2", shape: "M-6 0a6 6 0 0 0 12 0a6 6 0 0 0-12 0" },
];
const TICKS = [0.01, 0.1, 1, 10, 100];
const [LEFT, TOP, DECADE, ROW] = [190, 50, 104, 20];

/** @param {number} seconds */
const across = (seconds) => Math.round(LEFT + DECADE * Math.log10(seconds / TICKS[0]));

/** @type {(x: number, y: number, anchor: string, words: string) => string} */
const label = (x, y, anchor, words) =>
  `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${words}</text>`;

/** @type {(x: number, y: number, solver: typeof SOLVERS[0]) => string} */
const mark = (x, y, { shape, color }) =>
  `<path transform="translate(${x} ${y})" d="${shape}" fill="${color}"/>`;

const table = readFileSync(new URL("performance.md", DOCS), "utf8").match(/(^\|.*\n)+/m)?.[0] ?? "";
const [heads, , ...rows] = table
  .trim()
  .split("\n")
  .map((line) => line.replaceAll("`", "").split(/ ?\| ?/));
const [right, bottom] = [across(Math.max(...TICKS)), TOP + ROW * rows.length];

const legend = SOLVERS.flatMap((solver, i) => [
  mark(LEFT + 130 * i, 20, solver),
  label(LEFT + 130 * i + 12, 20, "start", solver.name),
]);
const axis = TICKS.flatMap((seconds) => [
  `<path d="M${across(seconds)} ${TOP - 10}V${bottom - 8}" stroke="#ccc"/>`,
  label(across(seconds), bottom + 4, "middle", `${seconds} s`),
]);
const times = rows.flatMap((cells, i) => {
  const y = TOP + ROW * i;
  const marks = SOLVERS.flatMap((solver) => {
    const seconds = Number(cells[heads.indexOf(solver.name)]);
    return seconds ? [mark(across(seconds), y, solver)] : [];
  });
  const name = label(LEFT - 10, y, "end", `${cells[1]}, ${cells[2]}`);
  return [`<path d="M${LEFT} ${y}H${right}" stroke="#eee"/>`, name, ...marks];
});

const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${right + 30} ${bottom + 20}" font-family="sans-serif" font-size="12">`,
  `<rect width="100%" height="100%" fill="#fff"/>`,
  ...legend,
  ...axis,
  ...times,
  "</svg>\n",
];
writeFileSync(new URL("performance.svg", DOCS), svg.join("\n"));
