// The list on a card that says which board its games are on.
/** @import {RulesChoiceJson} from "../types.js" */
/** @import {presets} from "../lib/api.js" */
import { el, select } from "../lib/dom.js";
import { keep, kept } from "../lib/kept.js";

const OWN = "own";

/** Each card remembers its own choice, which no other game changes. */
export class BoardChoice {
  /** @param {string} card @param {Awaited<ReturnType<presets>>} boards */
  constructor(card, { presets, own }, usual = "classic") {
    /** @type {[string, string][]} */
    const options = presets.map(({ name, title }) => [name, title]);
    if (own) options.push([OWN, "Your own rules"]);
    this.own = own;
    this.list = select(options, kept(`board of ${card}`) ?? usual);
    this.list.ariaLabel = `Board for ${card}`;
    this.list.addEventListener("change", () => keep(`board of ${card}`, this.list.value));
    this.element = el("label", { class: "board-choice" }, "Board", this.list);
  }

  /** @returns {RulesChoiceJson} */
  get rules() {
    return this.own && this.list.value === OWN ? this.own : { preset: this.list.value };
  }
}
