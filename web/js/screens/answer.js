// The solver's answer: in brief beside the board, and in full.
/** @import {Child} from "../lib/dom.js" */
/** @import {Repair, Solution, StepLine, CluesRequest} from "../types.js" */
import { code, scoredRow } from "../board/pegs.js";
import { paragraph, sentence } from "../board/sentence.js";
import { Dialog } from "../dialogs/dialog.js";
import * as api from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { BEST_NEXT_GUESS, REPAIRS, THINKING } from "../phrases.js";

const REPAIRS_SHOWN = 8;
const INVITATION = "Copy in your rows, or start here.";

/** @typedef {{play: (pegs: number[]) => void, fix: (repair: Repair) => void}} Uses */

/** A headline, and the one thing to do next. @type {(solution: Solution, uses: Uses) => Child[]} */
export function inBrief(
  { ending, headline, corrections, repairs, guess, palette, answer, findings, rows },
  { play, fix },
) {
  const [repair] = [...corrections, ...repairs];
  /** @type {(what: Child, control: Child) => HTMLElement} */
  const next = (what, control) => el("div", { class: "next" }, what, control);
  if (ending && !repair)
    return [
      el("h2", { class: "news" }, "keypeg has broken your code."),
      paragraph(ending, palette),
    ];
  const title = el(
    "h2",
    { class: !answer.guess && "error" },
    sentence(rows.length ? headline : INVITATION, palette),
  );
  if (repair)
    return [
      title,
      next(
        paragraph(repair.brief, palette),
        button({ class: "main" }, () => fix(repair), "Fix it"),
      ),
    ];
  if (!guess) return [title, ...findings.map((text) => paragraph(text, palette))];
  const advice = el(
    "div",
    { class: "line" },
    el("span", { class: "muted" }, "Try"),
    code(guess, palette),
  );
  return [
    title,
    next(
      advice,
      button({ class: "main" }, () => play(guess), "Use it"),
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
    const line = (/** @type {StepLine} */ { text, depth, rows: cited }) =>
      el(
        "div",
        { class: "step", "--depth": depth },
        ...cited.map((row) => scoredRow(rows[row], row, palette)),
        paragraph(text, palette),
      );
    fill(list, ...(reasoning ?? []).map(line));
  } catch (error) {
    dialog.refuse(error);
  }
}
