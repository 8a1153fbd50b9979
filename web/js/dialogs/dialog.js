// Dialogs. Enter confirms, Esc cancels, and a refusal is shown without closing.
/** @import {Child} from "../lib/dom.js" */
import { reasonOf } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { pressesControl } from "../lib/presses.js";

export class Dialog {
  #isBusy = false;

  /** @param {string} title @param {...Child} content */
  constructor(title, ...content) {
    this.status = el("p", { class: "status", role: "status", tabindex: 0, hidden: true });
    this.dismiss = button({}, () => this.close(), "Close");
    this.footer = el("footer", { class: "line" }, this.dismiss);
    const heading = el("h2", { tabindex: -1, autofocus: true }, title);
    this.element = el(
      "dialog",
      { class: "card", "aria-label": title },
      el("div", { class: "stack" }, heading, ...content, this.status, this.footer),
    );
    this.closed = new Promise((resolve) => this.element.addEventListener("close", resolve));
    this.closed.then(() => this.element.remove());
    this.element.addEventListener("keydown", (event) => this.#press(event));
    document.body.append(this.element);
    this.element.showModal();
  }

  /**
   * Adds the main button. The dialog stays open if `run` is refused, or gives false.
   * @type {(label: string, run: () => unknown) => this}
   */
  confirmWith(label, run) {
    const confirm = async () => {
      if (this.#isBusy) return;
      this.#isBusy = true;
      try {
        if ((await run()) !== false) this.close();
      } catch (error) {
        this.refuse(error);
      }
      this.#isBusy = false;
    };
    this.dismiss.textContent = "Cancel";
    this.footer.append(button({ class: "main" }, confirm, label));
    return this;
  }

  /** The status line has room for three lines from the start, so that the buttons stay put. @type {(text: Child, tone?: string) => this} */
  tell(text, tone = "muted") {
    fill(this.status, text);
    Object.assign(this.status, { className: `status ${tone}`, hidden: false });
    return this;
  }

  /** @param {unknown} error */
  refuse(error) {
    const reason = reasonOf(error);
    if (reason) this.tell(reason, "error");
  }

  close() {
    this.element.close();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // It keeps the focus for a moment after it has closed.
    if (!this.element.open) return;
    event.stopPropagation();
    const { key, target } = event;
    const isWriting =
      target instanceof HTMLTextAreaElement && !target.readOnly && !event.ctrlKey && !event.metaKey;
    if (key !== "Enter" || isWriting || pressesControl(event)) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (this.footer.lastElementChild).click();
  }
}

/** @type {(title: string, question: string) => Promise<boolean>} */
export async function ask(title, question) {
  let isYes = false;
  await new Dialog(title, el("p", {}, question)).confirmWith("Yes", () => (isYes = true)).closed;
  return isYes;
}

/** Some buttons, each of which closes the dialog first. @type {(title: string, items: HTMLElement[], above?: Child[]) => Dialog} */
export function menu(title, items, above = []) {
  const list = el("div", { class: "menu" }, ...items);
  const dialog = new Dialog(title, ...above, list);
  list.addEventListener("click", ({ target }) => target !== list && dialog.close(), true);
  return dialog;
}

/** The place of the answer that is chosen, if any. @type {(title: string, question: Child[], answers: string[]) => Promise<number | undefined>} */
export function choose(title, question, answers) {
  return new Promise((resolve) => {
    const items = answers.map((answer, at) =>
      button({ class: "whole-line" }, () => resolve(at), answer),
    );
    menu(title, items, question).closed.then(() => resolve(undefined));
  });
}
