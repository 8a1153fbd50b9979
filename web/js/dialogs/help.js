// How to play.
/** @import {Starter} from "./form.js" */
/** @import {Game} from "../types.js" */
import { button, el } from "../lib/dom.js";
import { Dialog } from "./dialog.js";

const BY_HAND =
  "Choose colours to fill the row, and then Done. To change a peg, choose its hole and another colour. Pegs can also be dragged, even from an earlier row.";

/** @type {(game: Game, start: Starter) => void} */
export function help({ how_to_play, commands, board }, start) {
  const keys = [
    [board.palette.map(({ keys }) => keys[0]).join(" "), "Place a peg"],
    ["← → ↑ ↓", "Move along the row, and change a colour"],
    ["Backspace", "Erase a peg"],
    [commands.done.key, "Score the row"],
    [commands.hold.key, "Hold a peg for the next row"],
    [commands.marks.key, "Take up the pencil, to cross colours out or tick them"],
    [commands.hint.key, "A hint, and again for a stronger one"],
  ];
  const list = keys.flatMap(([key, meaning]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, meaning),
  ]);
  const dialog = new Dialog(
    "How to play",
    ...[...how_to_play, BY_HAND].map((text) => el("p", {}, text)),
    el("dl", { class: "shortcuts" }, ...list),
  );
  const lesson = () =>
    start({ kind: "lesson" }).then((outcome) => outcome === false || dialog.close());
  dialog.footer.prepend(button({}, lesson, "Take the lesson"));
}
