// Going to another game, which asks first if one would be left.
/** @import {Game, Start} from "../types.js" */
import * as api from "../lib/api.js";
import { tabs } from "../lib/kept.js";
import { ask } from "./dialog.js";

/** @typedef {(how: Start, signal?: AbortSignal, isSure?: boolean) => Promise<Game | false>} Starting */

/** Whether this game may be left. A player who `isSure` is asked only if it would be lost. */
export async function mayLeave(isSure = false) {
  const { questions } = await api.game();
  const question = isSure ? questions.leave : questions.new;
  return !question || ask("Leave this game", question);
}

/** The new game, or false if the player stays. Going back to a game is no slip. @type {Starting} */
export async function start(how, signal, isSure = how.kind === "resume") {
  if (!(await mayLeave(isSure))) return false;
  const game = await api.start(how, signal);
  tabs?.postMessage(null);
  return game;
}

/** The same from another screen. @type {Starting} */
export async function startAndPlay(how, signal, isSure) {
  const game = await start(how, signal, isSure);
  if (game) location.assign("#/");
  return game;
}
