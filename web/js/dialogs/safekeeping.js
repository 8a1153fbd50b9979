// Telling the player whether their games will last, and what to do if they may not.
/** @import {Game} from "../types.js" */
import { reasonOf } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { keep, kept } from "../lib/kept.js";
import { safekeeping } from "../transport.js";
import { Dialog } from "./dialog.js";
import { exportGames } from "./transfer.js";

const OFFERED = "offered to keep games";

function installButton() {
  const { install } = safekeeping();
  if (!install) return null;
  const explain = () => new Dialog("Install keypeg", el("p", {}, install.how));
  return button(
    {},
    () => (install.prompt ? install.prompt().catch(explain) : explain()),
    "Install",
  );
}

/** For History. `warning` says why games are not being saved at all. @param {string | null} warning */
export function safetyNote(warning) {
  const { isSafe, where } = safekeeping();
  if (warning) return el("p", { class: "safety error" }, warning);
  if (isSafe) return el("p", { class: "safety muted" }, `Your games are safe. ${where}`);
  const install = installButton();
  const cure = install ? "Install keypeg, or export them." : "Export them now and then.";
  const text = el("p", {}, el("strong", {}, "Your games are not safe. "), `${where} ${cure}`);
  return el("div", { class: "safety card" }, text, install);
}

/** At the end of one game, once ever, it offers to install or to export. @param {Game} game */
export function offerToKeepGames(game) {
  if (!game.ending) return withdrawOffer();
  if (safekeeping().isSafe || kept(OFFERED)) return;
  keep(OFFERED, "yes");
  const text = el("p", {}, "This browser may delete your games.");
  const save = async () => fill(text, await exportGames().catch(reasonOf));
  const buttons = [
    installButton(),
    button({}, save, "Export"),
    button({}, withdrawOffer, "Not now"),
  ];
  const offer = el("aside", { id: "offer", class: "card", "aria-label": "Keep your games" });
  fill(offer, text, el("div", { class: "line" }, ...buttons));
  document.querySelector("header.top")?.append(offer);
}

export function withdrawOffer() {
  document.getElementById("offer")?.remove();
}
