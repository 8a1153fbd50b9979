// One stored game, a move at a time.
/** @import {Screen} from "../lib/dom.js" */
import { Board } from "../board/board.js";
import { sentence } from "../board/sentence.js";
import { share } from "../dialogs/links.js";
import { startAndPlay } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { button, el, enable, fill, linkButton } from "../lib/dom.js";
import { onKey } from "../lib/presses.js";

/** @type {Screen} */
export async function replay(root, signal, which) {
  const number = Math.trunc(Number(which)) || 0;
  const [game, current] = await Promise.all([api.replay(number), api.game()]);
  if (signal.aborted) return;
  const { board: view, steps } = game;
  const [board, last] = [new Board(view.palette, view.rules), steps.length - 1];
  const [place, news] = [el("p", { class: "muted" }), el("p", { class: "main-text prompt" })];
  const [back, next] = [-1, 1].map((step) =>
    button({ "data-repeats": true }, () => show(at + step), step < 0 ? "Back" : "Next"),
  );
  let at = last;
  /** @param {number} step */
  function show(step) {
    at = Math.max(0, Math.min(step, last));
    // A row may have been taken back later, so the steps have the rows and the board does not.
    const rows = view.rows.slice(0, view.given);
    for (const { rows: count, last_row } of steps.slice(0, at + 1))
      rows.splice(Math.max(count - 1, 0), Infinity, ...(last_row ? [last_row] : []));
    board.draw({ ...view, rows, secret: at === last ? view.secret : null });
    place.textContent = `Move ${at} of ${last}`;
    fill(news, sentence(steps[at].text, view.palette));
    enable(back, at > 0);
    enable(next, at < last);
  }
  const resume = () =>
    game.id && current.id === game.id && !current.ending
      ? location.assign("#/")
      : startAndPlay({ kind: "resume", number }).catch(
          (error) => (news.textContent = api.reasonOf(error)),
        );
  const onward = view.outcome
    ? game.can_review && el("a", { class: "button main", href: `#/review/${number}` }, "Review")
    : button({ class: "main" }, resume, "Resume");
  const title = el("h1", {}, `${view.title} `, el("span", {}, `game ${number}`));
  const heading = el(
    "div",
    { class: "heading" },
    el("div", {}, title, el("p", { class: "muted" }, view.rules_text)),
  );
  const side = el(
    "div",
    { class: "side" },
    el(
      "div",
      { class: "actions" },
      button({}, () => show(0), "Start"),
      back,
      next,
      game.match
        ? linkButton("Match", `#/match/${number}`)
        : button({}, () => share(game.id_to_share, game.share), "Share"),
      onward,
    ),
  );
  const message = el("div", { class: "message card", role: "status", tabindex: 0 }, place, news);
  const reading = el("div", { class: "reading" }, message);
  fill(
    root,
    el("div", { class: "play", "--pegs": view.rules.pegs }, heading, reading, board.element, side),
  );
  show(last);
  onKey(signal, ({ key }) => show(at + Number(key === "ArrowRight") - Number(key === "ArrowLeft")));
}
