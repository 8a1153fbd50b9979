// What only the static site has: its storage, its workers, and working offline.
import { readFileSync } from "node:fs";
import { expect, hole, open, press, see, test, type, visit } from "./keypeg.js";

const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const version = (page) => page.locator("script[type=module]").getAttribute("src");
const call = (page, method, target, body) =>
  page.evaluate(
    async (request) => {
      const { send } = await import(
        document.querySelector("script[type=module]").src.replace("main", "transport")
      );
      return (await send(...request, { keepsParts: false })).body;
    },
    [method, target, JSON.stringify(body)],
  );

test("it loads nothing from elsewhere, and after one visit all works offline", async ({
  page,
  context,
  keypeg,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await open(page, keypeg.url);
  await isInstalled(page);
  const protocol = await context.newCDPSession(page);
  const { installabilityErrors } = await protocol.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(keypeg.url))).toEqual([]);
  await keypeg.stop();
  await protocol.send("Network.clearBrowserCache");
  await page.close();

  const later = await context.newPage();
  await open(later, keypeg.link("3632"));
  await type(later, "1122", "3632");
  await press(later, "Review");
  await see(later, "Par is");
});

test("a new version waits for the game and for other tabs, and then takes over whole", async ({
  page,
  context,
  keypeg,
}) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1122");
  await see(page, "row 2");
  await isInstalled(page);
  keypeg.site.isUpdated = true;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);

  // The host no longer has the old files, which a hint needs.
  await page.reload();
  await press(page, "Hint");
  await see(page, "Hint 1");
  await type(page, "3632");
  await see(page, "You broke the code");
  const other = await context.newPage();
  await open(other, keypeg.url);
  await press(other, "Hint");
  await see(other, "Hint 1");
  expect([await version(page), await version(other)].join()).not.toContain("v-next");

  await press(other, "More", "New game");
  await see(other, "a colour to place it");
  await other.close();
  await page.reload();
  await expect.poll(() => version(page).catch(() => "")).toContain("v-next");
  await visit(page, "History");
  await see(page, "won in 2");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("two tabs that move at once lose no move that either has shown", async ({
  page,
  context,
  keypeg,
}) => {
  await open(page, keypeg.link("3632", "--rows", "unlimited"));
  const tabs = [page, await context.newPage()];
  await open(tabs[1], keypeg.url);
  const play = async (tab, code) => {
    let made = 0;
    for (let turn = 0; turn < 20; turn++)
      made +=
        (await call(tab, "POST", "game/actions", { type: "guess", code })).message.tone !== "error";
    return made;
  };
  const made = await Promise.all([play(tabs[0], "1111"), play(tabs[1], "2222")]);
  const { text } = await call(page, "GET", "export");
  expect(["1111", "2222"].map((code) => text.split(`"guess":"${code}"`).length - 1)).toEqual(made);
  expect(made[0] + made[1]).toBeGreaterThanOrEqual(20);
});

test("a tab that is closed in mid-move keeps every row that it showed", async ({
  page,
  context,
  keypeg,
}) => {
  await open(page, keypeg.link("3632", "--rows", "unlimited"));
  for (let round = 1, shown = 0; round <= 4; round++) {
    const tab = await context.newPage();
    await open(tab, keypeg.url);
    await tab.evaluate(() => {
      for (const key of Array(30).fill(["Backspace", "1", "f", "Enter"]).flat())
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    const rows = async () => Number(/row (\d+)/.exec(await tab.locator("h1").textContent())[1]) - 1;
    await expect.poll(rows, { intervals: [1] }).toBeGreaterThan(shown);
    shown = await rows();
    await tab.close();
    const stored = (await call(page, "GET", "game")).board.rows.length;
    expect(stored).toBeGreaterThanOrEqual(shown);
    shown = stored;
  }
});

test("with storage blocked it says so, and plays on", async ({ page, context, keypeg }) => {
  const block = `for (const name of ["localStorage", "indexedDB", "BroadcastChannel"])
    Object.defineProperty(self, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });`;
  await context.addInitScript(block);
  await context.route("**/workers/storage.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: block + (await response.text()) });
  });
  await open(page, keypeg.link("3632"));
  await see(page, "Games are not being saved. The browser does not let");
  await type(page, "1122", "3632");
  await see(page, "You broke the code");
  await visit(page, "Solver");
  await press(page, "Paste", "Example", "Read");
  await see(page, "One code fits");
});

test("with storage full it says so, and saves the moves once there is room", async ({
  page,
  context,
  keypeg,
}) => {
  const protocol = await context.newCDPSession(page);
  const origin = new URL(keypeg.url).origin;
  await protocol.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open(page, keypeg.link("3632"));
  await type(page, "1122");
  await see(page, "Games are not being saved. The browser's storage is full");
  await protocol.send("Storage.overrideQuotaForOrigin", { origin });
  await type(page, "3344");
  await see(page, "row 3");
  await expect(page.getByRole("main")).not.toContainText("not being saved");
  await page.reload();
  await see(page, "row 3");
});

test("version 1 of the store opens whole, and a later one is left alone", async ({
  page,
  keypeg,
}) => {
  const fill = (version, records) =>
    page.evaluate(
      async ([version, records]) => {
        await new Promise((resolve) => (indexedDB.deleteDatabase("keypeg").onsuccess = resolve));
        const request = indexedDB.open("keypeg", version);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("records", { keyPath: "key" });
          store.createIndex("sequence", "sequence");
          records.forEach((record) => store.put(record));
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
        request.result.close();
      },
      [version, records],
    );
  const records = JSON.parse(readFileSync("tests/data/site-store-v1.json"));
  await open(page, keypeg.url);
  await fill(1, records);
  await page.reload();
  await expect(hole(page, 1)).toBeVisible();
  const games = records.filter(({ key, value }) => typeof key === "number" && value);
  expect((await call(page, "GET", "export")).text).toBe(
    games.map(({ value }) => `${value}\n`).join(""),
  );
  expect((await call(page, "GET", "game")).guard).toBe(true);

  await fill(2, []);
  await page.reload();
  await see(page, "newer keypeg");
});

test("long work shows progress, delays no peg, and is ended when it is left", async ({
  page,
  keypeg,
}) => {
  const thinkers = () => page.workers().filter((worker) => worker.url().includes("thinker")).length;
  await open(
    page,
    keypeg.link("2 7 1 8 2 8 11 8 12 9 14 5 9 10 15 16", "--pegs", "16", "--colors", "16"),
  );
  for (const code of ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", "2 2 4 4 6 6 8 8 1 1 5 5 7 7 9 9"])
    await call(page, "POST", "game/actions", { type: "guess", code });
  await page.reload();
  await press(page, "Hint");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("1");
  await expect(hole(page, 1)).toHaveAccessibleName(/red/);
  expect(thinkers()).toBe(1);
  await visit(page, "Stats");
  await expect.poll(thinkers).toBe(0);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test.describe("a day ahead of UTC", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("a date, a seed and an id give the secrets of the binary", async ({ page, keypeg }) => {
    keypeg.env.TZ = "EAST-14";
    const last = (...args) =>
      JSON.parse(
        keypeg
          .run([...args, "--json"], "1111\nabort\n")
          .trim()
          .split("\n")
          .pop(),
      ).secret;
    const id = (...args) => JSON.parse(keypeg.run([...args, "--json"]).split("\n")[0]).id;
    const secret = async (how) => {
      await call(page, "POST", "games", how);
      await call(page, "POST", "game/actions", { type: "guess", code: "1111" });
      const { board } = await call(page, "POST", "game/actions", { type: "abort" });
      return board.secret.map((color) => color + 1).join("");
    };
    await open(page, keypeg.url);
    expect(await secret({ kind: "daily" })).toBe(last("daily"));
    const seeded = ["--seed", "18446744073709551615"];
    expect(await secret({ kind: "id", id: id(...seeded) })).toBe(last(...seeded));
  });
});

test("a word list is fetched when it is first needed, and is then kept", async ({
  page,
  context,
  keypeg,
}) => {
  const lists = [];
  context.on("request", (request) => request.url().endsWith(".txt") && lists.push(request.url()));
  await open(page, keypeg.url);
  await isInstalled(page);
  await visit(page, "Games");
  await see(page, "Jotto");
  expect(lists).toEqual([]);
  await press(page, "Word");
  await see(page, "row 1");
  await type(page, "cake");
  await see(page, "row 2");
  await keypeg.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  await page.reload();
  await see(page, "row 2");
  await page.goto(keypeg.link("least", "--preset", "jotto"));
  await press(page, "Yes");
  await expect(page.getByText("Go online once")).toBeVisible();
  keypeg.errors.length = 0;
});
