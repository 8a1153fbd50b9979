// How the page looks, which the browser remembers, and the guard and the live count, which keypeg does.
import * as api from "../lib/api.js";
import { check, el, field, select } from "../lib/dom.js";
import { keep, kept, tabs } from "../lib/kept.js";
import { Dialog } from "./dialog.js";

const DEFAULTS = { theme: "system", symbols: "on" };
const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");
SYSTEM_IS_DARK.addEventListener("change", applySettings);
addEventListener("storage", applySettings);

/** @param {keyof DEFAULTS} name */
const setting = (name) => kept(name) ?? DEFAULTS[name];

/** @type {string | null} */
let imposed = null;

/** Shows a screen in its own theme, or with `null` in the player's. @param {string | null} theme */
export function imposeTheme(theme) {
  imposed = theme;
  applySettings();
}

function applySettings() {
  const system = SYSTEM_IS_DARK.matches ? "dark" : "light";
  Object.assign(document.documentElement.dataset, {
    theme: imposed ?? (setting("theme") === "system" ? system : setting("theme")),
    symbols: setting("symbols"),
  });
}

function tellEveryScreen() {
  api.connection.dispatchEvent(new Event("changed"));
  tabs?.postMessage(null);
}

export function openSettings() {
  const theme = select(
    [
      ["system", "As the system"],
      ["light", "Light"],
      ["dark", "Dark"],
      ["workbench", "Amiga Workbench"],
    ],
    setting("theme"),
  );
  const symbols = el("input", { type: "checkbox", checked: setting("symbols") === "on" });
  const [guard, count] = [api.setGuard, api.setLiveCount].map((set) => {
    const box = el("input", { type: "checkbox", disabled: true });
    box.addEventListener("change", () => set(box.checked).then(tellEveryScreen, api.reasonOf));
    return box;
  });
  const draw = () =>
    api.game().then((game) => {
      [guard.checked, count.checked] = [game.guard, game.live_count];
      guard.disabled = count.disabled = false;
    }, api.reasonOf);
  draw();
  const switches = el(
    "div",
    {},
    check("Show symbols on pegs", symbols),
    check("Warn before a guess that contradicts a row", guard),
    check("Count the codes left as I play", count),
  );
  const dialog = new Dialog("Settings", field("Theme", theme), switches);
  const open = new AbortController();
  dialog.closed.then(() => open.abort());
  tabs?.addEventListener("message", draw, open);
  addEventListener(
    "storage",
    () => ([theme.value, symbols.checked] = [setting("theme"), setting("symbols") === "on"]),
    open,
  );
  dialog.element.addEventListener("change", () => {
    keep("theme", theme.value);
    keep("symbols", symbols.checked ? "on" : "off");
    applySettings();
  });
}
