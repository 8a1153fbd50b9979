// The form in which rules are chosen, for a new game or for the solver's board.
/** @import {Control, Field, Form, FormLine, Rules, Start} from "../types.js" */
import { peg } from "../board/pegs.js";
import { NumberPicker } from "../board/pickers.js";
import * as api from "../lib/api.js";
import { button, check, el, field, fill, select, set } from "../lib/dom.js";
import { Dialog } from "./dialog.js";

/** @typedef {(how: Start) => Promise<unknown>} Starter Gives false if the player stays. */
/** `value` throws if what has been typed is not allowed. @typedef {{element: HTMLElement, draw: (control: any) => void, value?: () => number}} Widget */

/** Lists and switches stand close together. @type {Record<string, string>} */
const GROUPS = { list: "fields", switch: "switches", number: "stack", pieces: "stack" };

/** @type {(line: FormLine, change: (value: number) => void) => Widget} */
function widget({ label, control }, change) {
  if (control.kind === "number") {
    const picker = new NumberPicker(label, control.min, control.max);
    picker.input.addEventListener(
      "input",
      () => picker.input.validity.valid && change(picker.value),
    );
    let last = NaN;
    /** A number that is being typed stays, as does a wrong one until a preset brings another. @param {Control & {kind: "number"}} shown */
    const draw = ({ value, is_unlimited }) => {
      if (value !== last && !picker.input.matches(":focus")) picker.value = value;
      last = value;
      picker.input.disabled = is_unlimited;
    };
    return { element: picker.element, draw, value: () => picker.value };
  }
  if (control.kind === "list") {
    const list = el("select");
    list.addEventListener("input", () => change(list.selectedIndex));
    /** @param {Control & {kind: "list"}} shown */
    const draw = ({ options, chosen }) => {
      fill(list, ...select(options, "").options);
      list.selectedIndex = chosen;
    };
    return { element: field(label, list), draw };
  }
  if (control.kind === "switch") {
    const box = el("input", { type: "checkbox" });
    box.addEventListener("input", () => change(Number(box.checked)));
    return { element: check(label, box), draw: ({ is_on }) => (box.checked = is_on) };
  }
  const toggles = control.pieces.map(([swatch], place) =>
    button({ "aria-label": swatch.symbol }, () => change(place), peg(swatch, true)),
  );
  /** @param {Control & {kind: "pieces"}} shown */
  const draw = ({ pieces }) =>
    pieces.forEach(([, isIn], place) => set(toggles[place], { "aria-pressed": String(isIn) }));
  return {
    element: el("div", { class: "palette box", role: "group", "aria-label": label }, ...toggles),
    draw,
  };
}

class FormDialog {
  /** By their labels. One that is not drawn just now is kept, with its focus. @type {Map<string, Widget>} */
  #widgets = new Map();
  #queue = Promise.resolve();
  #waiting = 0;
  #body = el("div", { class: "stack" });

  /** @param {string} title @param {Form} form @param {string} label @param {(form: Form) => unknown} confirm */
  constructor(title, form, label, confirm) {
    this.form = form;
    this.dialog = new Dialog(title, this.#body).confirmWith(label, async () => {
      await this.#queue;
      this.#checkNumbers();
      return confirm(this.form);
    });
    this.#draw();
    this.#body.addEventListener("input", () => this.#remark());
  }

  /** @type {(field: Field, value: number) => void} */
  #change(field, value) {
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      try {
        this.form = await api.form({ type: "set", form: this.form.form, field, value });
        // Drawn any sooner, it would take back what has been pressed since.
        if (this.#waiting === 1) this.#draw();
      } catch (error) {
        this.dialog.refuse(error);
      }
      this.#waiting--;
    });
  }

  #draw() {
    const { lines } = this.form;
    const widgets = lines.map((line) => {
      const own =
        this.#widgets.get(line.label) ?? widget(line, (value) => this.#change(line.field, value));
      this.#widgets.set(line.label, own);
      own.draw(line.control);
      return own.element;
    });
    const layout = lines.map(({ label }) => label).join();
    if (layout !== this.#body.dataset.layout) {
      const focus = document.activeElement;
      fill(this.#body);
      lines.forEach(({ control: { kind } }, at) => {
        if (kind !== lines[at - 1]?.control.kind)
          this.#body.append(el("div", { class: GROUPS[kind] }));
        this.#body.lastElementChild?.append(widgets[at]);
      });
      if (focus instanceof HTMLElement) focus.focus();
    }
    this.#body.dataset.layout = layout;
    this.#remark();
  }

  #checkNumbers() {
    this.form.lines.forEach(({ label }) => this.#widgets.get(label)?.value?.());
  }

  #remark() {
    try {
      this.#checkNumbers();
      this.dialog.tell(this.form.remark, this.form.rules ? "muted" : "error");
    } catch (error) {
      this.dialog.refuse(error);
    }
  }
}

/** @param {Starter} start */
export async function configure(start) {
  const first = await api.form({ type: "play" });
  new FormDialog("Configure", first, "Play", ({ form }) => start({ kind: "form", form }));
}

/** @type {(rules: Rules, use: (rules: Rules) => void) => Promise<void>} */
export async function chooseBoard(rules, use) {
  const first = await api.form({ type: "solver", rules });
  new FormDialog(
    "Your board",
    first,
    "Use this board",
    ({ rules }) => rules !== null && use(rules),
  );
}
