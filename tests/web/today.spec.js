// What a player comes back for: the dailies, the ladder and riddles.
import { readFileSync } from "node:fs";
import {
  PHONE,
  call,
  expect,
  expectAllInSight,
  hole,
  press,
  see,
  test,
  type,
  visit,
} from "./keypeg.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const daily = (page, name) => page.getByRole("region", { name });

/** The secret of the game being played, which only an export tells. */
async function secretOf(page) {
  const { text } = await call(page, "GET", "export");
  return JSON.parse(text.trim().split("\n").at(-1)).secret;
}

test("a daily asks before help, and keeps its result and its streak", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/today`);
  await see(page, "New ones come in");
  await expectAllInSight(page, "today-new");
  await daily(page, "Classic code").getByRole("button", { name: "Play" }).click();
  await expect(hole(page, 1)).toBeVisible();
  await press(page, "Hint");
  await expect(page.getByRole("dialog")).toContainText("will not count for a streak");
  await press(page, "Cancel");
  await type(page, await secretOf(page));
  await see(page, "Streak 1 day");
  await page.reload();
  await see(page, "in 1 guess");
  await expectAllInSight(page, "today-won");

  await visit(page, "Today");
  await expect(daily(page, "Classic code")).toContainText("Done in 1");
  await expect(daily(page, "Classic puzzle")).toContainText("New");
  await expectAllInSight(page, "today-done");
  await daily(page, "Classic code").getByRole("button", { name: "Result" }).click();
  await see(page, "in 1 guess");
  expect((await call(page, "GET", "games?offset=0")).total).toBe(1);
});

test("an open tab turns to the next day at midnight @server", async ({ page, keypeg }) => {
  await page.clock.install();
  await page.goto(`${keypeg.url}#/today`);
  await see(page, "New ones come in");
  // The server keeps the real date, so its answer is changed on the way.
  await page.route("**/api/v1/today", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, heading: "The day after" } });
  });
  await page.clock.fastForward("24:00:00");
  await see(page, "The day after");
});

test("a past day says so, and offers today's", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/today`);
  await page.locator(".days button").first().click();
  await see(page, "not today's");
  await expectAllInSight(page, "today-old");
  await press(page, "Play today's");
  await expect(page.getByRole("main")).not.toContainText("not today's");
  await see(page, "Daily Classic");
});

test("the ladder counts an unaided win, and offers the next puzzle", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/ladder`);
  await see(page, "Case after case");
  await expectAllInSight(page, "ladder");
  await page.getByRole("button", { name: /No blacks/ }).click();
  await see(page, "Puzzle, level 2");
  await expectAllInSight(page, "ladder-puzzle");
  await type(page, await secretOf(page));
  await see(page, "Level 2: 1 of 3 unaided wins");
  await expectAllInSight(page, "ladder-won");
  await press(page, "Solution");
  await expect(page.getByRole("dialog")).toContainText("So the code is");
  await expectAllInSight(page, "ladder-solution");
  await press(page, "Close");
  await press(page, "Next");
  await see(page, "level 2 try 1 of 3");
});

test("a padlock's code becomes a riddle, a picture and a sheet", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/riddles`);
  await see(page, "Riddles");
  await expectAllInSight(page, "riddles");
  await page.getByLabel("Its code").fill("0831");
  await press(page, "Make");
  await expect(page.locator("canvas")).toBeVisible();
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await expectAllInSight(page, "riddle");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save picture")]);
  expect(readFileSync(await file.path()).toString("latin1", 1, 4)).toBe("PNG");
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await press(page, "Print");
  await expect.poll(() => page.evaluate(() => window.hasPrinted)).toBe(true);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Answers" })).toBeVisible();
  await expect(page.getByRole("navigation")).toBeHidden();
});
