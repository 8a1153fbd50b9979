// What only the static site has: its workers, and working offline.
import { call, expect, hole, open, press, see, test, type, visit } from "./keypeg.js";

const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const version = (page) => page.locator("script[type=module]").getAttribute("src");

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

test("a first word game works offline, even after the browser has dropped the site's files", async ({
  page,
  context,
  keypeg,
}) => {
  const files = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await open(page, keypeg.url);
  await isInstalled(page);
  const all = await files();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect.poll(files).toBe(all);
  await keypeg.stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();

  const later = await context.newPage();
  await open(later, keypeg.link("least", "--preset", "jotto"));
  await type(later, "crane", "least");
  await see(later, "in 2 guesses");
});
