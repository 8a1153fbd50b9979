// Sending a game, and opening one that was sent.
/** @import {Starter} from "./form.js" */
import { button, el, field } from "../lib/dom.js";
import { NO_ID } from "../phrases.js";
import { IS_PUBLIC } from "../transport.js";
import { Dialog } from "./dialog.js";

const linkTo = (/** @type {string | null} */ id) =>
  location.origin + location.pathname + (id ? `#/id/${id}` : "");

/** Offers a daily's result, or else a game. @type {(id: string | null, result: string | null) => void} */
export function share(id, result) {
  if (result)
    offerText(
      "Your result, which gives nothing away",
      IS_PUBLIC ? `${result}\n${linkTo(id)}` : result,
    );
  else if (id) shareId(id, "A link to this game");
  else new Dialog("Share", el("p", {}, NO_ID));
}

/** Under `keypeg web`, a link would work on this machine alone. @type {(id: string, label: string) => void} */
export function shareId(id, label) {
  if (IS_PUBLIC) offerText(label, linkTo(id));
  else offerText("The id, for Open a link on your friend's page, or for keypeg --id", id);
}

/** @type {(label: string, text: string) => void} */
export function offerText(label, text) {
  const box = el(
    "textarea",
    { readonly: true, rows: text.includes("\n") || text.length > 80 ? 7 : 2 },
    text,
  );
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
