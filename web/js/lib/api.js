// The requests that the page makes.
/** @import {Action, Demo, Hp41Reply, Export, Form, FormRequest, Game, History, Imported, ImportPart, Hp41Request, Ladder, FirstCode, MatchForm, MatchPlan, Palette, Practice, Puzzles, PuzzlesRequest, Replay, Retried, Review, Rules, RulesChoiceJson, SheetReply, SheetRequest, Solution, Start, StatisticsReport, Subject, Today, CluesRequest} from "../types.js" */
import { send } from "../transport.js";
import { words } from "./dom.js";

const RETRY_MS = 1000;

/** Tells when the server goes `away` and is `back`, when keypeg is `busy` and `idle`, and when a setting has `changed`. */
export const connection = new EventTarget();

/** An answer of no, with a sentence for the player. */
export class Refusal extends Error {}

let isAway = false;
let pending = 0;

/** @param {number} change */
function countPending(change) {
  pending += change;
  connection.dispatchEvent(new Event(pending ? "busy" : "idle"));
}

async function waitForServer() {
  if (isAway) return;
  isAway = true;
  connection.dispatchEvent(new Event("away"));
  while (!(await send("GET", "presets", undefined, { keepsParts: false }).catch(() => false))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isAway = false;
  connection.dispatchEvent(new Event("back"));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function call(method, path, body, signal) {
  let json;
  countPending(1);
  try {
    json = (await send(method, path, JSON.stringify(body), { signal, keepsParts: true })).body;
  } catch (error) {
    if (signal?.aborted) throw error;
    waitForServer();
    throw new Refusal("keypeg cannot be reached, so that was not done.");
  } finally {
    countPending(-1);
  }
  const reason = json.refused ?? json.reason;
  if (reason) throw new Refusal(words(reason));
  return json;
}

/** @returns {Promise<Game>} */
export const game = () => call("GET", "game");

/** @type {(state: string, action: Action) => Promise<Game>} */
export const act = (state, action) => call("POST", "game/actions", { state, ...action });

/** @type {(signal: AbortSignal) => Promise<Game>} */
export const hint = (signal) => call("POST", "game/hint/line", {}, signal);

/** @type {(signal: AbortSignal) => Promise<Game>} */
export const figures = (signal) => call("POST", "game/figures", {}, signal);

/** @type {(on: boolean) => Promise<Game>} */
export const setLiveCount = (on) => call("PUT", "game/live-count", { on });

/** @type {(on: boolean) => Promise<Game>} */
export const setGuard = (on) => call("PUT", "game/guard", { on });

/** @type {(how: Start, signal?: AbortSignal) => Promise<Game>} */
export const start = (how, signal) => call("POST", "games", how, signal);

/** @returns {Promise<MatchForm>} */
export const matchForm = () => call("GET", "match");

/** @type {(plan: MatchPlan) => Promise<FirstCode>} */
export const planMatch = (plan) => call("POST", "match", plan);

/** @type {(signal: AbortSignal) => Promise<Game>} */
export const opponentMove = (signal) => call("POST", "game/opponent", {}, signal);

/** @returns {Promise<{secret: number[]}>} */
export const peek = () => call("GET", "game/peek");

/** @returns {Promise<Today>} */
export const today = () => call("GET", "today");

/** @returns {Promise<Ladder>} */
export const ladder = () => call("GET", "ladder");

/** @type {(request: PuzzlesRequest, signal: AbortSignal) => Promise<Puzzles>} */
export const puzzles = (request, signal) => call("POST", "puzzles", request, signal);

/** @type {(request: FormRequest) => Promise<Form>} */
export const form = (request) => call("POST", "form", request);

/** @returns {Promise<{presets: {name: string, title: string}[], own: Rules | null}>} */
export const presets = () => call("GET", "presets");

/** @type {(rules: RulesChoiceJson) => Promise<Palette>} */
export const palette = (rules) => call("POST", "palette", rules);

/** @type {(request: SheetRequest, signal?: AbortSignal) => Promise<SheetReply>} */
export const sheet = (request, signal) => call("POST", "sheet", request, signal);

/** @type {(keyed: Hp41Request) => Promise<Hp41Reply>} */
export const hp41 = (keyed) => call("POST", "hp41", keyed);

/** @returns {Promise<Demo>} */
export const demo = () => call("GET", "demo");

/** @type {(typed: CluesRequest, signal: AbortSignal) => Promise<Solution>} */
export const solve = (typed, signal) => call("POST", "solve", typed, signal);

/** @type {(subject: Subject, signal: AbortSignal) => Promise<Review>} */
export const review = (subject, signal) => call("POST", "review", subject, signal);

/** @type {(subject: Subject, row: number, pegs: number[], signal: AbortSignal) => Promise<Retried>} */
export const retry = (subject, row, pegs, signal) =>
  call("POST", "review/retry", { ...subject, row, pegs }, signal);

/** @type {(offset: number) => Promise<History>} */
export const history = (offset) => call("GET", `games?offset=${offset}`);

/** @type {(number: number) => Promise<Replay>} */
export const replay = (number) => call("GET", `games/${number}`);

/** @returns {Promise<Export>} */
export const exportGames = () => call("GET", "export");

/** @type {(part: ImportPart) => Promise<Imported>} */
export const importGames = (part) => call("POST", "import", part);

/** @returns {Promise<StatisticsReport>} */
export const statistics = () => call("GET", "stats");

/** @type {(signal: AbortSignal) => Promise<Practice>} */
export const practice = (signal) => call("GET", "practice", undefined, signal);

/**
 * The sentence for a refusal, or none for work that was called off. Anything else is a fault.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof DOMException && error.name === "AbortError") return "";
  throw error;
}
