// A screen's one line of news, for work that takes a moment and may be refused.
import { reasonOf } from "./api.js";
import { el } from "./dom.js";

export class Toast {
  element = el("p", { class: "toast", role: "status" });
  #isBusy = false;

  /** Does `work` unless other work is under way, and shows any refusal. @type {(work: () => unknown, meanwhile?: string) => Promise<void>} */
  async run(work, meanwhile = "") {
    if (this.#isBusy) return;
    [this.#isBusy, this.element.textContent] = [true, meanwhile];
    try {
      await work();
      this.element.textContent = "";
    } catch (error) {
      this.element.textContent = reasonOf(error);
    } finally {
      this.#isBusy = false;
    }
  }
}
