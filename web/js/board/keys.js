// The terminal's keys.
/** @import {Action, Game, Swatch} from "../types.js" */

/** @type {Record<string, "erase" | "left" | "right" | "up" | "down" | undefined>} */
const EDITS = {
  Backspace: "erase",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** @typedef {{color: number} | {command: string} | {action: Action}} Meaning */

/** @type {(one: string, other: string) => boolean} */
const isSameKey = (one, other) => one.toLowerCase() === other.toLowerCase();

/** The colour that `key` places, or -1. @type {(palette: Swatch[], key: string) => number} */
export function colorOfKey(palette, key) {
  const exact = palette.findIndex(({ keys }) => keys.includes(key));
  return exact >= 0
    ? exact
    : palette.findIndex(({ keys }) => keys.some((other) => isSameKey(key, other)));
}

/** @type {(event: KeyboardEvent, game: Game) => Meaning | undefined} */
export function meaningOf(event, game) {
  const key = event.key === " " ? "Space" : event.key;
  const color = colorOfKey(game.board.palette, key);
  if (color >= 0) return { color };
  const command = Object.keys(game.commands).find((name) =>
    isSameKey(key, game.commands[name].key ?? ""),
  );
  if (command) return { command };

  const [type, last] = [EDITS[key], game.holes.length - 1];
  if (type) return { action: { type } };
  if (key === "Home" || key === "End")
    return { action: { type: "select", hole: key === "Home" ? 0 : last } };
  return key === "Delete" ? { action: { type: "clear", hole: game.cursor ?? last } } : undefined;
}
