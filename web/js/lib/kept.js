// What the browser keeps and passes between tabs. Where it blocks that, the page does without.

/** `sessionStorage` is one tab's own. @typedef {"localStorage" | "sessionStorage"} Shelf */

/** What the browser would not take. @type {Map<string, string>} */
const inMemory = new Map();

/** @template T @param {() => T} work */
function unlessBlocked(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @type {(name: string, shelf?: Shelf) => string | null} */
export const kept = (name, shelf = "localStorage") =>
  inMemory.get(shelf + name) ?? unlessBlocked(() => window[shelf].getItem(name));

/** @type {(name: string, shelf?: Shelf) => any} */
export const keptJson = (name, shelf) =>
  unlessBlocked(() => JSON.parse(kept(name, shelf) ?? "null"));

/** @type {(name: string, value: string, shelf?: Shelf) => void} */
export function keep(name, value, shelf = "localStorage") {
  inMemory.set(shelf + name, value);
  unlessBlocked(() => {
    window[shelf].setItem(name, value);
    inMemory.delete(shelf + name);
  });
}

/** What this tab kept under `name`, or in a new tab what any tab kept last. @param {string} name */
export const keptByTab = (name) => keptJson(name, "sessionStorage") ?? keptJson(name);

/** @type {(name: string, value: unknown) => void} */
export function keepForTab(name, value) {
  keep(name, JSON.stringify(value), "sessionStorage");
  keep(name, JSON.stringify(value));
}

/** Tells this browser's other tabs that the game or a setting has changed. */
export const tabs = unlessBlocked(() => new BroadcastChannel("keypeg"));
