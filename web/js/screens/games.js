// The ways to play, each with a picture.
/** @import {Child, Screen} from "../lib/dom.js" */
/** @import {Start, Swatch} from "../types.js" */
/** @import {Keys} from "../board/pegs.js" */
import { coveredPeg, keyPegs, peg } from "../board/pegs.js";
import { segmentDisplay } from "../board/segments.js";
import { BoardChoice } from "../dialogs/board-choice.js";
import { configure } from "../dialogs/form.js";
import { openLink } from "../dialogs/links.js";
import { startAndPlay } from "../dialogs/start.js";
import * as api from "../lib/api.js";
import { button, el, fill, linkButton, upTo } from "../lib/dom.js";
import { Toast } from "../lib/toast.js";
import { MAKING_A_PUZZLE, WHAT_A_PUZZLE_IS } from "../phrases.js";

/** @typedef {Keys & {pegs: number[]}} Row */

/** @type {Row[]} */
const SOME_ROWS = [
  { pegs: [2, 4, 1, 5], tray: ["black", "white", "white"] },
  { pegs: [0, 2, 3, 1], tray: ["black", "white"] },
];

/** @type {(word: string) => number[]} */
const spelled = (word) => [...word].map((letter) => parseInt(letter, 36) - 10);

/** @param {Swatch[]} palette @param {Swatch[]} letters */
function pictures(palette, letters) {
  /** @type {(scored: Row, swatches: Swatch[]) => HTMLElement} */
  const rowOf = (scored, swatches) =>
    el(
      "span",
      { class: "pegs" },
      ...scored.pegs.map((color) => peg(swatches[color])),
      keyPegs(scored.pegs.length, scored),
    );
  const row = (/** @type {Row} */ scored) => rowOf(scored, palette);
  const covered = () => el("span", { class: "pegs" }, ...upTo(4).map(coveredPeg));
  const today = (/** @type {Intl.DateTimeFormatOptions} */ part) =>
    new Date().toLocaleDateString("en", part);
  /** @type {(kind: string, ...children: Child[]) => HTMLElement} */
  const picture = (kind, ...children) =>
    el("div", { class: `picture ${kind}`, "aria-hidden": true }, ...children);
  return {
    game: picture("wood", ...SOME_ROWS.map(row)),
    classic: picture("wood", covered(), row(SOME_ROWS[0])),
    daily: picture(
      "wood",
      el(
        "span",
        { class: "calendar" },
        el("small", {}, today({ month: "short" })),
        today({ day: "numeric" }),
      ),
    ),
    puzzle: picture("wood", covered(), ...SOME_ROWS.map(row)),
    riddle: picture("wood", el("span", { class: "calendar" }, el("small", {}, "Code"), "???")),
    friend: picture(
      "wood",
      el("span", { class: "bubble" }, covered()),
      el("span", { class: "bubble reply" }, row(SOME_ROWS[0])),
    ),
    lesson: picture(
      "wood",
      el(
        "span",
        { class: "bubble" },
        el(
          "span",
          { class: "pegs" },
          ...[0, 1].map((color) => el("span", { class: "crossed" }, peg(palette[color]))),
          el("span", { class: "ticked" }, peg(palette[2])),
        ),
      ),
      row({ pegs: [0, 0, 1, 1], tray: [] }),
    ),
    gentle: picture(
      "wood",
      row({ pegs: [2, 4, 1], tray: ["black", "white"] }),
      row({ ...SOME_ROWS[1], shape: "places", is_by_hole: true, tray: ["black", "none", "white"] }),
    ),
    words: picture(
      "wood",
      rowOf({ pegs: spelled("word"), tray: ["black", "black"] }, letters),
      rowOf({ pegs: spelled("road"), tray: ["black", "black", "white"] }, letters),
    ),
    hp41: picture("casing", segmentDisplay(" 1334 1-2", 9)),
    amiga: picture("window", ...SOME_ROWS.map(row)),
    ilk: picture("window grey", ...SOME_ROWS.map(row).reverse()),
  };
}

/** @type {(picture: HTMLElement, title: string, words: string, ...choices: Child[]) => HTMLElement} */
const card = (picture, title, words, ...choices) =>
  el(
    "section",
    { class: "way card" },
    picture,
    el("div", {}, el("h3", {}, title), el("p", { class: "muted" }, words)),
    el("div", { class: "choices" }, ...choices),
  );

/** @type {Screen} */
export async function games(root, signal) {
  const game = await api.game();
  const [boards, { palette }, { palette: letters }] = await Promise.all([
    api.presets(),
    api.palette({ preset: "classic" }),
    api.palette({ preset: "word" }),
  ]);
  const toast = new Toast();
  const start = (/** @type {Start} */ how) => startAndPlay(how, signal);
  /** @type {(label: string, work: () => unknown, kind?: string) => HTMLElement} */
  const choice = (label, work, kind) => button({ class: kind }, () => toast.run(work), label);
  const [daily, puzzle] = ["the daily", "puzzles"].map((card) => new BoardChoice(card, boards));
  const puzzles = ["Easy", "Medium", "Hard"].map((band) => {
    const make = () => start({ kind: "puzzle", difficulty: band, rules: puzzle.rules });
    return button({}, () => toast.run(make, MAKING_A_PUZZLE), band);
  });
  const drawn = pictures(palette, letters);
  const preset = (/** @type {string} */ label, /** @type {string} */ name) =>
    choice(label, () => start({ kind: "new", rules: { preset: name } }));
  const own = [
    card(
      drawn.game,
      "New game",
      `${game.usual_rules}.`,
      choice("New game", () => start({ kind: "usual" }), "main"),
      choice("Configure", () => configure(start)),
    ),
    card(
      drawn.friend,
      "Match for two",
      "Make a code, break one, and count the points.",
      linkButton("At one device", "#/new-match/one-device"),
      linkButton("Against keypeg", "#/new-match/fair"),
      linkButton("By link", "#/new-match/link"),
      choice("Open a link", () => openLink(start)),
    ),
    card(
      drawn.daily,
      "Daily",
      "One code and one puzzle a day, the same for everyone.",
      daily.element,
      choice("Today's code", () => start({ kind: "daily", rules: daily.rules })),
      choice("Today's puzzle", () => start({ kind: "daily-puzzle", rules: daily.rules })),
    ),
    card(
      drawn.puzzle,
      "Puzzles",
      WHAT_A_PUZZLE_IS,
      puzzle.element,
      ...puzzles,
      linkButton("Climb the ten levels", "#/ladder"),
    ),
    card(
      drawn.riddle,
      "Riddles to give away",
      "Clues for a real padlock, or a sheet for a class.",
      linkButton("Make a riddle", "#/riddles"),
    ),
    card(
      drawn.lesson,
      "Learn",
      "A first game with a guide, and practice from your own mistakes.",
      choice("Lesson", () => start({ kind: "lesson" })),
      linkButton("Practice", "#/practice"),
    ),
  ];
  const cousins = [
    card(
      drawn.classic,
      "The boxed games",
      "Classic has four pegs of six colours. Super has five of eight.",
      preset("Classic", "classic"),
      preset("Super", "super"),
    ),
    card(
      drawn.gentle,
      "Gentler games",
      "Kids has three pegs. Easy has a key peg for each hole.",
      preset("Kids", "kids"),
      preset("Easy game", "easy"),
    ),
    card(
      drawn.words,
      "Words",
      "Word has blacks and whites. Jotto only counts the shared letters.",
      preset("Word", "word"),
      preset("Jotto", "jotto"),
    ),
  ];
  const originals = [
    card(
      drawn.hp41,
      "HP-41",
      "The calculator's game, digit for digit.",
      linkButton("Switch it on", "#/hp41"),
    ),
    card(
      drawn.amiga,
      "MasterMind 1.6",
      "The Amiga game, with its manners. No colour comes twice.",
      choice("Start 1.6", () => start({ kind: "amiga" })),
      linkButton("Watch the demo", "#/demo"),
    ),
    card(
      drawn.ilk,
      "MasterMind ILK",
      "The Amiga's other game. The secret repeats no colour, but you may.",
      preset("Start ILK", "ilk"),
    ),
  ];
  if (signal.aborted) return;
  fill(
    root,
    el(
      "div",
      { class: "page stack" },
      el("h1", {}, "Games"),
      el("h2", { class: "unseen" }, "Ways to play"),
      el("div", { class: "ways" }, ...own),
      el("h2", {}, "The family"),
      el("div", { class: "ways" }, ...cousins),
      el("h2", {}, "The originals"),
      el("div", { class: "ways" }, ...originals),
      toast.element,
    ),
  );
}
