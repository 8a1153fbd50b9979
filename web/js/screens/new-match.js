// Choosing a match, and making its first code.
/** @import {Screen} from "../lib/dom.js" */
/** @import {MatchPlan} from "../types.js" */
import { BoardChoice } from "../dialogs/board-choice.js";
import { mayLeave, start } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { el, field, fill, linkButton, page, select, words } from "../lib/dom.js";
import { keepForTab, keptByTab } from "../lib/kept.js";
import { Toast } from "../lib/toast.js";
import { makeCode } from "./make-code.js";

const PLAN = "match plan";
const LENGTHS = [2, 4, 6, 8, 10];

/** Goes on to the first code, unless `plan` is refused. @param {MatchPlan} plan */
export async function beginMatch(plan) {
  await api.planMatch(plan);
  if (!(await mayLeave())) return;
  keepForTab(PLAN, plan);
  location.assign("#/first-code");
}

/** `wanted` is a kind to start with. @type {Screen} */
export async function newMatch(root, signal, wanted) {
  const [{ setup, kinds, about }, boards] = await Promise.all([api.matchForm(), api.presets()]);
  const { match } = await api.game();
  const wayBack = match && match.step !== "over" && linkButton("Back to your match", "#/match");
  const [toast, board] = [new Toast(), new BoardChoice("a match", boards)];
  const kind = select(
    kinds.map(({ kind, title }) => [kind, title]),
    wanted || setup.kind,
  );
  const games = select(
    [...new Set([...LENGTHS, setup.games])].map((games) => [`${games}`, `${games}`]),
    `${setup.games}`,
  );
  const [first, second] = setup.players.map((value) =>
    el("input", { value, autocomplete: "off", spellcheck: "false" }),
  );
  const names = [field("Player 1", first), field("Player 2", second)];
  const meaning = el("p", { class: "muted" });
  function showKind() {
    const chosen = kinds[kind.selectedIndex];
    meaning.textContent = chosen.meaning;
    names.forEach((name) => (name.hidden = !chosen.has_names));
  }
  kind.addEventListener("change", showKind);
  showKind();
  const fields = [field("Play", kind), field("Board", board.list), field("Games", games), ...names];
  const form = el(
    "form",
    { class: "card stack" },
    el("div", { class: "fields" }, ...fields),
    meaning,
    el("button", { class: "main" }, "Start"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {MatchPlan["setup"]} */
    const setup = {
      kind: kinds[kind.selectedIndex].kind,
      players: [first.value, second.value],
      games: Number(games.value),
    };
    toast.run(() => beginMatch({ setup, rules: board.rules }));
  });
  if (!signal.aborted)
    fill(root, page("Match for two", wayBack, form, el("p", {}, about), toast.element));
}

/** @type {Screen} */
export async function firstCode(root, signal) {
  /** @type {MatchPlan | null} */
  const plan = keptByTab(PLAN);
  if (!plan) return location.replace("#/new-match");
  const [board, toast] = [await api.planMatch(plan), new Toast()];
  const hide = async (/** @type {string} */ secret) =>
    (await start({ kind: "match", ...plan, secret }, signal, true)) && location.replace("#/");
  if (signal.aborted) return;
  const instruction = el("p", { class: "lead" }, words(board.instruction));
  const rules = el("p", { class: "muted" }, `${board.rules_text}.`);
  const shield = makeCode(board, hide, toast, signal);
  fill(root, page(board.heading, instruction, shield, rules, toast.element));
}
