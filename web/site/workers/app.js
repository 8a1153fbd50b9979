// The worker that holds this tab's game. It answers a request only once its move is stored.
import { App, initSync } from "./keypeg.js";
import { LastingCopy } from "./storage.js";

/** @typedef {{method: string, target: string, body: string, output?: string, keepsParts: boolean}} Message */

const RETRY_MS = 2000;

self.onmessage = ({ data: module }) => {
  initSync({ module });
  const app = new App(crypto.getRandomValues(new Uint8Array(32)));
  const copy = new LastingCopy(app);
  let queue = Promise.resolve();
  /** @type {(work: () => Promise<unknown>) => void} */
  const inTurn = (work) => void (queue = queue.then(work).then(() => {}, reportError));
  let retry = 0;

  /** A move that could not be stored is tried again, though the player does nothing. @param {() => string} step */
  async function stored(step) {
    const outcome = await copy.around(step);
    clearTimeout(retry);
    if (outcome.mayRecover) retry = setTimeout(() => inTurn(() => stored(() => "")), RETRY_MS);
    return outcome;
  }

  /** @param {Message} message */
  async function answer({ method, target, body, output, keepsParts }) {
    const { result, warning } = await stored(() =>
      output ? app.finish(output, keepsParts) : app.handle(method, target, body, keepsParts),
    );
    const outcome = JSON.parse(result);
    if (warning && outcome.body?.commands) outcome.body.warning ??= warning;
    postMessage(outcome);
  }

  self.onmessage = ({ data }) => inTurn(() => answer(data));
};
