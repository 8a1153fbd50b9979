// Dragging a peg from the palette, from an earlier row, or within the row in hand.
/** @import {Action} from "../types.js" */

/** A press that strays less than this is still a tap. */
const SLACK_PX = 16;
/** On a board that scrolls, a finger that rests this long on a peg lifts it. */
const REST_MS = 250;

/** @typedef {Extract<Action, {type: "place" | "swap" | "clear"}>} Drop */

/** The nearest hole of the row in hand, unless that is well away. @type {(root: HTMLElement, at: PointerEvent) => HTMLElement | undefined} */
function holeNear(root, { x, y }) {
  const holes = [
    .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-hole]")),
  ].map((hole) => {
    const { left, top, width, height } = hole.getBoundingClientRect();
    return { hole, away: Math.hypot(x - left - width / 2, y - top - height / 2) / width };
  });
  return holes.filter(({ away }) => away < 1.1).sort((one, other) => one.away - other.away)[0]
    ?.hole;
}

/** @type {(source: HTMLElement, target?: HTMLElement) => Drop | undefined} */
function dropOf({ dataset }, target) {
  const [from, to] = [Number(dataset.hole), Number(target?.dataset.hole)];
  if (dataset.hole === undefined)
    return target && { type: "place", hole: to, color: Number(dataset.color) };
  return target ? { type: "swap", from, to } : { type: "clear", hole: from };
}

/** @type {(root: HTMLElement, drop: (action: Drop) => void) => void} */
export function enableDragging(root, drop) {
  /** Whether a touch that has moved to this point drags a peg, and so must not scroll. @type {(touch: Touch) => boolean} */
  let drags = () => false;
  root.addEventListener(
    "touchmove",
    (event) => event.cancelable && drags(event.touches[0]) && event.preventDefault(),
    { passive: false },
  );
  root.addEventListener("pointerdown", (start) => {
    const source =
      start.isPrimary &&
      start.button === 0 &&
      start.target instanceof Element &&
      start.target.closest("[data-color]");
    const peg = source && source.querySelector(":scope > .peg");
    if (!(source instanceof HTMLElement) || !peg) return;
    const ghost = /** @type {HTMLElement} */ (peg.cloneNode());
    ghost.classList.replace("drop", "ghost") || ghost.classList.add("ghost");
    const held = new AbortController();
    const began = performance.now();
    const rows = source.closest(".rows");
    let isLifted = !rows || rows.scrollHeight <= rows.clientHeight;
    drags = ({ clientX, clientY }) =>
      (isLifted ||=
        performance.now() - began > REST_MS ||
        Math.abs(clientX - start.x) > Math.abs(clientY - start.y));
    const hasStrayed = (/** @type {PointerEvent} */ { x, y }) =>
      Math.hypot(x - start.x, y - start.y) >= SLACK_PX;
    /** @type {HTMLElement | undefined} */
    let over;

    /** @param {PointerEvent} event */
    function move(event) {
      if (event.pointerId !== start.pointerId || !(ghost.isConnected || hasStrayed(event))) return;
      root.append(ghost);
      Object.assign(ghost.style, { left: `${event.x}px`, top: `${event.y}px` });
      over?.classList.remove("over");
      over = holeNear(root, event);
      over?.classList.add("over");
    }

    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== start.pointerId) return;
      const hasMoved = event.x !== start.x || event.y !== start.y;
      const isTap =
        !hasStrayed(event) || source.contains(document.elementFromPoint(event.x, event.y));
      held.abort();
      drags = () => false;
      over?.classList.remove("over");
      ghost.remove();
      if (event.type === "pointercancel" || !hasMoved) return;
      // Whether the browser makes a click of a press that moved is up to it, so that one is dropped.
      const swallow = new AbortController();
      addEventListener("click", (click) => click.isTrusted && click.stopPropagation(), {
        capture: true,
        signal: swallow.signal,
      });
      for (const next of ["pointerdown", "keydown"])
        addEventListener(next, () => swallow.abort(), { capture: true, signal: swallow.signal });
      setTimeout(() => swallow.abort(), REST_MS);
      const action = !isTap && dropOf(source, holeNear(root, event));
      if (isTap) source.click();
      else if (action) drop(action);
    };

    addEventListener("pointermove", move, held);
    addEventListener("pointerup", release, held);
    addEventListener("pointercancel", release, held);
  });
}
