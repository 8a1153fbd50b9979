// What a player could not read or hit on the screen as it is.

/** Runs in the page. It gives each text that is cut off, and each target under 24 px. */
export function faultsOfLayout() {
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, [inert] button, .hp41 h1");
  const name = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 50);

  for (const control of root.querySelectorAll("button, a, select, input, summary, textarea")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (isShown(control) && Math.min(width, height) < 24)
      faults.push(`${name(control)} is ${width}×${height}`);
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const list of root.querySelectorAll("select")) {
    const style = getComputedStyle(list);
    const ARROW = 20;
    const room = list.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    pen.font = style.font;
    for (const { text } of list.options)
      if (isShown(list) && pen.measureText(text).width > room - ARROW)
        faults.push(`The choice ${text} is cut off`);
  }

  // These are meant to scroll, and plainly do.
  const SCROLLING = "dialog, .rows, .tape, .details, textarea";
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent) || parent.closest("select, textarea")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let isCut = box.left < 0 || box.right > document.documentElement.clientWidth;
    for (let around = parent; around !== document.body; around = around.parentElement) {
      if (getComputedStyle(around).overflow === "visible" && !around.matches("button")) continue;
      const { left, right, top, bottom } = around.getBoundingClientRect();
      isCut ||= box.left < left - 1 || box.right > right + 1;
      if (around.matches(SCROLLING)) break;
      isCut ||= box.top < top - 1 || box.bottom > bottom + 1;
    }
    if (isCut) faults.push(`"${text.data.slice(0, 50)}" is cut off`);
  }
  if (document.querySelector(".play") && document.documentElement.scrollHeight > innerHeight)
    faults.push("The board's screen scrolls");
  return faults;
}
