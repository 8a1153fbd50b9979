// Whether the browser will keep the games. Unless it has promised to, it may delete them: when space
// is short, or in Safari after seven days of use without a visit.
/** @import {Safekeeping} from "../js/transport.js" */

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
/** Only Safari on a phone or a tablet has this property. There an installed site has storage of its own. */
const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;

let isPersisted = false;
/** @type {(Event & {prompt: () => Promise<unknown>}) | undefined} */
let installation;

/** @param {Promise<boolean> | undefined} answer */
async function heed(answer) {
  isPersisted = (await answer?.catch(() => false)) ?? false;
}

export const askToPersist = () => heed(navigator.storage?.persist?.());

heed(navigator.storage?.persisted?.());
addEventListener("beforeinstallprompt", (event) => {
  installation = /** @type {typeof installation} */ (event);
});
// A browser that has refused may agree now.
addEventListener("appinstalled", askToPersist);

/** @returns {Safekeeping} */
export function safekeeping() {
  if (isIos ? isInstalled() : isPersisted)
    return { isSafe: true, where: "This browser keeps them until you clear the site's data." };
  const how = isIos
    ? "Export your games. Then choose Share and Add to Home Screen, open keypeg there, and import them in History."
    : "Choose Install, Add to Home screen or Add to Dock in the browser's menu. Then open keypeg there: History shows whether your games came along and are safe.";
  const prompt = installation?.prompt.bind(installation);
  return {
    isSafe: false,
    where: "This browser may delete them if you stay away, or if space runs short.",
    install: isInstalled() ? undefined : { how, prompt },
  };
}
