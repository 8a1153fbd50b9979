// How large a board's pegs are in the room that it has.
import { keysAcross } from "./pegs.js";

/** All in pixels. The frame is the board's padding and the rows' numbers. */
const [FRAME_ACROSS, FRAME_DOWN, ROW_GAP] = [56, 14, 4];
const [WIDEST_COLUMN, LARGEST_PEG, SMALLEST_KEY, CLEAR_KEY] = [56, 46, 6, 12];
/** A hole in a narrower column is too small for a finger. */
const [NARROWEST_COLUMN, FINGER] = [38, 44];

/**
 * The row in hand keeps large holes, and is folded into lines if it must be. The other rows
 * shrink until all fit, but stop where they would be hard to read. Then the board scrolls.
 * @param {{width: number, height: number}} frame
 * @param {number} pegs
 * @param {number} others The rows besides the one in hand, and the lid.
 * @param {boolean} isByHole Whether key pegs stand in the order of the holes, and so in one line.
 */
export function boardSizes({ width, height }, pegs, others, isByHole) {
  const across = isByHole ? pegs : keysAcross(pegs);
  const free = width - FRAME_ACROSS;
  const widthOfKeys = (/** @type {number} */ keys) => keys * 1.25 + 0.5;
  const keysWide = widthOfKeys(across);
  const room = Math.min(
    WIDEST_COLUMN,
    free / (pegs + keysWide * 0.25),
    (free - keysWide * SMALLEST_KEY) / pegs,
  );
  const lines =
    room < NARROWEST_COLUMN ? Math.ceil((pegs * (FINGER + ROW_GAP)) / (free + ROW_GAP)) : 0;
  const widest = Math.min(LARGEST_PEG, Math.floor(room * 0.9));
  const hand = lines ? FINGER : widest;
  const handHeight = Math.max(lines, 1) * (hand + ROW_GAP) + ROW_GAP;
  const fitting = Math.floor((height - FRAME_DOWN - handHeight - ROW_GAP) / others) - ROW_GAP;
  const smallest = Math.max(20, Math.min(32, height / 20));
  const peg = Math.min(widest, Math.max(fitting, smallest));
  const key = Math.max(SMALLEST_KEY, Math.floor(Math.min(peg * 0.33, room * 0.25)));
  // Beside a low row, key pegs can be larger if they stand in one line.
  const besideOneLine = (free - widthOfKeys(pegs) * CLEAR_KEY) / pegs;
  const hasOneLine = key < CLEAR_KEY - 1 && !lines && besideOneLine >= hand + ROW_GAP;
  const sizes = {
    "--column": `${Math.floor(hasOneLine ? Math.min(room, besideOneLine) : room)}px`,
    "--peg": `${peg}px`,
    "--hand": `${hand}px`,
    "--key": `${hasOneLine ? CLEAR_KEY : key}px`,
    "--keys-across": hasOneLine ? pegs : across,
    "--a-line": Math.ceil(pegs / Math.max(lines, 1)),
  };
  return { isFolded: lines > 0, sizes };
}
