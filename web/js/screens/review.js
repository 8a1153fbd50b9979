// A game held against perfect play.
/** @import {Screen} from "../lib/dom.js" */
/** @import {Rate} from "./review-row.js" */
/** @import {Review, ReviewedRow, Subject} from "../types.js" */
import { scoredRow } from "../board/pegs.js";
import { paragraph } from "../board/sentence.js";
import * as api from "../lib/api.js";
import { bar, el, fill, page, wayBack } from "../lib/dom.js";
import { sendToSheet } from "../lib/sheet.js";
import { THINKING } from "../phrases.js";
import { closerLook } from "./review-row.js";

/** @type {(review: Review, row: ReviewedRow, index: number, rate: Rate) => HTMLElement} */
function reviewedRow(review, row, index, rate) {
  // Each guess divides the codes, so it is their logarithm that falls evenly.
  const share = Math.log(Number(row.after)) / Math.log(Number(review.rows[0].before));
  const left = el(
    "span",
    {},
    el("small", { class: "muted" }, `${row.counts[0]} → ${row.counts[1]} left`),
    bar(share),
  );
  const summary = el(
    "summary",
    {},
    scoredRow(row.row, index, review.palette),
    left,
    el("span", { class: `grade ${row.grade.toLowerCase()}` }, row.grade),
  );
  return el(
    "details",
    { class: "review-row card", open: index + 1 === review.row_to_retry },
    summary,
    el(
      "div",
      { class: "stack" },
      paragraph(row.comment, review.palette),
      ...closerLook(row, review.palette, rate),
    ),
  );
}

/** @param {Review} review */
const ownGame = ({ own_game, palette }) =>
  own_game.length > 0 &&
  el(
    "details",
    { class: "review-row card own" },
    el("summary", {}, `How keypeg breaks this code at its best, in ${own_game.length}`),
    el("div", { class: "stack" }, ...own_game.map((row, index) => scoredRow(row, index, palette))),
  );

/** @param {Review} review */
function figures({ rows, summary, legend }) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const line = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const lines = rows.map(({ counts, choice, luck }, index) =>
    line("td", [`${index + 1}`, counts[1], choice, luck]),
  );
  return el(
    "details",
    { class: "review-row card own" },
    el("summary", {}, "The figures"),
    el(
      "div",
      { class: "stack" },
      el("table", { class: "split" }, line("th", ["Row", "Left", "Choice", "Luck"]), ...lines),
      el("p", { class: "muted" }, `${summary} ${legend}`),
    ),
  );
}

/** @type {Screen} */
export async function review(root, signal, which) {
  fill(root, page("Review", el("p", { class: "muted", role: "status" }, THINKING)));
  const typed = which === "clues" ? (await sendToSheet({})).view.question : null;
  const found = await api.review({ typed, number: Number(which) || null }, signal);
  const { title, number, id } = found.game;
  // Another game may end meanwhile, so the address and each retry name this one.
  if (number) history.replaceState(null, "", `#/review/${number}`);
  /** @type {Subject} */
  const subject = { typed, number, id };
  const rows = found.rows.map((row, index) =>
    reviewedRow(found, row, index, (pegs) => api.retry(subject, index + 1, pegs, signal)),
  );
  const head = [
    el("p", { class: "muted" }, `${title}. ${found.rules_text}.`),
    ...found.highlights.map((text) => paragraph(text, found.palette, "lead")),
  ];
  fill(
    root,
    page("Review", ...head, ...rows, ownGame(found), figures(found), typed && wayBack("solver")),
  );
}
