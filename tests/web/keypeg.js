// A host of its own for each test, which is `keypeg web` or the static site,
// and a page on which any console error is a failure.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import { faultsOfLayout } from "./layout.js";
import { StaticHost } from "./static-host.js";

const BINARY = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "keypeg");

class Keypeg {
  env = { ...process.env, KEYPEG_HOME: mkdtempSync(join(tmpdir(), "keypeg-")) };
  port = 0;
  errors = [];

  constructor(isSite) {
    this.site = isSite && new StaticHost();
  }

  run(args, input = "") {
    const { stdout, stderr, status } = spawnSync(BINARY, args, {
      env: this.env,
      input,
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
    return stdout;
  }

  /** Plays a game in the terminal, and brings it to where the page keeps its games. */
  async playInTerminal(page, args, input) {
    this.run(["--save", ...args], input);
    if (this.site) await importGames(page, this.url, this.run(["export"]));
  }

  async start() {
    if (this.site) return (this.url = await this.site.start().then(() => this.site.url));
    this.server = spawn(BINARY, ["web", "--no-open", "--port", this.port], { env: this.env });
    [this.url] = await once(createInterface(this.server.stdout), "line");
    this.port = new URL(this.url).port;
  }

  async stop(signal = "SIGINT") {
    if (this.site) return this.site.stop();
    this.server.kill(signal);
    await once(this.server, "exit");
  }

  /** The address of a game with this secret. */
  link(secret, ...flags) {
    return `${this.url}#/id/${JSON.parse(this.run(["share", "--json", ...flags], secret)).id}`;
  }
}

export const test = base.extend({
  keypeg: async ({ context }, use, { project }) => {
    const keypeg = new Keypeg(project.name !== "server");
    const { errors } = keypeg;
    // The page tells a double tap by this clock, which only `wait` moves, so no test depends on its pace.
    await context.addInitScript(() => {
      window.now = 0;
      performance.now = () => window.now;
    });
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    await keypeg.start();
    await use(keypeg);
    // The page is still open, so once its host has gone, a request that fails is no fault.
    expect.soft([...errors]).toEqual([]);
    // It would otherwise wait to rate its last game.
    await keypeg.stop("SIGKILL");
    rmSync(keypeg.env.KEYPEG_HOME, { recursive: true });
  },
});

export const wait = (page, milliseconds = 5000) =>
  page.evaluate((milliseconds) => (window.now += milliseconds), milliseconds);
export const named = (page, name) =>
  page.getByRole("button", { name, exact: true }).filter({ visible: true }).last();

/** Presses each button in turn, unhurried. */
export async function press(page, ...names) {
  for (const name of names) {
    await wait(page);
    await named(page, name).click();
  }
  await wait(page);
}

export async function visit(page, name) {
  await wait(page);
  await page.getByRole("link", { name }).first().click();
  await wait(page);
}

/** Has the solver read `clues`. */
export async function paste(page, clues) {
  await press(page, "Paste");
  await page.getByLabel("Clues, a line each").fill(clues);
  await press(page, "Read");
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const hole = (page, number) => page.locator(`[data-hole="${number - 1}"]`);
export const swatch = (page, number) => page.locator(".palette button").nth(number - 1);
export const see = (page, text) => expect(page.getByRole("main")).toContainText(text);

export const settled = (page) => expect(page.locator("#busy")).toHaveJSProperty("hidden", true);

/** Fails on clipped text or a small target. With SCREENSHOTS set to a folder, it takes a picture too. */
export async function expectAllInSight(page, name) {
  await settled(page);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  expect.soft(await page.evaluate(faultsOfLayout), name).toEqual([]);
}

/** Makes a request as the page does. */
export const call = (page, method, target, body) =>
  page.evaluate(
    async (request) => {
      const { send } = await import(
        document.querySelector("script[type=module]").src.replace("main", "transport")
      );
      return (await send(...request, { keepsParts: false })).body;
    },
    [method, target, JSON.stringify(body)],
  );

export async function open(page, address) {
  await page.goto(address);
  await expect(hole(page, 1)).toBeVisible();
}

export async function importGames(page, home, bytes) {
  await page.goto(`${home}#/history`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(bytes) });
  await see(page, /already here|Nothing was imported/);
}

export async function type(page, ...guesses) {
  for (const guess of guesses) {
    await wait(page);
    await page.keyboard.type(guess);
    await page.keyboard.press("Enter");
  }
}

export { expect };
