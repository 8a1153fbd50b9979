// Choosing a row's key pegs. Those that no secret could give are off.
/** @import {Keys} from "./pegs.js" */
/** @import {Rules} from "./types.js" */
import { button, el, enable, fill, set, upTo } from "./dom.js";
import { keyPegs, spokenKeys } from "./pegs.js";

/** The blacks and whites that a row can earn, whatever the scoring shows of them. @typedef {[number, number][]} Possible */

/** @type {(possible: Possible, keys: Keys) => boolean} */
export const allows = (possible, { black, white, total }) =>
  possible.some((pair) =>
    total === undefined
      ? pair[0] === (black ?? pair[0]) && pair[1] === (white ?? pair[1])
      : pair[0] + pair[1] === total,
  );

/**
 * The key pegs after `choice`, or null if it is impossible. Blacks go before whites that they rule out.
 * @type {(possible: Possible, old: Keys, choice: Keys) => Keys | null}
 */
export function afterChoosing(possible, { black, white }, choice) {
  if (choice.places) return possible.length ? choice : null;
  const both = { black, white, ...choice };
  if (allows(possible, both)) return both;
  return choice.black !== undefined && allows(possible, choice)
    ? { ...choice, white: undefined }
    : null;
}

/** What a typed figure says next of `row`. @type {(rules: Rules, row: Keys, count: number) => Keys | null} */
export function figureFor({ scoring }, row, count) {
  if (scoring === "total") return { scoring, black: 0, white: null, total: count };
  if (scoring) return scoring === "black" ? { scoring, black: count, white: null } : null;
  return row.black === undefined ? { black: count } : { white: count };
}

/** @type {(rules: Rules, choose: (choice: Keys) => void) => CountPicker | MarkPicker} */
export const keyPicker = (rules, choose) =>
  new (rules.scoring === "places" ? MarkPicker : CountPicker)(rules, choose);

/** Each line's name, its sample key peg, and its choices with their labels. @type {(rules: Rules) => [string, Keys, [string, Keys][]][]} */
function linesFor(rules) {
  const { pegs, scoring } = rules;
  /** @type {(row: Keys) => [string, Keys][]} */
  const figures = (row) =>
    upTo(pegs + 1).map((count) => [`${count}`, figureFor(rules, row, count) ?? {}]);
  const win = { scoring, black: pegs, white: null, total: pegs };
  if (scoring === "total")
    return [["Total", { scoring, total: 1 }, [...figures({}), ["Won", win]]]];
  if (scoring) return [["Black", { scoring, black: 1 }, figures({})]];
  return [
    ["Black", { black: 1 }, figures({})],
    ["White", { white: 1 }, [...figures({ black: 0 }), ["?", { white: null }]]],
  ];
}

class CountPicker {
  /** @type {{choice: Keys, control: HTMLElement}[]} */
  #buttons = [];

  /** @param {Rules} rules @param {(choice: Keys) => void} choose */
  constructor(rules, choose) {
    const lines = linesFor(rules).map(([name, sample, choices]) => {
      const controls = choices.map(([sign, choice]) => {
        const label =
          { "?": "Whites unknown", Won: "Won" }[sign] ?? `${sign} ${name.toLowerCase()}`;
        const control = button({ "aria-label": label }, () => choose(choice), sign);
        this.#buttons.push({ choice, control });
        return control;
      });
      return el(
        "div",
        { class: "count-picker" },
        keyPegs(1, sample),
        el("span", {}, name),
        el("div", { role: "group", "aria-label": name }, ...controls),
      );
    });
    this.element = el("div", { class: "key-picker" }, ...lines);
  }

  /** @type {(possible: Possible, row: Keys) => void} */
  draw(possible, row) {
    for (const { choice, control } of this.#buttons) {
      enable(control, afterChoosing(possible, row, choice) !== null);
      const fields = /** @type {(keyof Keys)[]} */ (Object.keys(choice));
      set(control, { "aria-pressed": String(fields.every((name) => choice[name] === row[name])) });
    }
  }
}

/** A tap takes a hole's mark round, from none to white and to black. Done puts a new row down. */
class MarkPicker {
  /** @type {Keys} */
  #row = {};

  /** @param {Rules} rules @param {(choice: Keys) => void} choose */
  constructor({ pegs, scoring }, choose) {
    /** @type {(hole: number, isWhole: boolean) => void} */
    const change = (hole, isWhole) => {
      const marks = [...(this.#row.places ?? ".".repeat(pegs))];
      if (hole >= 0) marks[hole] = "WB."[".WB".indexOf(marks[hole])];
      const [black, white] = ["B", "W"].map((kind) => marks.filter((mark) => mark === kind).length);
      this.#row = { scoring, places: marks.join(""), ...(isWhole && { black, white }) };
      choose(this.#row);
    };
    this.holes = upTo(pegs).map((hole) =>
      button({ "data-repeats": true }, () => change(hole, this.#row.black !== undefined)),
    );
    this.done = button({}, () => change(-1, true), "Done");
    this.element = el(
      "div",
      { class: "key-picker mark-picker", role: "group", "aria-label": "Key pegs" },
      ...this.holes,
      this.done,
    );
  }

  /** @type {(possible: Possible, row: Keys) => void} */
  draw(possible, row) {
    this.#row = row;
    this.holes.forEach((control, hole) => {
      const mark = { scoring: "places", places: row.places?.[hole] ?? "." };
      fill(control, keyPegs(1, mark));
      set(control, { "aria-label": `Key peg for hole ${hole + 1}: ${spokenKeys(mark)}` });
      enable(control, possible.length > 0);
    });
    enable(this.done, possible.length > 0 && row.black === undefined);
  }
}
