// The site's games in IndexedDB: none is lost to tabs, faults or a store that is cleared.
import { readFileSync } from "node:fs";
import {
  PHONE,
  call,
  expect,
  hole,
  importGames,
  named,
  open,
  press,
  see,
  test,
  type,
  visit,
} from "./keypeg.js";

const storedRecords = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open("keypeg"));
    const records = await settled(database.transaction("records").objectStore("records").getAll());
    database.close();
    return records;
  });

const storedGames = async (page) =>
  (await storedRecords(page))
    .filter(({ key, value }) => typeof key === "number" && value)
    .map(({ value }) => JSON.parse(value));

const appWorker = (page) => page.workers().find((worker) => worker.url().endsWith("app.js"));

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

/** Puts a store of that version in the place of the site's. */
const fillStore = (page, version, records) =>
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

/** The games of an export, but for what a release may add or change. */
const gamesIn = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), format: null, choice_cost: null }));

test("each version of the store opens whole, and a later one is left alone", async ({
  page,
  keypeg,
}) => {
  const fixture = (name) => readFileSync(`tests/data/${name}`, "utf8");
  const first = JSON.parse(fixture("site-store-v1.json"));
  const games = first.filter(({ key, value }) => typeof key === "number" && value);
  const old = games.map(({ value }) => `${value}\n`).join("");
  await open(page, keypeg.url);
  for (const [version, exported] of [
    [1, old],
    [2, old + fixture("export-v2.jsonl")],
  ]) {
    await fillStore(page, version, JSON.parse(fixture(`site-store-v${version}.json`)));
    await page.reload();
    await expect(hole(page, 1)).toBeVisible();
    expect(gamesIn((await call(page, "GET", "export")).text)).toEqual(gamesIn(exported));
    expect((await call(page, "GET", "game")).guard).toBe(true);
  }
  await fillStore(page, 3, []);
  await page.reload();
  await see(page, "newer keypeg");
});

test("a word list that version 1 had in a game is then stored once, and old games get rated", async ({
  page,
  keypeg,
}) => {
  const lines = readFileSync("tests/data/export-v2.jsonl", "utf8").trim().split("\n");
  const unrated = lines.map((line) =>
    JSON.stringify({ ...JSON.parse(line), choice_cost: undefined }),
  );
  await open(page, keypeg.url);
  await fillStore(
    page,
    1,
    unrated.map((value, at) => ({ key: at + 1, revision: 1, value, sequence: 1 })),
  );
  await page.reload();
  const costs = (games) => games.map((game) => game.choice_cost);
  const rated = costs(lines.map((line) => JSON.parse(line)));
  expect(rated.some((cost) => cost !== undefined)).toBe(true);
  await expect.poll(async () => costs(await storedGames(page))).toEqual(rated);
  expect(lines.join()).toContain('"words":[');
  expect(JSON.stringify(await storedGames(page))).not.toContain('"words":[');
  await page.reload();
  expect(gamesIn((await call(page, "GET", "export")).text)).toEqual(gamesIn(lines.join("\n")));
});

test("a tab whose store is cleared writes its games back, beside a newer tab's", async ({
  page,
  context,
  keypeg,
}) => {
  const secrets = async () =>
    (await storedGames(page)).map(({ secret, moves }) => `${secret} ${moves.length}`).sort();
  await open(page, keypeg.url);
  for (const secret of ["1111", "2222", "3333", "4444"]) {
    await call(page, "POST", "games", { kind: "friend", secret });
    await call(page, "POST", "game/actions", {
      type: "guess",
      code: secret === "4444" ? "1234" : secret,
    });
  }
  await call(page, "PUT", "game/guard", { on: true });
  const [protocol, origin] = [await context.newCDPSession(page), new URL(keypeg.url).origin];
  await protocol.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });

  const newer = await context.newPage();
  await newer.goto(`${keypeg.url}#/solver`);
  await call(newer, "POST", "games", { kind: "friend", secret: "5555" });
  await call(newer, "POST", "game/actions", { type: "guess", code: "1234" });

  const game = await call(page, "POST", "game/actions", { type: "guess", code: "4444" });
  expect([game.board.outcome, game.warning]).toEqual(["won", null]);
  await call(newer, "POST", "game/actions", { type: "guess", code: "5555" });
  expect(await secrets()).toEqual(["1111 1", "2222 1", "3333 1", "4444 2", "5555 2"]);
  await page.reload();
  expect((await call(page, "GET", "games")).total).toBe(5);
  expect((await call(page, "GET", "game")).guard).toBe(true);
});

test("a lost connection is opened again, and a fault that lasts a while loses no move", async ({
  page,
  keypeg,
}) => {
  const failTimes = (times) =>
    appWorker(page).evaluate((times) => {
      self.transaction ??= IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = function (...given) {
        if (times-- > 0) throw new DOMException("The connection was lost.", "UnknownError");
        return self.transaction.apply(this, given);
      };
    }, times);
  const guess = (code) => call(page, "POST", "game/actions", { type: "guess", code });
  const moves = async () => (await storedGames(page))[0].moves.length;
  await open(page, keypeg.link("3632"));
  await failTimes(1);
  expect((await guess("1122")).warning).toBe(null);
  expect(await moves()).toBe(1);
  await failTimes(2);
  expect((await guess("3344")).warning).toContain("The browser's storage has failed");
  await expect.poll(moves).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const promiseToKeep = (context, answer) =>
    context.addInitScript((answer) => {
      StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => answer;
    }, answer);

  test("where storage may not last, the end of one game offers to install or to export", async ({
    page,
    context,
    keypeg,
  }) => {
    const offer = page.getByRole("complementary", { name: "Keep your games" });
    await promiseToKeep(context, false);
    await open(page, keypeg.link("3632"));
    await type(page, "1122");
    await see(page, "row 2");
    await expect(offer).toBeHidden();
    await type(page, "3632");
    await expect(offer).toBeVisible();
    await expect(named(page, "Install")).toBeVisible();
    const download = page.waitForEvent("download");
    await press(page, "Export");
    const exported = readFileSync(await (await download).path());
    await press(page, "Not now");
    await expect(offer).toBeHidden();

    await open(page, keypeg.link("1234"));
    await page.reload();
    await expect(hole(page, 1)).toBeVisible();
    await type(page, "1234");
    await see(page, "You broke the code");
    await expect(offer).toBeHidden();
    await importGames(page, keypeg.url, exported);
    await see(page, "1 already here");
    await see(page, "Your games are not safe");
  });

  test("where it lasts there is no offer, and History says so", async ({
    page,
    context,
    keypeg,
  }) => {
    await promiseToKeep(context, true);
    await open(page, keypeg.link("3632"));
    await type(page, "3632");
    await see(page, "You broke the code");
    await expect(page.getByRole("complementary")).toBeHidden();
    await visit(page, "History");
    await see(page, "Your games are safe");
  });
});
