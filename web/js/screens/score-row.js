// The part of a screen in which the maker places a row's key pegs, as at the real board.
/** @import {Game, Match} from "../types.js" */
import { code, coveredPeg, keyPegs } from "../board/pegs.js";
import { peekButton } from "../board/shield.js";
import * as api from "../lib/api.js";
import { button, el, fill, upTo } from "../lib/dom.js";

/** @type {(game: Game, match: Match, score: (tray: string[]) => unknown) => HTMLElement} */
export function scoreRow({ board: { palette, rules } }, { unscored, key_pegs }, score) {
  const kinds = [undefined, ...key_pegs];
  const chosen = upTo(rules.pegs).map(() => 0);
  const nameAt = (/** @type {number} */ place) => kinds[chosen[place]]?.tray[0] ?? "none";
  const places = upTo(rules.pegs).map((place) => {
    const control = button({ "data-repeats": true }, () => turn(1));
    const turn = (/** @type {number} */ by) => {
      chosen[place] = (chosen[place] + by) % kinds.length;
      control.ariaLabel = `Key peg ${place + 1}: ${nameAt(place)}`;
      fill(control, keyPegs(1, kinds[chosen[place]]));
    };
    turn(0);
    return control;
  });

  const secret = el("div");
  let isHeld = false;
  /** The page has the secret only while it shows. @param {boolean} isPressed */
  async function peek(isPressed) {
    isHeld = isPressed;
    const reply = isHeld && (await api.peek().catch(api.reasonOf));
    const covered = el("span", { class: "pegs" }, ...upTo(rules.pegs).map(coveredPeg));
    fill(secret, isHeld && reply instanceof Object ? code(reply.secret, palette) : covered);
  }
  peek(false);
  const done = button({ class: "main" }, () => score(upTo(rules.pegs).map(nameAt)), "Score");
  return el(
    "div",
    { class: "shield card stack" },
    secret,
    code(unscored ?? [], palette),
    el("div", { class: "key-places" }, ...places),
    el("p", { class: "muted" }, "Tap a place to change its key peg."),
    el("div", { class: "looks" }, peekButton(peek), done),
  );
}
