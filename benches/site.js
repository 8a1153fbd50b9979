// The static site's size and speed, in Chromium on a slow line, with the processor slowed four times.
import { execSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { SITE, StaticHost } from "../tests/web/static-host.js";

const SLOWDOWN = 4;
const LINE = {
  offline: false,
  latency: 50,
  downloadThroughput: 4e6 / 8,
  uploadThroughput: 1e6 / 8,
};
const CLASSIC_GAME = ["1122", "1344", "3526", "1462", "3632"];
const LARGE_GAME = [
  "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 = 3-9",
  "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 = 0-7",
  "9 9 10 10 11 11 12 12 13 13 14 14 15 15 16 16 = 2-6",
  "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 = 1-6",
];

/** @type {(name: string, figure: number, unit: string) => void} */
const report = (name, figure, unit) =>
  console.log(name.padEnd(44), figure.toFixed(0).padStart(6), unit);

const files = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .map((name) => join(SITE, name))
  .filter((path) => statSync(path).isFile());
report(
  "All files, gzipped",
  files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000,
  "KB",
);

const host = new StaticHost();
await host.start();
const server = await chromium.launchServer(config.use.launchOptions);
const browser = await chromium.connect(server.wsEndpoint());
const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
const protocol = await page.context().newCDPSession(page);
await protocol.send("Network.enable");
await protocol.send("Network.emulateNetworkConditions", LINE);

/** The processes that run pages and their workers. */
const renderers = () =>
  execSync(`pgrep -g ${server.process().pid} -f type=renderer`)
    .toString()
    .trim()
    .split("\n")
    .map(Number);
/** @type {(pid: number, name: NodeJS.Signals) => void} */
function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended since it was listed.
  }
}

// Chromium's own throttle leaves workers at full speed, so the whole process is paused in turns.
let [slowed, tick] = [renderers(), 0];
const throttle = setInterval(
  () => slowed.forEach((pid) => signal(pid, tick % SLOWDOWN ? "SIGSTOP" : "SIGCONT")) ?? tick++,
  1,
);

/** @type {(method: string, target: string, body?: object) => Promise<number>} */
const time = (method, target, body = {}) =>
  page.evaluate(
    async (parts) => {
      const { send } = await import(
        document.querySelector("script[type=module]").src.replace("main", "transport")
      );
      const start = performance.now();
      const { body } = await send(...parts, { keepsParts: true });
      if (body.refused ?? body.reason) throw new Error(JSON.stringify(body));
      return performance.now() - start;
    },
    [method, target, JSON.stringify(body)],
  );

/** @param {string} name */
async function visit(name) {
  await page.goto("about:blank");
  await page.goto(host.url, { waitUntil: "commit" });
  slowed = renderers();
  const playable = await page.waitForFunction(
    () => document.querySelector("[data-hole]") && performance.now(),
  );
  report(name, Number(await playable.jsonValue()), "ms");
}

/** From a key to the frame after its peg is drawn. @param {string} name */
async function timePegs(name) {
  const times = await page.evaluate(async () => {
    const times = [];
    for (const key of Array(20).fill(["1", "Backspace"]).flat()) {
      const start = performance.now();
      const isDrawn = new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.querySelector(".board"), {
          subtree: true,
          childList: true,
        }),
      );
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await isDrawn.then(() => new Promise(requestAnimationFrame));
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return times.sort((left, right) => left - right);
  });
  report(`${name}, median`, times[20], "ms");
  report(`${name}, slowest of 40`, times[39], "ms");
}

try {
  await visit("First visit, to the board");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await visit("Later visit, to the board");
  await timePegs("A peg");

  await time("POST", "games", { kind: "friend", secret: "3632" });
  const hints = [];
  for (const code of CLASSIC_GAME) {
    for (let step = 0; step < 3; step++) hints.push(await time("POST", "game/hint"));
    await time("POST", "game/actions", { type: "guess", code });
  }
  report("Classic hint, slowest of 15", Math.max(...hints), "ms");
  report("Classic review", await time("POST", "review"), "ms");

  const puzzles = [];
  for (let puzzle = 0; puzzle < 60; puzzle++) {
    const [level, preset] = [(puzzle % 10) + 1, puzzle < 30 ? "classic" : "lock"];
    puzzles.push(await time("POST", "games", { kind: "level", level, rules: { preset } }));
  }
  puzzles.sort((left, right) => left - right);
  report("A puzzle, median", puzzles[30], "ms");
  report("A puzzle, slowest of 60", puzzles[59], "ms");

  await time("POST", "games", { kind: "new", rules: { preset: "classic" } });
  await visit("Later visit, with a stored game");
  const rules = { pegs: 16, colors: 16 };
  const peak = () =>
    Math.max(
      ...renderers().map((pid) =>
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]),
      ),
    ) / 1000;
  report("Peak memory of the tab, on the classic board", peak(), "MB");
  const clues = LARGE_GAME.join("\n");
  const review = time("POST", "review", { typed: { clues, rules } });
  await timePegs("A peg during a review");
  clearInterval(throttle);
  slowed.forEach((pid) => signal(pid, "SIGCONT"));
  await review;
  await time("POST", "solve", { clues, rules });
  report("Peak memory of the tab, on 16×16", peak(), "MB");
} finally {
  clearInterval(throttle);
  slowed.forEach((pid) => signal(pid, "SIGCONT"));
  await server.close();
  await host.stop();
}
