import {
  PHONE,
  expect,
  hole,
  named,
  wait,
  open,
  press,
  see,
  swatch,
  test,
  type,
  visit,
} from "./keypeg.js";

test("a game is won by mouse, with clicks and drags", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  for (const color of [1, 1, 2, 2]) await swatch(page, color).click();
  await press(page, "Done");
  await see(page, "Row 1: 1 black, 0 white.");
  await page.locator('.row [data-color="1"]').first().dragTo(hole(page, 1));
  for (const [color, place] of [
    [6, 2],
    [3, 3],
    [5, 4],
  ])
    await swatch(page, color).dragTo(hole(page, place));
  await expect(hole(page, 4)).toHaveAccessibleName(/orange/);
  await hole(page, 4).dragTo(page.getByRole("heading"));
  await expect(hole(page, 4)).toHaveAccessibleName(/empty/);
  await hole(page, 1).dragTo(hole(page, 4));
  await expect(hole(page, 4)).toHaveAccessibleName(/green/);

  await page.locator(".lid").click({ button: "right" });
  await expect(page.locator(".dock")).toHaveCSS("position", "fixed");
  await swatch(page, 3).dragTo(hole(page, 1));
  await press(page, "Dock");
  await press(page, "Done");
  await see(page, "You broke the code in 2 guesses.");
  await expect(page.locator(".lid")).toHaveAccessibleName(
    "The secret: blue (3), purple (6), blue (3), green (2)",
  );
});

test("a game is won by keyboard, through a reload, Back and a second tab", async ({
  page,
  context,
  keypeg,
}) => {
  const secrets = [];
  page.on("response", async (response) => {
    const game = response.url().includes("/game") && (await response.json().catch(() => null));
    if (game?.board && !game.board.outcome)
      secrets.push(
        game.board.secret,
        /3632|2,5,2,1/.exec(JSON.stringify({ ...game, state: "", holes: [] })),
      );
  });
  await open(page, keypeg.link("3632"));
  await type(page, "rryo");
  await page.keyboard.type("/1//3 6");
  await expect(hole(page, 2)).toHaveAccessibleName(/purple/);
  await page.reload();
  await expect(hole(page, 1)).toHaveAccessibleName("Row 2, hole 1: blue (3), held");
  await expect(swatch(page, 1)).toHaveAccessibleName("red (1), crossed out");
  await visit(page, "Stats");
  await see(page, "No finished games");
  await page.goBack();

  const other = await context.newPage();
  await open(other, keypeg.url);
  await type(other, "66");
  await see(page, "Row 2: 2 black");
  await page.keyboard.press("h");
  await see(page, "Hint 1 of 3");
  await type(page, "632");
  await see(other, "You broke the code in 3 guesses, with help.");
  // The site sends nothing over the network.
  expect(new Set(secrets)).toEqual(new Set(keypeg.site ? [] : [null]));
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("a game is lost by touch, with all that matters in sight", async ({ page, keypeg }) => {
    await open(page, keypeg.link("3632"));
    const done = named(page, "Done");
    for (let row = 1; row <= 10; row++) {
      for (const color of [1, 1, 2, 5]) await swatch(page, color).tap();
      await expect(hole(page, 4)).toHaveAccessibleName(/orange/);
      for (const control of [
        hole(page, 1),
        hole(page, 4),
        swatch(page, 1),
        swatch(page, 6),
        done,
      ]) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const { width, height } = await control.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      for (const part of [".lid", ".row >> nth=0", ".row >> nth=9"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
      await done.tap();
    }
    await see(page, "The code held out for 10 guesses.");
  });

  test("12 pegs and 99 rows stay usable", async ({ page, keypeg }) => {
    const board = ["--pegs=12", "--colors=12", "--rows=99", "--seed=1"];
    await keypeg.playInTerminal(page, board, `${"1 ".repeat(12)}\n`.repeat(87));
    await open(page, keypeg.url);
    await type(page, "1f", "2f", "3f");
    await see(page, "row 91 of 99");
    for (const control of [
      hole(page, 1),
      hole(page, 12),
      swatch(page, 12),
      page.locator(".row").nth(89),
    ]) {
      await expect(control).toBeInViewport({ ratio: 0.95 });
    }
    await press(page, "More", "Abort", "Yes");
    await see(page, "You gave up after 90 guesses.");
  });
});

test("a game from the terminal goes on, and a colour's name is only text", async ({
  page,
  keypeg,
}) => {
  await keypeg.playInTerminal(
    page,
    ["--symbols", "<i>x</i>,<img>,&amp", "--pegs", "2", "--secret", "&amp &amp"],
    "<img> <i>x</i>\n",
  );
  await open(page, keypeg.url);
  await see(page, "Row 1: <img>, <i>x</i>.");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the page says when the server is away, and recovers @server", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1122");
  await see(page, "row 2 of 10");
  await keypeg.stop();
  await page.keyboard.press("3");
  await expect(page.getByRole("alert")).toContainText("keypeg has stopped");
  await keypeg.start();
  await expect(page.getByRole("alert")).toBeEmpty();
  await see(page, "Welcome back");
  await type(page, "3632");
  await see(page, "You broke the code in 2 guesses.");
  // The browser itself reports each request that found no server.
  expect(keypeg.errors.splice(0).filter((error) => !error.includes("ERR_CONNECTION"))).toEqual([]);
});

test("Configure refuses what cannot be played, and the guard, Cheat and a friend's secret work", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/games`);
  await press(page, "Configure");
  await expect(page.getByLabel("Start from")).toHaveValue("classic");
  await page.getByLabel("Pegs", { exact: true }).fill("99");
  await page.getByLabel("Start from").focus();
  await page.getByLabel("Start from").selectOption("super");
  await expect(page.getByLabel("Pegs", { exact: true })).toHaveValue("5");
  await page.getByLabel("Start from").selectOption("amiga");
  await expect(page.getByLabel("Repeats")).toHaveValue("no");
  await page.getByLabel("Pegs", { exact: true }).fill("7");
  await expect(page.getByRole("dialog")).toContainText("7 pegs without repeats need");
  await page.getByLabel("Pegs", { exact: true }).fill("-3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Pegs must be a whole number from 1 to 16.");
  await page.getByLabel("Pegs", { exact: true }).fill("3");
  await expect(page.getByRole("dialog")).toContainText("120 possible secrets");
  await press(page, "Play");
  await see(page, "3 pegs, 6 colours, no repeats");

  await open(page, keypeg.link("123", "--pegs", "3", "--repeats", "no"));
  await see(page, "A friend's game");
  await press(page, "Settings");
  await page.getByLabel("Warn before").check();
  await press(page, "Close");
  await page.getByRole("heading").click();
  await type(page, "456", "124");
  await see(page, /contradicts row 1: .* would be 0 black, 1 white, not 0 black, 0 white/);
  await press(page, "More", "Cheat");
  await see(page, "The secret holds");
});

for (const [width, height] of [
  [1280, 600],
  [844, 390],
  [640, 360],
  [768, 1024],
]) {
  test(`the row, the one before, the colours and Done all show in ${width}×${height}`, async ({
    page,
    keypeg,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, keypeg.link("83118", "--preset=super"));
    await expect(hole(page, 5)).toBeInViewport({ ratio: 1 });
    await type(page, "11223");
    await see(page, "row 2 of 12");
    for (const part of [
      hole(page, 5),
      page.locator(".row .keys").first(),
      swatch(page, 8),
      page.getByRole("button", { name: "Done" }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test("Enter scores typed pegs wherever the focus is, and the focus is never lost", async ({
  page,
  keypeg,
}) => {
  await open(page, keypeg.link("3632"));
  await page.getByRole("button", { name: "Settings" }).focus();
  await type(page, "1122");
  await see(page, "row 2 of 10");
  await page.keyboard.press("Tab");
  for (const name of ["More", "Abort", "Yes"]) {
    await wait(page);
    await named(page, name).press("Enter");
  }
  await see(page, "You gave up");
  await expect(named(page, "More")).toBeFocused();
});
