// One row of a review: a second try at it, the better guess, and how each divides the codes.
/** @import {Child} from "../lib/dom.js" */
/** @import {Retried, ReviewedRow, Swatch} from "../types.js" */
import { code, keyPegs } from "../board/pegs.js";
import { CodePicker } from "../board/pickers.js";
import { paragraph, sentence } from "../board/sentence.js";
import * as api from "../lib/api.js";
import { bar, button, el, fill } from "../lib/dom.js";
import { THINKING } from "../phrases.js";

/** @typedef {(pegs: number[]) => Promise<Retried>} Rate */

/** @type {(palette: Swatch[], holes: number, rate: Rate) => HTMLElement} */
export function retrying(palette, holes, rate) {
  const [picker, verdict] = [new CodePicker(palette, holes), el("div")];
  picker.onChange = async (pegs) => {
    fill(
      verdict,
      paragraph(
        pegs.length < holes ? "Place another guess for this row." : THINKING,
        palette,
        "muted",
      ),
    );
    if (pegs.length < holes) return;
    const said = await rate(pegs).then(
      ({ comment, is_best }) => paragraph(comment, palette, is_best ? "news" : ""),
      (error) => paragraph(api.reasonOf(error), palette, "error"),
    );
    if (picker.pegs === pegs) fill(verdict, said);
  };
  picker.show([]);
  return el("div", { class: "retry stack" }, picker.element, verdict);
}

/** A bar for each feedback, for the guess that was played and for any better one. @type {(row: ReviewedRow, palette: Swatch[]) => Child[]} */
function comparison({ row, best, better, split, split_legend }, palette) {
  const sides = /** @type {("played" | "best")[]} */ (better ? ["played", "best"] : ["played"]);
  const most = Math.max(...split.flatMap((part) => [part.played, part.best]));
  const heads = sides.map((side) =>
    el(
      "th",
      { scope: "col" },
      el("div", {}, side === "best" ? "Best" : "Played"),
      code(side === "best" ? best : row.pegs, palette, "mention"),
    ),
  );
  const lines = split.map((part) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        keyPegs(row.pegs.length, part),
        el("span", { class: "unseen" }, part.spoken),
      ),
      ...sides.map((side) =>
        el(
          "td",
          { class: side },
          part[side] > 0 && el("div", {}, bar(0.8 * (part[side] / most)), String(part[side])),
        ),
      ),
    ),
  );
  return [
    better && paragraph(better, palette, "news"),
    paragraph(split_legend, palette, "muted"),
    el(
      "table",
      { class: "split" },
      el(
        "tr",
        {},
        el("th", { scope: "col" }, el("span", { class: "unseen" }, "Key pegs")),
        ...heads,
      ),
      ...lines,
    ),
  ];
}

/** @type {(row: ReviewedRow, palette: Swatch[]) => Child} */
const codesLeft = ({ codes, counts }, palette) =>
  codes.length
    ? el(
        "div",
        { class: "codes line scrolling", tabindex: 0 },
        ...codes.map((pegs) => code(pegs, palette, "mention")),
      )
    : el("p", {}, `There were ${counts[0]}, too many to list.`);

/** Buttons, and under them what the last one shows. With no `rate` there is no retry. @type {(row: ReviewedRow, palette: Swatch[], rate?: Rate) => Child[]} */
export function closerLook(row, palette, rate) {
  const detail = el("div", { class: "stack", "aria-live": "polite" });
  const { why } = row;
  /** @type {(label: string, content: () => Child[]) => HTMLElement} */
  const shows = (label, content) => button({}, () => fill(detail, ...content()), label);
  const choices = el(
    "div",
    { class: "looks" },
    rate && shows("Retry this row", () => [retrying(palette, row.best.length, rate)]),
    shows(row.better ? "Show the best guess" : "How it splits the codes", () =>
      comparison(row, palette),
    ),
    shows("Codes left", () => [codesLeft(row, palette)]),
    why &&
      shows("Why these key pegs?", () => [
        el("ul", { class: "plain" }, ...why.map((line) => el("li", {}, sentence(line, palette)))),
      ]),
  );
  return [choices, detail];
}
