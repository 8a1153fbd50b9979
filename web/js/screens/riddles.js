// Puzzles to give away: a riddle for a real padlock, or a sheet for a class.
/** @import {Child, Screen} from "../lib/dom.js" */
/** @import {Puzzles, Riddle} from "../types.js" */
import { NumberPicker } from "../board/pickers.js";
import { riddlePicture } from "../board/riddle-picture.js";
import { BoardChoice } from "../dialogs/board-choice.js";
import { offerText } from "../dialogs/links.js";
import * as api from "../lib/api.js";
import { button, check, download, el, field, fill, page, select } from "../lib/dom.js";
import { Toast } from "../lib/toast.js";
import { MAKING_A_PUZZLE } from "../phrases.js";

const MAX_PUZZLES = 60;

/** The picture, and the buttons that pass it on. @param {Riddle} riddle */
function oneRiddle(riddle) {
  const picture = riddlePicture(riddle);
  const save = () => picture.toBlob((file) => file && download(file, "riddle.png"));
  const send = () => offerText("The riddle, without its answer", riddle.text);
  return { picture, buttons: [button({}, save, "Save picture"), button({}, send, "Share")] };
}

/** @type {(made: Puzzles) => Child[]} */
function result({ riddle, sheet, style, shortcoming }) {
  // The page allows no inline style.
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(style);
  const paper = el("div", { class: "paper", "data-riddle": riddle !== null });
  paper.append(...new DOMParser().parseFromString(sheet, "text/html").body.children);
  const { picture, buttons = [] } = riddle ? oneRiddle(riddle) : {};
  const answers = button({}, () => paper.classList.toggle("solved"), "Answers");
  const all = [...buttons, button({}, () => print(), "Print"), answers];
  return [
    shortcoming && el("p", {}, shortcoming),
    el("div", { class: "looks" }, ...all),
    picture,
    paper,
  ];
}

/** @type {Screen} */
export async function riddles(root, signal) {
  const [{ levels }, boards] = await Promise.all([api.ladder(), api.presets()]);
  const [toast, board] = [new Toast(), new BoardChoice("riddles", boards, "lock")];
  const secret = el("input", { autocomplete: "off", spellcheck: "false", placeholder: "Any" });
  const level = select(
    [
      ["", "Rising"],
      ...levels.map(
        ({ level, title }) => /** @type {[string, string]} */ ([`${level}`, `${level}. ${title}`]),
      ),
    ],
    "4",
  );
  const count = Object.assign(new NumberPicker("Puzzles", 1, MAX_PUZZLES), { value: 1 });
  const inWords = el("input", { type: "checkbox", checked: true });
  const made = el("div", { class: "stack made" });
  async function make() {
    const request = {
      rules: board.rules,
      secret: secret.value.trim() || null,
      level: Number(level.value) || null,
      count: count.value,
      as_riddles: inWords.checked,
    };
    // After a refusal, the last riddle would pass for that of the new code.
    fill(made);
    fill(made, ...result(await api.puzzles(request, signal)));
    made.scrollIntoView();
  }
  const form = el(
    "form",
    { class: "card stack", novalidate: true },
    el(
      "div",
      { class: "fields" },
      field("Board", board.list),
      field("Its code", secret),
      field("Level", level),
    ),
    count.element,
    check("The clues in words", inWords),
    el("button", { class: "main" }, "Make"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    toast.run(make, MAKING_A_PUZZLE);
  });
  const about =
    "Give the code of a real padlock, and get clues that only it fits. Or make several, to print for a class.";
  if (!signal.aborted)
    fill(root, page("Riddles to give away", el("p", {}, about), form, made, toast.element));
}
