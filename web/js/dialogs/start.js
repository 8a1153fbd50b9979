// Going to another game, which asks first if one would be left.
/** @import {Game, Start} from "../types.js" */
import * as api from "../lib/api.js";
import { tabs } from "../lib/kept.js";
import { ask } from "./dialog.js";

/** Nobody chooses these by a slip, so they ask only if a game would be lost. */
const DELIBERATE = ["resume", "daily", "daily-puzzle", "match"];

/** The new game, or false if the player stays. @type {(how: Start, signal?: AbortSignal) => Promise<Game | false>} */
export async function start(how, signal) {
  const { questions } = await api.game();
  const question = DELIBERATE.includes(how.kind) ? questions.leave : questions.new;
  if (question && !(await ask("Leave this game", question))) return false;
  const game = await api.start(how, signal);
  tabs?.postMessage(null);
  return game;
}

/** The same from another screen. @type {(how: Start, signal?: AbortSignal) => Promise<boolean>} */
export async function startAndPlay(how, signal) {
  const game = await start(how, signal);
  if (game) location.assign("#/");
  return Boolean(game);
}
