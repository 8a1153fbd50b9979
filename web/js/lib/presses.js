// Which presses count. The second of a double tap would hit whatever the first has put there.

const PAUSE_MS = 600;
const NEAR_PX = 28;
/** Controls that are meant to be pressed again and again, such as the colours. */
const REPEATING = "[data-repeats]";

/** The last press that must not come twice: a place on the screen, or the Enter key. @type {{x: number, y: number} | "Enter" | null} */
let last = null;
let deafUntil = 0;

/** Ignores a repeat of the last press for this long from now, so that its answer can be read. */
export function pause(milliseconds = PAUSE_MS) {
  deafUntil = performance.now() + milliseconds;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A click that a key or a script makes has no `detail`. @param {MouseEvent} event */
const isSecondTap = ({ detail, x, y }) =>
  detail > 0 &&
  performance.now() < deafUntil &&
  last instanceof Object &&
  Math.hypot(x - last.x, y - last.y) < NEAR_PX;

/** @param {MouseEvent} event */
function screenClick(event) {
  if (isSecondTap(event)) return drop(event);
  if (!event.detail || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, a, summary");
  last = control && !control.closest(REPEATING) ? { x: event.x, y: event.y } : null;
  pause();
  // Enter should mean Done after a click, and not that button again.
  if (control instanceof HTMLButtonElement) control.blur();
}

/** @param {KeyboardEvent} event */
function screenKey(event) {
  const mayRepeat =
    event.target instanceof Element && event.target.closest(`textarea, ${REPEATING}`);
  const isEnter = event.key === "Enter" && !mayRepeat;
  if (isEnter && (event.repeat || (last === "Enter" && performance.now() < deafUntil)))
    return drop(event);
  last = isEnter ? "Enter" : null;
  pause();
}

export function screenPresses() {
  addEventListener("mousedown", (event) => isSecondTap(event) && drop(event), true);
  addEventListener("click", screenClick, true);
  addEventListener("keydown", screenKey, true);
}

/**
 * Listens for a screen's own keys, which are no shortcuts of the browser's and meant for no dialog.
 * @type {(signal: AbortSignal, press: (event: KeyboardEvent) => unknown) => void}
 */
export function onKey(signal, press) {
  const isOurs = (/** @type {KeyboardEvent} */ { metaKey, ctrlKey, altKey }) =>
    !metaKey && ctrlKey === altKey && !document.querySelector("dialog[open]");
  addEventListener("keydown", (event) => isOurs(event) && press(event), { signal });
}

/** Listens for Ctrl-Z, and for Ctrl-Shift-Z or Ctrl-Y. @type {(signal: AbortSignal, run: (type: "undo" | "redo") => unknown) => void} */
export function onUndo(signal, run) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const key = event.key.toLowerCase();
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
    if (!isChord || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) run(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  addEventListener("keydown", press, { signal });
}

/** @type {(signal: AbortSignal, take: (text: string) => unknown) => void} */
export function onPaste(signal, take) {
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text").trim();
    if (!text || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    take(text);
  }
  addEventListener("paste", paste, { signal });
}

/** Whether Enter or Space is meant for the control that has the focus. @param {KeyboardEvent} event */
export const pressesControl = ({ key, target }) =>
  (key === "Enter" || key === " ") &&
  target instanceof Element &&
  Boolean(target.closest("button, a"));
