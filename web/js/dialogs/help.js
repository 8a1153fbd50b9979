// How to play.
/** @import {Starter} from "./form.js" */
/** @import {Game} from "../types.js" */
import { button, el } from "../lib/dom.js";
import { Dialog } from "./dialog.js";

/** @type {(game: Game, start: Starter) => void} */
export function help({ how_to_play, commands, board }, start) {
  const { colour, peg } = board.terms;
  const byHand = [
    `Choose ${colour}s to fill the row, and then Done. To change a ${peg}, choose its hole and another ${colour}. You can also drag a ${peg}, even from an earlier row.`,
    `Cross and Tick make notes. Choose one, and then a ${colour}; for one hole, choose that first.`,
  ];
  const keys = [
    [board.palette.map(({ keys }) => keys[0]).join(" "), `Place a ${peg}`],
    ["← → ↑ ↓", `Move along the row, and change a ${colour}`],
    ["Backspace", `Erase a ${peg}`],
    ["Ctrl-Z", "Undo, or with Shift redo"],
    [commands.done.key, "Score the row"],
    [commands.hold.key, `Hold a ${peg} for the next row`],
    [commands.marks.key, "Take up Cross, then Tick, and then neither"],
    [commands.hint.key, "A hint, and again for a stronger one"],
  ];
  const list = keys.flatMap(([key, meaning]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, meaning),
  ]);
  const dialog = new Dialog(
    "How to play",
    ...[...how_to_play, ...byHand].map((text) => el("p", {}, text)),
    el("dl", { class: "shortcuts" }, ...list),
  );
  const lesson = () =>
    start({ kind: "lesson" }).then((outcome) => outcome === false || dialog.close());
  dialog.footer.prepend(button({}, lesson, "Take the lesson"));
}
