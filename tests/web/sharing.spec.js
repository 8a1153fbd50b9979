// Games that move: to a friend, to another device, and to another tab.
import { readFileSync } from "node:fs";
import { expect, hole, importGames, open, press, see, test, type, visit } from "./keypeg.js";

test("what Share gives opens the same game for a friend", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await press(page, "More", "Share");
  const shared = await page.locator("dialog textarea").inputValue();
  const id = keypeg.link("3632").split("/").pop();
  expect(shared).toBe(keypeg.site ? `${keypeg.url}#/id/${id}` : id);
  await press(page, "Close");

  await press(page, "More", "New game", "Yes");
  await expect(page.getByRole("main")).not.toContainText("A friend's game");
  await visit(page, "Games");
  await press(page, "Open a link");
  await page.keyboard.insertText(`Try ${keypeg.url}#/id/${id}.`);
  await page.keyboard.press("Enter");
  await see(page, "A friend's game");
  await type(page, "3632");
  await see(page, "in 1 guess");
});

test("an id can be pasted onto the board, and a phone's share sheet is used", async ({
  page,
  keypeg,
}) => {
  await page.addInitScript(() => (navigator.share = async (sent) => (window.sent = sent)));
  await open(page, keypeg.url);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1gfbtxdy008n2");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(hole(page, 5)).toBeVisible();
  await press(page, "More", "Share", "Send");
  expect(await page.evaluate(() => window.sent.text)).toContain("1gfbtxdy008n2");
});

test("games go between the page and the terminal, and a bad file changes nothing", async ({
  page,
  keypeg,
}) => {
  // They come rated, or a rating in the background might reach the export.
  const fixture = readFileSync("tests/data/export-v1.jsonl", "utf8");
  const games = fixture.replaceAll("}\n", ',"choice_cost":0.5}\n');
  await importGames(page, keypeg.url, `${games.repeat(400)}{"format":2}\n`);
  await see(page, /Line 2001: .* Nothing was imported/);
  await see(page, "No games yet");
  await importGames(page, keypeg.url, Buffer.from(`\ufeff${games}`, "utf16le"));
  await see(page, "5 added");
  await expect(page.locator(".games li")).toHaveCount(5);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(
    games.replaceAll('"format":1', '"format":3'),
  );
});

test("a second tab follows the first from game to game", async ({ page, context, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1122");
  await see(page, "row 2");
  const other = await context.newPage();
  await open(other, keypeg.url);
  await see(other, "row 2");
  await press(page, "More", "New game", "Yes");
  await see(other, "row 1");
  await other.keyboard.press("4");
  await expect(hole(page, 1)).toHaveAccessibleName(/yellow/);
});

test("a browser that is too old gets a sentence", async ({ page, keypeg }) => {
  await page.addInitScript(() => delete Array.fromAsync);
  await page.goto(keypeg.url);
  await see(page, "too old for keypeg");
  await expect(hole(page, 1)).toHaveCount(0);
});

test("a daily result can be shared later from History", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/games`);
  await press(page, "Today's code");
  await see(page, "Daily Classic");
  await expect(hole(page, 1)).toBeVisible();
  await type(page, "1111");
  await press(page, "More", "Abort", "Yes");
  await see(page, /Par is 4.34, and keypeg takes \d guesses/);
  await press(page, "Again");
  await see(page, "row 1 of 10");
  await visit(page, "History");
  await visit(page, /Daily/);
  await press(page, "Share");
  await expect(page.locator("dialog textarea")).toHaveValue(/^keypeg Classic \d{4}-.* X\/10/);
});

test("Back returns to the game that was opened in History", async ({ page, keypeg }) => {
  for (let game = 0; game < 34; game++) keypeg.run(["--save", "--secret", "1234"], "1234\n");
  await keypeg.playInTerminal(page, ["--secret", "1234"], "1234\n");
  await page.goto(`${keypeg.url}#/history`);
  await press(page, "Older games");
  const opened = page.locator(".games a").nth(32);
  await opened.click();
  await see(page, "Move 1 of 1");
  await page.goBack();
  await expect(opened).toBeFocused();
  await expect(opened).toBeInViewport();
});
