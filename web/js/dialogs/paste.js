// Clues as text, which become the rows of the solver's board.
/** @import {SheetReply, SheetRequest, SheetView} from "../types.js" */
import { button, check, el, field } from "../lib/dom.js";
import { THINKING } from "../phrases.js";
import { Dialog, choose } from "./dialog.js";

const LOCK =
  "682 One digit is right and in its place\n614 One digit is right but in the wrong place\n206 Two digits are right but in the wrong place";

/** @type {(view: SheetView, send: (request: SheetRequest, signal?: AbortSignal) => Promise<SheetReply>, pasted: string) => void} */
export function pasteClues({ text: keptText, has_own_rules, rows }, send, pasted) {
  const text = pasted || keptText;
  const box = el(
    "textarea",
    {
      rows: 6,
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: "1122=1-0\n1344 0 black 1 white",
    },
    text,
  );
  const keepText = (is_typed = true) =>
    send({ action: { type: "text", text: box.value, is_typed } });
  // It takes the place of the text that was kept, which Undo brings back.
  if (pasted) keepText(false);
  box.addEventListener("input", () => keepText());
  const infers = el("input", { type: "checkbox", checked: !has_own_rules });
  const work = new AbortController();
  const dialog = new Dialog(
    "Clues as text",
    field("Clues, a line each, written in any way", box),
    check("Take the rules from the clues", infers),
  );
  dialog.tell(
    rows.length > 0 && "They will replace the rows on the board. Undo brings those back.",
  );
  dialog.closed.then(() => work.abort());
  const addExample = () => {
    box.value ||= LOCK;
    keepText();
  };
  if (!text) dialog.footer.prepend(button({ class: "quiet" }, addExample, "Example"));
  /** @type {(reading?: number) => Promise<boolean>} */
  const read = async (reading) => {
    dialog.tell(THINKING);
    const paste = { text: box.value, infers_rules: infers.checked, reading };
    const { notices, readings, other_board } = (await send({ paste }, work.signal)).pasted;
    const said = notices.map((notice) => el("p", {}, notice));
    if (other_board) {
      dialog.tell(notices.join(" "), "error");
      const offer = [`Take the rules from the clues: ${other_board}`];
      infers.checked = (await choose("Is it from another board?", said, offer)) === 0;
      return infers.checked && read();
    }
    if (readings.length) {
      dialog.tell(notices.join(" "));
      const chosen = await choose("Which is meant?", said, readings);
      return chosen !== undefined && read(chosen);
    }
    if (said.length) new Dialog("How the text was read", ...said);
    return true;
  };
  dialog.confirmWith("Read", read);
  box.focus();
}
