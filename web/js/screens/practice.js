// Practice: the player's own costliest rows, and puzzles by way of reasoning.
/** @import {Screen} from "../lib/dom.js" */
/** @import {Position, WayStatistics} from "../types.js" */
import { code, scoredRow } from "../board/pegs.js";
import { startAndPlay } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { button, el, fill, page } from "../lib/dom.js";
import { Toast } from "../lib/toast.js";
import { MAKING_A_PUZZLE, NOTHING_TO_PRACTISE, THINKING } from "../phrases.js";
import { closerLook, retrying } from "./review-row.js";

/** @type {(position: Position, signal: AbortSignal) => HTMLElement} */
function positionCard({ number, rules_text, palette, earlier, played }, signal) {
  const row = earlier.length + 1;
  return el(
    "section",
    { class: "card stack" },
    el("h3", {}, `Game ${number}, row ${row}`),
    el("p", { class: "muted" }, rules_text),
    ...earlier.map((scored, index) => scoredRow(scored, index, palette)),
    el(
      "p",
      {},
      "You played ",
      code(played.row.pegs, palette, "mention"),
      " next. Can you do better?",
    ),
    retrying(palette, played.best.length, (pegs) => api.retry({ number }, row, pegs, signal)),
    ...closerLook(played, palette),
  );
}

/** @type {Screen} */
export async function practice(root, signal) {
  const { ways } = await api.statistics();
  const toast = new Toast();
  const positions = el("div", { class: "stack" }, el("p", { class: "muted" }, THINKING));
  /** @param {WayStatistics} way */
  const choice = ({ name, title, meaning, misses, chances }) => {
    const make = () =>
      startAndPlay({ kind: "practice", way: name, rules: { preset: "classic" } }, signal);
    return button(
      { class: "way-choice" },
      () => toast.run(make, MAKING_A_PUZZLE),
      el("b", {}, title),
      el("span", {}, meaning),
      misses > 0 && el("span", { class: "error" }, `Missed lately: ${misses} of ${chances}`),
    );
  };
  if (signal.aborted) return;
  const choices = [...ways].sort((one, other) => other.misses - one.misses).map(choice);
  fill(
    root,
    page(
      "Practice",
      el("h2", {}, "A puzzle for each way of reasoning"),
      el("div", { class: "way-choices" }, ...choices),
      el("h2", {}, "Your costliest rows"),
      positions,
      toast.element,
    ),
  );
  const found = (await api.practice(signal)).positions;
  fill(
    positions,
    ...found.map((position) => positionCard(position, signal)),
    !found.length && el("p", { class: "card" }, NOTHING_TO_PRACTISE),
  );
}
