// How requests reach keypeg on the static site: one worker holds the game, and others think.
/** @import {Options, Reply} from "../js/transport.js" */
import { keepOffline } from "./install.js";
import { askToPersist } from "./persistence.js";

export { safekeeping } from "./persistence.js";

/** @typedef {Reply & {task?: string, chores?: string[]}} Outcome */

export const IS_PUBLIC = true;

/** WebAssembly never gives memory back, so a thinker that has grown past this is not used again. */
const MAX_IDLE_BYTES = 32 << 20;
const FAULT = "That is a fault in keypeg, or it ran out of memory. Reload the page.";
const NO_START =
  "keypeg could not start. Check the connection and reload. It needs WebAssembly, which a browser's strictest modes turn off.";

const compiled = fetch(new URL("workers/keypeg_bg.wasm", import.meta.url))
  .then((reply) => reply.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/** A worker that answers one message after another. */
class Helper {
  /** @type {((answer: any) => void)[]} */
  #waiting = [];
  #isDead = false;

  /** @param {string} script */
  constructor(script) {
    this.worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.worker.onerror = () => this.end();
    this.isReady = compiled.then((module) => this.worker.postMessage(module));
  }

  /** The answer, or null if the worker has failed or been ended. @type {(message: unknown) => Promise<any>} */
  async ask(message) {
    await this.isReady;
    if (this.#isDead) return null;
    this.worker.postMessage(message);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  end() {
    this.#isDead = true;
    this.worker.terminate();
    this.#waiting.splice(0).forEach((resolve) => resolve(null));
  }
}

const app = new Helper("workers/app.js");
/** @type {Helper | undefined} */
let idleThinker;

/** Runs `task` in a worker of its own, which `signal` ends. @type {(task: string, signal?: AbortSignal) => Promise<string | undefined>} */
async function think(task, signal) {
  const thinker = idleThinker ?? new Helper("workers/thinker.js");
  idleThinker = undefined;
  const end = () => thinker.end();
  signal?.addEventListener("abort", end);
  const answer = signal?.aborted ? null : await thinker.ask(task);
  signal?.removeEventListener("abort", end);
  if (answer && answer.bytes <= MAX_IDLE_BYTES && !idleThinker) idleThinker = thinker;
  else end();
  signal?.throwIfAborted();
  return answer?.output;
}

/** @type {(message: object, options: Options) => Promise<Reply>} */
async function carryOut(message, { signal, keepsParts }) {
  /** @type {Outcome | null} */
  const outcome = await app.ask({ ...message, keepsParts });
  /** @type {(task: string, signal?: AbortSignal) => Promise<Reply>} */
  const run = async (task, signal) => {
    const output = await think(task, signal);
    return output ? carryOut({ output }, { keepsParts }) : failure(FAULT);
  };
  outcome?.chores?.forEach((chore) => run(chore));
  return outcome?.task ? run(outcome.task, signal) : (outcome ?? failure(FAULT));
}

/** @type {(reason: string) => Reply} */
const failure = (reason) => ({ status: 500, body: { reason } });

let [hasBegun, hasAskedToPersist] = [false, false];

/** @type {(method: string, target: string, body: string | undefined, options: Options) => Promise<Reply>} */
export async function send(method, target, body, options) {
  if (
    !(await app.isReady.then(
      () => true,
      () => false,
    ))
  )
    return failure(NO_START);
  options.signal?.throwIfAborted();
  const reply = await carryOut({ method, target, body: body ?? "" }, options);
  if (!hasBegun) {
    hasBegun = true;
    keepOffline(
      async () =>
        (await carryOut({ method: "GET", target: "game", body: "" }, { keepsParts: false })).body
          .untouched,
    );
  }
  // Some browsers ask the player, who by now has a game to keep.
  if (!hasAskedToPersist && (target === "import" || reply.body.board?.rows.length)) {
    hasAskedToPersist = true;
    askToPersist();
  }
  options.signal?.throwIfAborted();
  return reply;
}
