// Dragging a peg from the palette, from an earlier row, or within the draft.
/** @import {Action} from "./types.js" */

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

/** @param {PointerEvent} event */
function holeAt({ x, y }) {
  const hole = document.elementFromPoint(x, y)?.closest("[data-hole]");
  return hole instanceof HTMLElement ? hole : undefined;
}

/** @type {(source: HTMLElement, target?: HTMLElement) => Action | undefined} */
function actionOf({ dataset }, target) {
  const to = Number(target?.dataset.hole);
  if (dataset.hole === undefined)
    return target && { type: "place", hole: to, color: Number(dataset.color) };
  return target
    ? { type: "swap", from: Number(dataset.hole), to }
    : { type: "clear", hole: Number(dataset.hole) };
}

/** @type {(root: HTMLElement, act: (action: Action) => void) => void} */
export function enableDragging(root, act) {
  root.addEventListener("pointerdown", (start) => {
    const source =
      start.target instanceof Element && start.button === 0 && start.target.closest("[data-color]");
    const peg = source && source.querySelector(".peg");
    if (!(source instanceof HTMLElement) || !peg) return;
    const ghost = /** @type {HTMLElement} */ (peg.cloneNode(true));
    ghost.classList.replace("drop", "ghost") || ghost.classList.add("ghost");
    const held = new AbortController();
    /** @type {HTMLElement | undefined} */
    let over;

    /** @param {PointerEvent} event */
    function move(event) {
      if (!ghost.isConnected && Math.hypot(event.x - start.x, event.y - start.y) < SLACK_PX) return;
      if (!ghost.isConnected) root.append(ghost);
      Object.assign(ghost.style, { left: `${event.x}px`, top: `${event.y}px` });
      over?.classList.remove("over");
      over = holeAt(event);
      over?.classList.add("over");
    }

    /** @param {PointerEvent} event */
    const release = (event) => {
      held.abort();
      over?.classList.remove("over");
      if (!ghost.isConnected) return;
      ghost.remove();
      // The click that ends a drag is no tap.
      const signal = AbortSignal.timeout(0);
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        once: true,
        signal,
      });
      const action = event.type === "pointerup" && actionOf(source, holeAt(event));
      if (action) act(action);
    };

    addEventListener("pointermove", move, held);
    addEventListener("pointerup", release, held);
    addEventListener("pointercancel", release, held);
  });
}
