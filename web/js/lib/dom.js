// Building elements. Text only ever becomes text nodes, never markup.
/** @import {Text} from "../types.js" */

/**
 * A screen draws itself into `root`, and stops all that it has started when `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, argument: string) => Promise<void>} Screen
 */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A name that starts with `--` is a custom property.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @type {(element: HTMLElement, attributes: Attributes) => void} */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** @type {(tag: string, attributes: Record<string, string>, ...children: Element[]) => Element} */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/** A sentence's words alone. @type {(text: Text | string) => string} */
export const words = (text) =>
  typeof text === "string" ? text : text.parts.map((part) => part.words).join("");

/** @type {(count: number) => number[]} */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {(attributes: Attributes, press: (event: MouseEvent) => unknown, ...children: Child[]) => HTMLButtonElement} */
export function button(attributes, press, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", press);
  return element;
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) =>
  el("label", { class: "field" }, el("span", {}, label), control);

/** @type {(label: string, box: HTMLInputElement) => HTMLElement} */
export const check = (label, box) => el("label", { class: "check" }, box, label);

/** @type {(options: [string, string][], value: string) => HTMLSelectElement} */
export function select(options, value) {
  return el(
    "select",
    {},
    ...options.map(([name, label]) =>
      el("option", { value: name, selected: name === value }, label),
    ),
  );
}

/** @type {(share: number) => HTMLElement} */
export const bar = (share) => el("span", { class: "bar", "--share": share });

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const page = (title, ...children) =>
  el("div", { class: "page narrow stack" }, el("h1", {}, title), ...children);

/** A button that is off keeps its place and its focus, and does nothing. @type {(control: HTMLElement, isOn: boolean) => void} */
export const enable = (control, isOn) => set(control, { "aria-disabled": !isOn });

/** @type {(label: string, href: string) => HTMLElement} */
export const linkButton = (label, href) => el("a", { class: "button", href }, label);

/** Has the browser save `file`. @type {(file: Blob, name: string) => void} */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A link back to a screen, or with no name to the game. @param {string} screen */
export const wayBack = (screen) =>
  el("p", {}, linkButton(`Back to the ${screen || "game"}`, `#/${screen}`));
