// How the static site's times grow with the games that it holds.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { StaticHost } from "../tests/web/static-host.js";

const GAME = JSON.parse(readFileSync("tests/data/export-v1.jsonl", "utf8").split("\n")[0]);
const host = new StaticHost();
await host.start();
const browser = await chromium.launch(config.use.launchOptions);

for (const games of [100, 1000, 10_000]) {
  const page = await browser.newPage();
  /** @type {(work: () => Promise<unknown>, text: string) => Promise<string>} */
  const time = async (work, text) => {
    const start = performance.now();
    await work();
    await page.waitForFunction((text) => document.body.innerText.includes(text), text);
    return ((performance.now() - start) / 1000).toFixed(2);
  };
  const lines = Array.from({ length: games }, (_, uid) =>
    JSON.stringify({ ...GAME, uid: `${uid}` }),
  );
  const file = { name: "games", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) };
  await page.goto(`${host.url}#/history`);
  console.log(games, "games", {
    import: await time(() => page.setInputFiles("input[type=file]", file), "already here"),
    statistics: await time(() => page.goto(`${host.url}#/stats`), "Played"),
    history: await time(() => page.goto(`${host.url}#/history`), "won in"),
    reload: await time(() => page.reload(), "won in"),
  });
  await page.close();
}
await browser.close();
await host.stop();
