// A match's points, and a line for each of its games.
/** @import {Scoreboard, ScoredGame} from "../types.js" */
import { el, words } from "../lib/dom.js";

/** @param {Scoreboard} match */
export function scores({ players, points, winner }) {
  const player = (/** @type {string} */ name, /** @type {number} */ at) =>
    el(
      "p",
      { class: at === winner && "winner" },
      el("bdi", {}, name),
      " ",
      el("b", {}, String(points[at])),
    );
  return el("div", { class: "scores card" }, ...players.map(player));
}

/** Each line leads to that game's replay and review. @param {Scoreboard} match */
export function gamesPlayed({ games, players }) {
  const line = (/** @type {ScoredGame} */ { place, number, text, maker, points }) =>
    el(
      "li",
      {},
      el(
        "a",
        { class: "card", href: number !== null && `#/game/${number}` },
        el("span", {}, `${place}. ${words(text)}`),
        el("b", {}, el("bdi", {}, players[maker]), ` +${points}`),
      ),
    );
  return games.length > 0 && el("ol", { class: "played plain stack" }, ...games.map(line));
}
