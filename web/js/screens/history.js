// The list of stored games.
/** @import {Screen} from "../lib/dom.js" */
/** @import {PastGame} from "../types.js" */
import { safetyNote } from "../dialogs/safekeeping.js";
import { transferControls } from "../dialogs/transfer.js";
import * as api from "../lib/api.js";
import { button, el, fill, page } from "../lib/dom.js";
import { NO_GAMES } from "../phrases.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {PastGame} game */
function item({ number, played, kind, result, is_match }) {
  const when =
    played && el("time", { class: "muted", datetime: played }, WHEN.format(new Date(played)));
  return el(
    "li",
    {},
    el(
      "a",
      { class: "card", href: `#/${is_match ? "match" : "game"}/${number}` },
      el("strong", {}, kind),
      el("span", { class: "muted" }, result),
      when,
    ),
  );
}

/** @type {Screen} */
export async function history(root, signal) {
  const list = el("ol", { class: "games plain stack" });
  const older = button({}, () => load().catch(api.reasonOf), "Older games");
  const none = el("p", { class: "card" }, NO_GAMES);
  const safety = el("div");
  async function load(offset = list.childElementCount) {
    const [{ total, games }, { warning }] = [await api.history(offset), await api.game()];
    fill(safety, safetyNote(warning));
    safety.hidden = total === 0 && !warning;
    fill(list, ...[...list.children].slice(0, offset), ...games.map(item));
    [older.hidden, none.hidden, list.hidden] = [
      list.childElementCount >= total,
      total > 0,
      total === 0,
    ];
  }
  // The browser keeps this with the address, so Back returns to the game that was opened.
  const opened = window.history.state?.opened ?? -1;
  list.addEventListener("click", ({ target }) => {
    const pressed = [...list.children].findIndex((game) =>
      game.contains(/** @type {Node} */ (target)),
    );
    window.history.replaceState({ opened: pressed }, "");
  });
  do await load();
  while (list.childElementCount <= opened && !older.hidden && !signal.aborted);
  if (signal.aborted) return;
  const transfer = transferControls(() => load(0));
  fill(root, page("History", safety, transfer, none, list, older));
  const link = list.children[opened]?.querySelector("a");
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: "center" });
}
