// The ten levels of puzzles, and how far the player has climbed.
/** @import {Screen} from "../lib/dom.js" */
/** @import {Rung} from "../types.js" */
import { BoardChoice } from "../dialogs/board-choice.js";
import { startAndPlay } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { button, el, fill, page } from "../lib/dom.js";
import { Toast } from "../lib/toast.js";
import { MAKING_A_PUZZLE } from "../phrases.js";

/** @type {Screen} */
export async function ladder(root, signal) {
  const [{ levels, wins_to_pass, next }, boards] = await Promise.all([api.ladder(), api.presets()]);
  const [toast, board] = [new Toast(), new BoardChoice("puzzles", boards)];
  /** @param {Rung} rung */
  function choice({ level, title, idea, wins }) {
    const make = () => startAndPlay({ kind: "level", level, rules: board.rules }, signal);
    const isPassed = wins >= wins_to_pass;
    return button(
      { class: "way-choice", "aria-current": level === next && "step" },
      () => toast.run(make, MAKING_A_PUZZLE),
      el(
        "span",
        { class: "rung" },
        el("b", {}, `${level}. ${title}`),
        el(
          "span",
          { class: isPassed ? "news" : "muted" },
          isPassed ? "Passed ✓" : `${wins} of ${wins_to_pass}`,
        ),
      ),
      el("span", {}, idea),
    );
  }
  if (signal.aborted) return;
  fill(
    root,
    page(
      "The ladder",
      el(
        "p",
        {},
        `Each level brings one new idea. Win ${wins_to_pass} of its puzzles without help to pass it.`,
      ),
      board.element,
      el("div", { class: "way-choices" }, ...levels.map(choice)),
      toast.element,
    ),
  );
}
