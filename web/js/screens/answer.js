// The solver's answer: in brief beside the board, and in full.
/** @import {Child} from "../lib/dom.js" */
/** @import {Repair, Solution, StepLine, CluesRequest} from "../types.js" */
import { code, scoredRow } from "../board/pegs.js";
import { gridOf, paragraph, sentence } from "../board/sentence.js";
import { Dialog } from "../dialogs/dialog.js";
import * as api from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { BEST_NEXT_GUESS, REPAIRS, THINKING } from "../phrases.js";

const REPAIRS_SHOWN = 8;
const INVITATION = "Copy in your rows, or start here.";

/** @typedef {{play: (pegs: number[]) => void, fix: (repair: Repair) => void, giveSecret: () => void, again: () => void}} Uses */

/** @type {(...children: Child[]) => HTMLElement} */
export const next = (...children) => el("div", { class: "next" }, ...children);

/** A headline, and the one thing to do next. @type {(solution: Solution, uses: Uses) => Child[]} */
export function inBrief(solution, uses) {
  const { ending, headline, fix, way_out, guess, settling_guess, palette, findings, rows } =
    solution;
  /** @type {(label: string, press: () => void) => HTMLElement} */
  const main = (label, press) => button({ class: "main" }, press, label);
  const advice = (/** @type {number[]} */ pegs) =>
    el("div", { class: "line" }, el("span", { class: "muted" }, "Try"), code(pegs, palette));
  if (ending && !fix)
    return [
      el("h2", { class: "news" }, "keypeg has found it."),
      next(paragraph(ending, palette), main("Again", uses.again)),
    ];
  const title = el(
    "h2",
    { class: !guess && "error" },
    sentence(rows.length ? headline : INVITATION, palette),
  );
  const wayOut = way_out && paragraph(way_out, palette);
  if (fix)
    return [
      title,
      next(
        wayOut,
        main("Fix it", () => uses.fix(fix)),
      ),
    ];
  if (settling_guess)
    return [
      title,
      next(wayOut, button({}, uses.giveSecret, "Secret")),
      next(
        advice(settling_guess),
        main("Use it", () => uses.play(settling_guess)),
      ),
    ];
  if (!guess) return [title, ...findings.map((text) => paragraph(text, palette))];
  return [
    title,
    next(
      advice(guess),
      main("Use it", () => uses.play(guess)),
    ),
  ];
}

/** @type {(solution: Solution, fix: Uses["fix"]) => Child[]} */
export function inFull(
  { headline, palette, codes, findings, verdicts, corrections, repairs, guess, answer },
  fix,
) {
  const choice = (/** @type {Repair} */ repair) =>
    button({ class: "repair" }, () => fix(repair), sentence(repair.text, palette));
  const others = repairs.filter(
    ({ row, clue }) => !corrections.some((right) => right.row === row && right.clue === clue),
  );
  return [
    paragraph(headline, palette, "headline"),
    ...corrections.map(choice),
    ...verdicts.flatMap(([heading, ...pegs]) => [
      paragraph(heading, palette, "lead"),
      ...pegs.map((text) => paragraph(text, palette)),
    ]),
    guess &&
      answer.why &&
      el("p", {}, `${BEST_NEXT_GUESS}: `, code(guess, palette, "mention"), ` ${answer.why}`),
    ...findings.map((text) => paragraph(text, palette)),
    codes.length > 0 &&
      el("p", { class: "codes line" }, ...codes.map((text) => sentence(text, palette))),
    others.length > 0 && el("p", {}, `${REPAIRS}.`),
    ...others.slice(0, REPAIRS_SHOWN).map(choice),
  ];
}

/** The deductions may take a while, so they are worked out only when they are asked for. @param {CluesRequest} question */
export async function showReasoning(question) {
  const [list, work] = [
    el("div", { class: "stack" }, el("p", { class: "muted" }, THINKING)),
    new AbortController(),
  ];
  const dialog = new Dialog("The reasoning", list);
  dialog.closed.then(() => work.abort());
  try {
    const { reasoning, palette, rows } = await api.solve(
      { ...question, explain: true },
      work.signal,
    );
    const line = (/** @type {StepLine} */ step) =>
      el(
        "div",
        { class: "step", "--depth": step.depth },
        ...step.rows.map((row) => scoredRow(rows[row], row, palette)),
        paragraph(step.text, palette),
        gridOf(step, palette),
      );
    fill(list, ...(reasoning ?? []).map(line));
  } catch (error) {
    dialog.refuse(error);
  }
}
