// The HP-41's game, on a calculator.
/** @import {Screen} from "../lib/dom.js" */
/** @import {Hp41Reply, Hp41Request} from "../types.js" */
import { segmentDisplay } from "../board/segments.js";
import { Dialog, ask } from "../dialogs/dialog.js";
import * as api from "../lib/api.js";
import { button, el, field, fill, select, upTo } from "../lib/dom.js";
import { keepForTab, keptByTab } from "../lib/kept.js";
import { onKey, onPaste, pressesControl } from "../lib/presses.js";

const PROGRAMS = /** @type {[string, string][]} */ ([
  ["1a", "1a: six digits"],
  ["1b", "1b: six digits"],
  ["2a", "2a: 1 to 10 digits"],
  ["2b", "2b: 1 to 10 digits"],
  ["3", "3: 1 to 10 digits, in M-code"],
]);
const MAX_DIGITS = 10;
const GIVES_UP = "This gives up the game that is under way.";
const TAPE_LENGTH = 200;
/** @type {Hp41Request} */
const FRESH = { program: "3", guesses: [] };

class Calculator {
  #queue = Promise.resolve();
  /** The digits that are being keyed. */
  #entry = "";
  /** After a refusal the entry can be mended with Erase, and a digit starts it afresh. */
  #wasRefused = false;

  /** @param {Hp41Request} keyed @param {Hp41Reply} shown */
  constructor(keyed, shown) {
    this.keyed = keyed;
    this.shown = shown;
    this.display = el("div", { class: "display", role: "status" });
    this.running = el("p", { class: "running" });
    this.message = el("div", { class: "message card", role: "status", tabindex: 0 });
    this.tape = el("ol", {
      class: "tape plain",
      tabindex: 0,
      "aria-label": "Earlier displays, the last first",
    });
    const digit = (/** @type {string} */ name) =>
      button({ "data-repeats": true }, () => this.key(name), name);
    const keys = [
      ...[..."789"].map(digit),
      button({ class: "shifted" }, () => this.#setUp("program"), "PRGM"),
      ...[..."456"].map(digit),
      button({ class: "shifted" }, () => this.store(), "STO 00"),
      ...[..."123"].map(digit),
      button({ class: "run" }, () => this.run(), "R/S"),
      digit("0"),
      button({ "aria-label": "Point", "data-repeats": true }, () => this.key("."), "·"),
      button(
        { class: "back", "aria-label": "Erase", "data-repeats": true },
        () => this.key(""),
        "←",
      ),
    ];
    const casing = el(
      "div",
      { class: "calculator casing" },
      this.display,
      this.running,
      el("div", { class: "keypad" }, ...keys),
    );
    this.element = el(
      "div",
      { class: "play hp41" },
      el("h1", {}, "HP-41"),
      this.tape,
      this.message,
      casing,
    );
    this.#adopt(keyed, shown);
  }

  /** No digits erase one. @param {string} digits */
  key(digits) {
    this.#queue = this.#queue.then(() => {
      const entry = digits
        ? (this.#wasRefused ? "" : this.#entry) + digits
        : this.#entry.slice(0, -1);
      this.#wasRefused = false;
      if (entry.replace(".", "").length > MAX_DIGITS)
        return this.#draw(`The display takes ${MAX_DIGITS} digits.`);
      this.#entry = entry;
      this.#draw();
    });
  }

  run() {
    this.#withEntry((guess) =>
      this.#play({ ...this.keyed, guesses: [...this.keyed.guesses, guess] }),
    );
  }

  /** Stores what was keyed as the seed of a new game. With nothing keyed, it asks for one. */
  store() {
    this.#withEntry(
      async (r00) => {
        if (this.#isUnderWay && !(await ask("Store the seed", `${GIVES_UP} Go on?`))) return;
        await this.#play({ ...this.keyed, r00, guesses: [] });
      },
      () => this.#setUp("seed"),
    );
  }

  /** @type {(use: (entry: string) => Promise<void>, without?: () => void) => void} */
  #withEntry(use, without) {
    this.#queue = this.#queue
      .then(() => (this.#entry ? use(this.#entry) : without?.()))
      .catch((error) => {
        this.#wasRefused = true;
        this.#draw(api.reasonOf(error));
      });
  }

  get #isUnderWay() {
    return this.shown.displays.at(-1)?.includes("//") === false;
  }

  /** @param {Hp41Request} keyed */
  async #play(keyed) {
    this.#adopt(keyed, await api.hp41(keyed));
  }

  /** @type {(keyed: Hp41Request, shown: Hp41Reply) => void} */
  #adopt(keyed, shown) {
    [this.keyed, this.shown, this.#entry] = [{ ...keyed, r00: shown.r00 }, shown, ""];
    keepForTab("hp41", this.keyed);
    fill(
      this.tape,
      ...shown.displays
        .slice(-TAPE_LENGTH)
        .reverse()
        .map((line) => el("li", {}, line)),
    );
    this.tape.scrollTop = 0;
    this.running.textContent = `${shown.running} Seed: ${Number(shown.r00)}`;
    this.#draw();
  }

  #draw(refusal = "") {
    const { displays, how_to_play, warning } = this.shown;
    const text = this.#entry ? `${this.#entry}_` : (displays.at(-1) ?? "_");
    fill(this.display, segmentDisplay(text), el("span", { class: "unseen" }, text));
    const advice = displays.at(-1)?.includes("//")
      ? "You found it! After // come the guesses that it took. Key a guess to start the next game."
      : displays.length
        ? how_to_play[1]
        : `${how_to_play[0]} Key it in, and then R/S.`;
    const lines = [refusal || advice, warning ?? ""];
    if (this.message.textContent === lines.join("")) return;
    const said = el("p", { class: refusal ? "error" : null }, lines[0]);
    fill(this.message, said, warning && el("p", { class: "error" }, warning));
  }

  /** @param {"program" | "seed"} first */
  #setUp(first) {
    const inputs = {
      program: select(PROGRAMS, this.keyed.program),
      seed: el("input", {
        value: Number(this.shown.r00_now),
        placeholder: "Random",
        autocomplete: "off",
        spellcheck: "false",
      }),
    };
    const highest = select(
      upTo(9).map((at) => [`${at + 1}`, `${at + 1}`]),
      String(this.keyed.max_digit ?? 9),
    );
    new Dialog(
      "Program and seed",
      field("Program", inputs.program),
      field("Seed for R00, or nothing for a random one", inputs.seed),
      field("Highest digit to hide", highest),
    )
      .tell(this.#isUnderWay && GIVES_UP)
      .confirmWith("Start", () =>
        this.#play({
          program: inputs.program.value,
          r00: inputs.seed.value.trim() || null,
          max_digit: Number(highest.value),
          guesses: [],
        }),
      );
    inputs[first].focus();
    if (first === "seed") inputs.seed.select();
  }
}

/** @type {Screen} */
export async function hp41(root, signal) {
  /** @type {Hp41Request} */
  const keyed = keptByTab("hp41") ?? FRESH;
  const calculator = new Calculator(keyed, await api.hp41(keyed));
  if (signal.aborted) return;
  fill(root, calculator.element);
  onPaste(signal, (text) => /^\d+$/.test(text) && calculator.key(text));
  onKey(signal, (event) => {
    if (/^[\d.]$/.test(event.key)) calculator.key(event.key);
    else if (event.key === "Backspace") calculator.key("");
    else if (event.key === "Enter" && !pressesControl(event)) calculator.run();
  });
}
