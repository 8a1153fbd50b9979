// A riddle as a picture to pass on.
/** @import {Riddle} from "../types.js" */
import { el } from "../lib/dom.js";

const [WIDTH, MARGIN, LINE, BOX] = [1080, 60, 48, 84];
const [PAPER, INK] = ["#fffdf9", "#2a231c"];

/** @type {(pen: CanvasRenderingContext2D, text: string, width: number) => string[]} */
function wrap(pen, text, width) {
  const lines = [""];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines[lines.length - 1]} ${word}`.trim();
    if (pen.measureText(longer).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** Draws it, and gives the height that it took. @type {(pen: CanvasRenderingContext2D, riddle: Riddle) => number} */
function draw(pen, { rules, clues }) {
  let top = MARGIN;
  /** @type {(text: string, font: string) => void} */
  function write(text, font) {
    Object.assign(pen, { font: `${font} system-ui, sans-serif`, textAlign: "left" });
    for (const line of wrap(pen, text, WIDTH - 2 * MARGIN))
      pen.fillText(line, MARGIN, (top += LINE));
  }
  Object.assign(pen, { fillStyle: INK, strokeStyle: INK, lineWidth: 3 });
  write("Crack the code", "bold 64px");
  top += LINE / 3;
  write(rules, "36px");
  for (const { symbols, words } of clues) {
    const step = Math.min(1.2 * BOX, (WIDTH - 2 * MARGIN) / symbols.length);
    top += LINE;
    Object.assign(pen, { font: "bold 52px system-ui, sans-serif", textAlign: "center" });
    symbols.forEach((symbol, hole) => {
      const [left, width] = [MARGIN + hole * step, step / 1.2];
      pen.strokeRect(left, top, width, BOX);
      pen.fillText(symbol, left + width / 2, top + 0.72 * BOX, 0.9 * width);
    });
    top += BOX;
    write(words, "36px");
  }
  return top + MARGIN;
}

/** @param {Riddle} riddle */
export function riddlePicture(riddle) {
  const canvas = el("canvas", {
    class: "riddle",
    width: WIDTH,
    role: "img",
    "aria-label": riddle.text,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A new height clears the canvas, so the first drawing only measures.
  canvas.height = draw(pen, riddle);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  draw(pen, riddle);
  return canvas;
}
