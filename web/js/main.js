// Shows the screen that the address names, so that Back and a reload both work.
/** @import {Screen} from "./lib/dom.js" */
import { imposeTheme, openSettings } from "./dialogs/settings.js";
import * as api from "./lib/api.js";
import { el, fill, page, set, wayBack } from "./lib/dom.js";
import { screenPresses } from "./lib/presses.js";
import { demo } from "./screens/demo.js";
import { games } from "./screens/games.js";
import { history } from "./screens/history.js";
import { hp41 } from "./screens/hp41.js";
import { ladder } from "./screens/ladder.js";
import { match } from "./screens/match.js";
import { firstCode, newMatch } from "./screens/new-match.js";
import { play, playId } from "./screens/play.js";
import { practice } from "./screens/practice.js";
import { replay } from "./screens/replay.js";
import { review } from "./screens/review.js";
import { riddles } from "./screens/riddles.js";
import { solver } from "./screens/solver.js";
import { stats } from "./screens/stats.js";
import { today } from "./screens/today.js";

/** @type {Map<string, [string, Screen]>} */
const SCREENS = new Map([
  ["id", ["Game", playId]],
  ["today", ["Today", today]],
  ["games", ["Games", games]],
  ["new-match", ["Match for two", newMatch]],
  ["first-code", ["Match", firstCode]],
  ["match", ["Match", match]],
  ["ladder", ["Ladder", ladder]],
  ["riddles", ["Riddles", riddles]],
  ["hp41", ["HP-41", hp41]],
  ["demo", ["Demo", demo]],
  ["practice", ["Practice", practice]],
  ["review", ["Review", review]],
  ["solver", ["Solver", solver]],
  ["history", ["History", history]],
  ["game", ["Replay", replay]],
  ["stats", ["Statistics", stats]],
]);

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
let visit = new AbortController();

async function show() {
  if (document.body.matches(".too-old")) return;
  visit.abort();
  visit = new AbortController();
  const [root, { signal }] = [byId("screen"), visit];
  const [, name = "", argument = ""] = location.hash.split("/");
  const [title, screen] = SCREENS.get(name) ?? ["Play", play];
  imposeTheme(null);
  document.title = `${title} · keypeg`;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.querySelectorAll("nav a").forEach((link) => {
    if (link instanceof HTMLAnchorElement)
      set(link, { "aria-current": link.hash === `#/${name}` && "page" });
  });
  try {
    await screen(root, signal, argument);
  } catch (error) {
    const reason = api.reasonOf(error);
    const back = wayBack(argument === "clues" ? "solver" : Number(argument) ? "history" : "");
    if (!signal.aborted)
      fill(root, page(title, el("p", { class: "card error", role: "alert" }, reason), back));
  }
}

screenPresses();
byId("settings").addEventListener("click", openSettings);
addEventListener("hashchange", () => {
  byId("screen").focus();
  scrollTo(0, 0);
  show();
});
api.connection.addEventListener("away", () => {
  byId("offline").textContent =
    "keypeg has stopped. Run keypeg web again, and this page will carry on.";
});
api.connection.addEventListener("back", () => {
  byId("offline").textContent = "";
  show();
});
api.connection.addEventListener("busy", () => (byId("busy").hidden = false));
api.connection.addEventListener("idle", () => (byId("busy").hidden = true));
show();
