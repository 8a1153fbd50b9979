// The worker that holds this tab's game. It answers a request only once its move is stored.
import { App, initSync } from "./keypeg.js";
import { LastingCopy } from "./storage.js";
import { NoWords } from "./words.js";

/** @typedef {{method: string, target: string, body: string, thought?: string, keepsParts: boolean}} Message */

self.onmessage = ({ data: module }) => {
  initSync({ module });
  const begin = () => new LastingCopy(new App(crypto.getRandomValues(new Uint8Array(32))));
  let copy = begin();

  /** @param {Message} message */
  async function answer({ method, target, body, thought, keepsParts }) {
    const { app } = copy;
    const step = () =>
      thought ? app.finish(thought, keepsParts) : app.handle(method, target, body, keepsParts);
    const { result, warning } = await copy.around(step);
    const outcome = JSON.parse(result);
    if (outcome.body && "warning" in outcome.body) outcome.body.warning = warning;
    postMessage(outcome);
  }

  /** A request that broke off has left the app half changed, so it begins again from the store. @param {unknown} error */
  function recover(error) {
    if (!(error instanceof NoWords)) return reportError(error);
    copy.close();
    copy = begin();
    postMessage({ status: 503, body: { reason: error.message } });
  }

  let queue = Promise.resolve();
  self.onmessage = ({ data }) => (queue = queue.then(() => answer(data)).catch(recover));
};
