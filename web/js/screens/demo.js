// The demo: a narrator plays on a table apart, a step at a time.
/** @import {Screen} from "../lib/dom.js" */
/** @import {Frame} from "../types.js" */
import { paragraph } from "../board/sentence.js";
import { imposeTheme } from "../dialogs/settings.js";
import * as api from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { onKey, pressesControl } from "../lib/presses.js";
import { Table } from "./table.js";

const BEAT_MS = 550;

/** @type {Screen} */
export async function demo(root, signal) {
  const { start, steps } = await api.demo();
  if (signal.aborted) return;
  imposeTheme("workbench");
  const [title, words] = [el("h1"), el("div", { role: "status", tabindex: 0 })];
  const leave = el("a", { class: "button", href: "#/games" }, "Leave");
  const narration = el(
    "div",
    { class: "heading narration card" },
    title,
    leave,
    button({ class: "main" }, next, "Next"),
    words,
  );
  /** @type {Table | undefined} */
  let table;
  /** @type {Frame[]} */
  let frames = [{ game: start, command: null, color: null }];
  let step = -1;

  /** @param {Frame} frame */
  function show({ game, command, color }) {
    if (!table?.isFor(game)) {
      const hadFocus = narration.contains(document.activeElement) && document.activeElement;
      table = new Table(
        game,
        () => {},
        () => {},
      );
      table.element.classList.add("demo");
      for (const part of table.element.children) part.setAttribute("inert", "");
      table.heading.replaceWith(narration);
      fill(root, table.element);
      if (hadFocus instanceof HTMLElement) hadFocus.focus();
    }
    table.draw({ ...game, untouched: false });
    const { left, top } = table.board.element.getBoundingClientRect();
    if (command === "float") table.dock.toggleFloating(left, top + 30);
    const pressed =
      table.element.querySelector(
        `.side [data-command="${command}"], .palette [data-color="${color}"]`,
      ) ??
      (command && table.element.querySelector("[data-command=more]"));
    table.element.querySelector(".pointed")?.classList.remove("pointed");
    if (pressed && command !== "float") pressed.classList.add("pointed");
  }

  function next() {
    frames.forEach(show);
    if (++step === steps.length) return location.assign("#/games");
    frames = [...steps[step].frames];
    title.textContent = `Demo ${step + 1} of ${steps.length}`;
    fill(words, paragraph(steps[step].words, start.board.palette));
  }

  const beat = setInterval(() => frames.splice(0, 1).forEach(show), BEAT_MS);
  signal.addEventListener("abort", () => clearInterval(beat));
  onKey(signal, (event) => {
    if (event.key === "Escape") location.assign("#/games");
    else if (
      ["Enter", " ", "ArrowRight"].includes(event.key) &&
      !pressesControl(event) &&
      !event.repeat
    )
      next();
  });
  next();
}
