// Telling the solver what is in the box: how many pegs, and which colours or digits.
/** @import {RuleChoice, Swatch} from "./types.js" */
/** @import {Sheet} from "./sheet.js" */
import * as api from "./api.js";
import { Dialog } from "./dialog.js";
import { button, check, el, field, select, set } from "./dom.js";
import { peg } from "./pegs.js";
import { NumberPicker, repeatsPicker, scoringPicker } from "./pickers.js";
import { nameOf } from "./sheet.js";

const COLORS = "red green blue yellow orange purple white black pink brown grey cyan".split(" ");
const [ENGLISH, LISTED] = ["English words", "The pasted words"];
const DIGITS = [..."0123456789"];

/** @type {(symbols: string[]) => Promise<Swatch[]>} */
const swatches = async (symbols) =>
  (await api.palette({ preset: "classic", symbols, own_symbols: true })).palette;

/** @type {(sheet: Sheet, choose: (rules: RuleChoice) => Promise<unknown>) => Promise<void>} */
export async function chooseBox({ board: { rules, palette } }, choose) {
  const own = palette.filter(({ rgb }) => rgb !== null);
  const inUse = own.map(nameOf);
  /** @type {Record<string, Swatch[]>} */
  const kinds = { Colours: await swatches(COLORS), Digits: await swatches(DIGITS) };
  const holdsAll = (/** @type {Swatch[]} */ kind) =>
    inUse.every((name) => kind.map(nameOf).includes(name));
  if (!rules.words && !Object.values(kinds).some(holdsAll)) kinds["As now"] = own;
  const ofWords = rules.words === "english" ? ENGLISH : rules.words && LISTED;
  const first = ofWords || (Object.keys(kinds).find((name) => holdsAll(kinds[name])) ?? "");
  // Words have no colours to choose.
  for (const name of [ENGLISH, ofWords]) if (name) kinds[name] = [];
  const usual = [...COLORS.slice(0, 6), ...DIGITS];

  const trays = Object.entries(kinds).map(([name, kind]) => {
    const toggles = kind.map((swatch) => {
      const isIn = (name === first ? inUse : usual).includes(nameOf(swatch));
      const toggle = button(
        { "aria-label": nameOf(swatch), "aria-pressed": String(isIn) },
        () => set(toggle, { "aria-pressed": String(toggle.ariaPressed !== "true") }),
        peg(swatch, true),
      );
      return toggle;
    });
    return el("div", { class: "palette box", role: "group", "aria-label": name }, ...toggles);
  });
  const kind = select(
    Object.keys(kinds).map((name) => [name, name]),
    first,
  );
  const showTray = () =>
    trays.forEach((tray, at) => set(tray, { inert: at !== kind.selectedIndex }));
  kind.addEventListener("input", showTray);
  showTray();

  const [pegs, repeats] = [new NumberPicker("Pegs", 1, 16), repeatsPicker(rules.repeats)];
  pegs.value = rules.pegs;
  const scoring = scoringPicker(rules.scoring);
  const blanks = el("input", { type: "checkbox", checked: rules.blanks });
  function choice() {
    const symbols = [...trays[kind.selectedIndex].querySelectorAll("[aria-pressed=true]")].map(
      (toggle) => toggle.ariaLabel ?? "",
    );
    const isAsBefore = [...symbols].sort().join() === [...inUse].sort().join();
    const ofPegs = isAsBefore ? rules : { preset: "classic", symbols, own_symbols: true };
    return {
      ...({ [ENGLISH]: { preset: "word" }, [LISTED]: rules }[kind.value] ?? ofPegs),
      scoring: scoring.value,
      pegs: pegs.value,
      repeats: repeats.value,
      blanks: blanks.checked,
    };
  }
  new Dialog(
    "Your board",
    pegs.element,
    el(
      "div",
      { class: "fields" },
      field("Made of", kind),
      field("Key pegs", scoring),
      field("Repeats", repeats),
    ),
    el("div", { class: "trays" }, ...trays),
    check("A hole may be left empty", blanks),
  )
    .tell("Choose the ones that your game has.")
    .confirmWith("Use this board", () => choose(choice()));
}
