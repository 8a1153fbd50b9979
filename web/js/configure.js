// Choosing the rules of a new game.
/** @import {Game, RuleChoice, Rules, Start} from "./types.js" */
import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { check, el, field, select } from "./dom.js";
import { NumberPicker, repeatsPicker, scoringPicker } from "./pickers.js";

/** @typedef {(how: Start) => Promise<unknown>} Starter Gives false if the player stays. */

/** @type {(title: string, content: HTMLElement[], choice: () => RuleChoice, start: Starter) => void} */
function openForm(title, content, choice, start) {
  const dialog = new Dialog(title, ...content).tell("");
  dialog.confirmWith("Play", () => start({ kind: "new", rules: choice() }));
  let latest = 0;
  async function judge() {
    const turn = ++latest;
    try {
      const { summary } = await api.checkRules(choice());
      if (turn === latest) dialog.tell(summary);
    } catch (error) {
      if (turn === latest) dialog.refuse(error);
    }
  }
  dialog.element.addEventListener("input", judge);
  judge();
}

/** @type {(game: Game, start: Starter) => Promise<void>} */
export async function configure(game, start) {
  const presets = await api.presets();
  /** @type {[string, string][]} */
  const names = presets.map(({ name, title }) => [name, title]);
  const preset = select(game.preset ? names : [["", "Your own"], ...names], game.preset ?? "");
  const [pegs, colors, rows] = [
    new NumberPicker("Pegs", 1, 16),
    new NumberPicker("Colours", 2, 16),
    new NumberPicker("Rows", 1, 9999),
  ];
  const [repeats, scoring] = [repeatsPicker("yes"), scoringPicker()];
  const [endless, blanks, hard] = [0, 1, 2].map(() => el("input", { type: "checkbox" }));

  const blanksLine = check("A hole may be left blank", blanks);

  /** @param {Rules} rules */
  function show(rules) {
    [pegs.value, colors.value, rows.value] = [rules.pegs, rules.colors, rules.rows ?? 10];
    [repeats.value, blanks.checked, hard.checked] = [rules.repeats, rules.blanks, rules.hard];
    scoring.value = rules.scoring ?? "classic";
    // The words settle the letters.
    colors.element.hidden = blanksLine.hidden = Boolean(rules.words);
    rows.input.disabled = endless.checked = rules.rows === null;
  }
  show(game.board.rules);
  endless.addEventListener("input", () => (rows.input.disabled = endless.checked));
  preset.addEventListener("input", () =>
    show(presets.find(({ name }) => name === preset.value)?.rules ?? game.board.rules),
  );

  const choice = () => ({
    preset: preset.value || undefined,
    pegs: pegs.value,
    colors: colors.element.hidden ? undefined : colors.value,
    scoring: scoring.value,
    rows: endless.checked ? 0 : rows.value,
    repeats: repeats.value,
    blanks: blanks.checked,
    hard: hard.checked,
  });
  const switches = el(
    "div",
    {},
    check("No limit on the rows", endless),
    blanksLine,
    check("Hard mode: each guess must fit", hard),
  );
  const lists = el(
    "div",
    { class: "fields" },
    field("Start from", preset),
    field("Key pegs", scoring),
    field("Repeats", repeats),
  );
  openForm(
    "Configure",
    [lists, pegs.element, colors.element, rows.element, switches],
    choice,
    start,
  );
}

/** The Amiga takes any three numbers, and goes back to its defaults if they don't suit. @type {(game: Game, start: Starter) => void} */
export function configureAmiga({ board: { rules } }, start) {
  const [pegs, rows, colors] = ["Columns", "Rows", "Colours"].map(
    (label) => new NumberPicker(label, 0, 999),
  );
  [pegs.value, rows.value, colors.value] = [rules.pegs, rules.rows ?? 0, rules.colors];
  const choice = () => ({ pegs: pegs.value, rows: rows.value, colors: colors.value });
  openForm("Configure", [pegs.element, rows.element, colors.element], choice, start);
}
