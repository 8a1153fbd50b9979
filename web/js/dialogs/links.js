// Playing with a friend: setting a secret, sending a game, and opening one that was sent.
/** @import {Starter} from "./form.js" */
/** @import {Palette} from "../types.js" */
import { CodePicker } from "../board/pickers.js";
import { button, el, field } from "../lib/dom.js";
import {
  NO_ID,
  PEGS_STAY_COVERED,
  SECRET_REPEATS_NO_COLOR,
  WHILE_YOUR_FRIEND_LOOKS_AWAY,
} from "../phrases.js";
import { IS_PUBLIC } from "../transport.js";
import { Dialog } from "./dialog.js";

/**
 * Offers a daily's result, or else a game. Under `keypeg web`, a link would work on this machine alone.
 * @type {(id: string | null, result: string | null) => void}
 */
export function share(id, result) {
  const home = location.origin + location.pathname;
  const link = id ? `${home}#/id/${id}` : home;
  if (result)
    offerText("Your result, which gives nothing away", IS_PUBLIC ? `${result}\n${link}` : result);
  else if (!id) new Dialog("Share", el("p", {}, NO_ID));
  else if (IS_PUBLIC) offerText("A link to this game", link);
  else offerText("This game's id, for Open a link on your friend's page, or for keypeg --id", id);
}

/** @type {(label: string, text: string) => void} */
export function offerText(label, text) {
  const box = el("textarea", { readonly: true, rows: text.includes("\n") ? 7 : 2 }, text);
  const dialog = new Dialog("Share", field(label, box)).tell("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      dialog.tell("Copied.");
    } catch {
      box.select();
      dialog.tell("The text is selected, for you to copy.");
    }
  }
  const hasSheet = "share" in navigator;
  dialog.footer.append(button({ class: !hasSheet && "main" }, copy, "Copy"));
  // Closing the phone's sheet without sending counts as a failure, which needs no word.
  const send = () => navigator.share({ text }).catch(() => {});
  if (hasSheet) dialog.footer.append(button({ class: "main" }, send, "Send"));
}

/** @param {Starter} start */
export function openLink(start) {
  const box = el("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  new Dialog("Open a link", field("Paste a game's link or id", box))
    .tell("")
    .confirmWith("Play", () => start({ kind: "id", id: box.value }));
  box.focus();
}

/** @type {(board: Palette, start: Starter) => void} */
export function setSecret({ palette, rules, rules_text, terms }, start) {
  const picker = new CodePicker(palette, rules.pegs, true);
  const invitation = el(
    "p",
    {},
    `${rules_text}. ${WHILE_YOUR_FRIEND_LOOKS_AWAY} choose the ${terms.colour}s. ${PEGS_STAY_COVERED}`,
  );
  const dialog = new Dialog("A secret for a friend", invitation, picker.element).tell("");
  picker.onChange = (pegs) => {
    const isLegal = rules.repeats === "yes" || new Set(pegs).size === pegs.length;
    dialog.tell(!isLegal && SECRET_REPEATS_NO_COLOR, "error");
    return isLegal;
  };
  dialog.element.addEventListener("keydown", (event) => picker.press(event));
  dialog.confirmWith("Hide it", () =>
    start({
      kind: "friend",
      rules,
      secret: picker.code.map((color) => palette[color].symbol).join(" "),
    }),
  );
}
