// Statistics, for each set of rules.
/** @import {Screen} from "../lib/dom.js" */
/** @import {RulesStatistics, WayStatistics} from "../types.js" */
import * as api from "../lib/api.js";
import { bar, el, fill, linkButton, page } from "../lib/dom.js";
import { MATCHES_WON, NO_FINISHED_GAMES } from "../phrases.js";

/** @param {number[]} wins By the guesses that they took, from 1. */
function histogram(wins) {
  const most = Math.max(...wins);
  const lines = wins.flatMap((count, index) =>
    count > 0 || wins.length <= 20
      ? [
          el(
            "li",
            {},
            el("span", {}, String(index + 1), el("span", { class: "unseen" }, " guesses:")),
            el("span", {}, count > 0 && bar(count / most)),
            String(count),
          ),
        ]
      : [],
  );
  return [
    el("p", { class: "muted" }, "Wins, by the guesses that they took"),
    el("ol", { class: "histogram plain" }, ...lines),
  ];
}

/** @param {number[]} costs */
function trend(costs) {
  const most = Math.max(...costs, Number.EPSILON);
  const attributes = {
    class: "trend",
    role: "img",
    "aria-label": costs.map((cost) => cost.toFixed(2)).join(", "),
  };
  return [
    el("p", { class: "muted" }, "What your choices cost, oldest first. Lower is better"),
    el("div", attributes, ...costs.map((cost) => bar(cost / most))),
  ];
}

/** @param {RulesStatistics} tally */
function card({ title, rules_text, figures, histogram: wins, choice_costs }) {
  return el(
    "section",
    { class: "card stack" },
    el("div", {}, el("h2", {}, title), el("p", { class: "muted" }, rules_text)),
    el("div", {}, ...figures.map((text) => el("p", {}, text))),
    ...(wins.length > 0 ? histogram(wins) : []),
    ...(choice_costs.length > 2 ? trend(choice_costs) : []),
  );
}

/** @param {WayStatistics[]} ways */
function missedWays(ways) {
  const missed = ways.filter(({ misses }) => misses > 0);
  const line = (/** @type {WayStatistics} */ { title, misses, chances }) =>
    el(
      "li",
      {},
      el("span", {}, title),
      el("span", {}, bar(misses / chances)),
      `${misses} of ${chances}`,
    );
  return (
    missed.length > 0 &&
    el(
      "section",
      { class: "card stack" },
      el("h2", {}, "Ways of reasoning that you miss"),
      el("p", { class: "muted" }, "Recent guesses that went against what each had shown"),
      el("ul", { class: "histogram missed plain" }, ...missed.map(line)),
      linkButton("Practice", "#/practice"),
    )
  );
}

/** @type {Screen} */
export async function stats(root, signal) {
  const { by_rules, ways, matches = [] } = await api.statistics();
  const cards = by_rules.map(card);
  const records = matches.map(({ text }) => el("p", {}, text));
  if (records.length)
    cards.push(el("section", { class: "card stack" }, el("h2", {}, MATCHES_WON), ...records));
  const none = !cards.length && el("p", { class: "card" }, NO_FINISHED_GAMES);
  if (!signal.aborted) fill(root, page("Statistics", ...cards, missedWays(ways), none));
}
