// A match between its games: the score, and the step that comes next. It shows no secret.
/** @import {Child, Screen} from "../lib/dom.js" */
/** @import {Game, Match, Start} from "../types.js" */
import { code, scoredRow } from "../board/pegs.js";
import { gamesPlayed, scores } from "../board/scoreboard.js";
import { openLink, shareId } from "../dialogs/links.js";
import { startAndPlay } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { button, el, fill, linkButton, page, words } from "../lib/dom.js";
import { tabs } from "../lib/kept.js";
import { onPaste } from "../lib/presses.js";
import { Toast } from "../lib/toast.js";
import { makeCode } from "./make-code.js";
import { beginMatch } from "./new-match.js";
import { scoreRow } from "./score-row.js";

/** The steps that the board cannot show. */
export const OFF_THE_BOARD = ["ready", "score", "wait"];

/** @param {Game} game */
function goOn(game) {
  tabs?.postMessage(null);
  const isHere = game.match && OFF_THE_BOARD.includes(game.match.step);
  if (isHere) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.replace("#/");
}

/** What the player does next. @type {(game: Game, match: Match, toast: Toast, signal: AbortSignal) => Child[]} */
function nextStep(game, match, toast, signal) {
  const { step, link, rematch } = match;
  const start = (/** @type {Start} */ how) => api.start(how).then(goOn);
  const act = (/** @type {Parameters<api.act>[1]} */ action) =>
    api.act(game.state, action).then((game) => {
      const { notice } = game.messages;
      if (notice?.tone === "error") throw new api.Refusal(words(notice.text));
      goOn(game);
    });
  /** @type {(label: string, work: () => unknown, isMain?: boolean) => HTMLElement} */
  const choice = (label, work, isMain = true) =>
    button({ class: isMain && "main" }, () => toast.run(work), label);
  const send = link && choice("Send the link", () => shareId(link, "The link for your friend"));
  switch (step) {
    case "make": {
      const hide = (/** @type {string} */ secret) => start({ kind: "next-in-match", secret });
      return [makeCode(game.board, hide, toast, signal)];
    }
    case "keypeg-makes":
      return [choice("Next game", () => start({ kind: "next-in-match" }))];
    case "ready":
      return [choice("Ready", () => act({ type: "ready" }))];
    case "score":
      return [scoreRow(game, match, (tray) => toast.run(() => act({ type: "score", tray })))];
    case "wait":
      return [send, choice("Open their link", () => openLink(start), false)];
    case "over": {
      const again = () => rematch && beginMatch({ setup: rematch, rules: game.board.rules });
      return [send, choice("Rematch", again, !link)];
    }
    default:
      return [linkButton("Back to the game", "#/")];
  }
}

/** How the friend did with the code that was made here. @param {Match} match */
function theirRows({ is_by_link, step, link, last }) {
  const isNews = is_by_link && (step === "ready" || (step === "over" && !link));
  if (!isNews || !last?.secret) return null;
  const { rows, palette, secret } = last;
  const yours = el(
    "p",
    { class: "line muted" },
    el("span", { class: "number" }),
    code(secret, palette),
    "Yours",
  );
  const lines = rows.map((row, at) => scoredRow(row, at, palette));
  return el("div", { class: "their-rows card stack" }, ...lines, yours);
}

/** A stored match, as History shows it. @type {(root: HTMLElement, signal: AbortSignal, number: number) => Promise<void>} */
async function storedMatch(root, signal, number) {
  const [{ match }, toast] = [await api.replay(number), new Toast()];
  if (signal.aborted) return;
  if (!match) return location.replace(`#/game/${number}`);
  const resume = () => toast.run(() => startAndPlay({ kind: "resume", number }));
  const label = match.step !== "over" ? "Resume" : match.link ? "Go to the link" : "Open";
  const onward = button({ class: "main" }, resume, label);
  fill(root, page(match.heading, scores(match), gamesPlayed(match), onward, toast.element));
}

/** @type {Screen} */
export async function match(root, signal, number) {
  if (Number(number)) return storedMatch(root, signal, Math.trunc(Number(number)));
  const [game, toast] = [await api.game(), new Toast()];
  if (signal.aborted) return;
  if (!game.match) return location.replace("#/new-match");
  const { heading, instruction, step } = game.match;
  const { notice } = game.messages;
  const screen = page(
    heading,
    step !== "score" && scores(game.match),
    notice?.tone === "news" && el("p", { class: "news" }, words(notice.text)),
    instruction && el("p", { class: "lead" }, words(instruction)),
    ...nextStep(game, game.match, toast, signal),
    theirRows(game.match),
    step !== "score" && gamesPlayed(game.match),
    game.warning && el("p", { class: "error" }, game.warning),
    toast.element,
  );
  screen.classList.add("match", step);
  fill(root, screen);
  const follow = async () => {
    const now = await api.game().catch(api.reasonOf);
    if (now instanceof Object && (now.state !== game.state || now.match?.step !== step))
      dispatchEvent(new HashChangeEvent("hashchange"));
  };
  onPaste(signal, (id) => toast.run(() => api.start({ kind: "id", id }).then(goOn)));
  tabs?.addEventListener("message", follow, { signal });
  addEventListener("focus", follow, { signal });
}
