// The part of a screen in which a maker hides a code.
/** @import {Toast} from "../lib/toast.js" */
/** @import {Palette} from "../types.js" */
import { Shield } from "../board/shield.js";
import { button, el } from "../lib/dom.js";
import { onKey, pressesControl } from "../lib/presses.js";

/**
 * @param {Palette} board
 * @param {(secret: string) => Promise<unknown>} hide
 * @param {Toast} toast
 * @param {AbortSignal} signal
 */
export function makeCode(board, hide, toast, signal) {
  const shield = new Shield(board);
  const confirm = () => toast.run(() => hide(shield.secret));
  onKey(signal, (event) => {
    if (pressesControl(event)) return;
    if (event.key === "Enter") confirm();
    else shield.picker.press(event);
  });
  const buttons = [shield.peek, button({ class: "main" }, confirm, "Hide it")];
  return el(
    "div",
    { class: "shield card stack" },
    shield.picker.element,
    el("div", { class: "looks" }, ...buttons),
  );
}
