// Keeping up with the time of day, in a tab that is left open.

const TICK_MS = 15_000;

/**
 * Calls `tick` a few times a minute, and at once when the device wakes.
 * @param {AbortSignal} signal
 * @param {(isNewDay: boolean) => unknown} tick
 */
export function onTick(signal, tick) {
  let day = new Date().toDateString();
  function look() {
    const before = day;
    day = new Date().toDateString();
    tick(day !== before);
  }
  const timer = setInterval(look, TICK_MS);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Such as `5 h 20 min`. */
export function timeToMidnight() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
