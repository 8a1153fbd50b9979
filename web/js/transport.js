// How requests reach keypeg under `keypeg web`. The static site has its own, in ../site.

/** @typedef {{status: number, body: any}} Reply */
/** @typedef {{signal?: AbortSignal, keepsParts: boolean}} Options */
/**
 * Whether the games will last, and how the site can be installed if that would help.
 * @typedef {{isSafe: boolean, where: string, install?: {how: string, prompt?: () => Promise<unknown>}}} Safekeeping
 */

/** @returns {Safekeeping} */
export const safekeeping = () => ({ isSafe: true, where: "They are in a file on this computer." });

/** Whether a link to this page works for other people too. */
export const IS_PUBLIC = false;

/** @type {(method: string, target: string, body: string | undefined, options: Options) => Promise<Reply>} */
export async function send(method, target, body, { signal, keepsParts }) {
  const headers = { "content-type": "application/json", "keypeg-text": keepsParts ? "parts" : "" };
  const reply = await fetch(`api/v1/${target}`, { method, headers, body, signal });
  return { status: reply.status, body: await reply.json() };
}
