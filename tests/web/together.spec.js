// Features used in the middle of one another, on a phone.
import {
  PHONE,
  call,
  expect,
  expectAllInSight,
  hole,
  named,
  open,
  press,
  see,
  settled,
  swatch,
  test,
  type,
  visit,
  wait,
} from "./keypeg.js";

test.use(PHONE);
const message = (page) => page.locator(".message");

test("a hint, Cheat and the last row show beside the pencil, and after a reload", async ({
  page,
  keypeg,
}) => {
  await open(page, keypeg.link("4463"));
  await type(page, "4664", "6654", ...Array(6).fill("1111"));
  await press(page, "More", "Cheat", "Tick", "red (1)");
  await page.keyboard.press("h");
  for (const words of [
    "You have marked that red",
    "Why: Row 3",
    "Row 8: 0 black",
    "Tick a colour",
    "In the secret",
  ])
    await expect(message(page)).toContainText(words);
  await press(page, "red (1), ticked");
  await expect(message(page)).not.toContainText("You have marked");
  await press(page, "Hint");
  await expect(message(page)).toContainText("Hint 1 of");
  const first = (await page.locator(".hint").textContent()).replace(" Hint goes on…", "");
  await expectAllInSight(page, "hint-beside-pencil");
  for (const row of await page.locator(".cited").all())
    await expect(row).toBeInViewport({ ratio: 1 });
  await press(page, "Hint");
  await expect(page.locator(".hint")).not.toContainText(first);

  await page.reload();
  await expect(named(page, "Earlier hint")).toBeEnabled();
  while (await named(page, "Earlier hint").isEnabled()) await press(page, "Earlier hint");
  await expect(page.locator(".hint")).toHaveText(first);
});

test("a mark changes only what was tapped, and Undo and Redo follow pegs and marks", async ({
  page,
  keypeg,
}) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1145");
  await press(page, "Tick");
  await hole(page, 1).click();
  await press(page, "red (1)", "Cross", "green (2)", "green (2), crossed out");
  await expect(hole(page, 1)).toHaveAccessibleName("Row 2, hole 1: empty; ticked: red (1)");
  expect((await hole(page, 1).locator(".ticked").boundingBox()).width).toBeGreaterThan(20);
  await press(page, "Cross", "blue (3)", "More", "Clear marks");
  await expect(hole(page, 1)).toHaveAccessibleName("Row 2, hole 1: blue (3)");
  await page.keyboard.press("Control+z");
  await press(page, "Undo");
  await expect(hole(page, 1)).toHaveAccessibleName("Row 2, hole 1: empty; ticked: red (1)");
  await press(page, "Redo");
  await expect(hole(page, 1)).toHaveAccessibleName(/hole 1: blue/);

  await press(page, "Undo", "Undo", "Undo", "Undo", "Undo");
  await expect(page.getByRole("dialog")).toContainText(
    "Take back row 1? The game then counts as assisted.",
  );
  await press(page, "Yes");
  await expect(hole(page, 3)).toHaveAccessibleName("Row 1, hole 3: yellow (4)");
  await press(page, "Undo", "Undo", "Undo", "Undo");
  await type(page, "3632");
  await see(page, "in 1 guess, with help");
  await visit(page, "History");
  await visit(page, /won in 1/);
  await press(page, "Start", "Next");
  await see(page, "Row 1: red (1), red (1)");
});

test("the lesson's hints agree with it, and its instruction outlasts a reload", async ({
  page,
  keypeg,
}) => {
  await open(page, keypeg.url);
  await press(page, "Rules", "Take the lesson");
  while (!(await message(page).textContent()).includes("as the lesson asks")) {
    await press(page, "Hint");
    await settled(page);
  }
  await type(page, "1122", "3355", "5354");
  await see(page, "row 4 of");
  await page.reload();
  await see(page, "Ask for a Hint now.");
  await press(page, "More", "Abort", "Yes");
  await see(page, "You gave up after 3 guesses");
});

test("a card starts what it shows, whatever was played before", async ({ page, keypeg }) => {
  const title = page.getByRole("heading", { level: 1 });
  await page.goto(`${keypeg.url}#/games`);
  await press(page, "Today's code");
  await expect(title).toContainText("Daily Classic");
  await type(page, "1111");
  await see(page, "Row 1:");
  await visit(page, "Games");
  await press(page, "Jotto", "Yes");
  await expect(title).toContainText("Jotto");
  await visit(page, "Games");
  await visit(page, "By link");
  await press(page, "Start");
  await see(page, "4 pegs, 6 colours");
  await visit(page, "Games");
  await page.getByLabel("Board for puzzles").selectOption("kids");
  await press(page, "Easy");
  await see(page, /Puzzle.*3 pegs/);
  await visit(page, "Games");
  await press(page, "Today's code", "Yes");
  await expect(title).toHaveText(/^Daily Classic, .* row 2 of 10/);
  await visit(page, "Games");
  await press(page, "Classic", "Yes");
  await expect(title).toHaveText("Classic row 1 of 10");
});

test("settings reach every open tab", async ({ page, context, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1111");
  const other = await context.newPage();
  await open(other, keypeg.url);
  await press(other, "Settings");
  await other.getByLabel("Theme").selectOption("dark");
  for (const label of ["Warn before", "Count the codes"]) await other.getByLabel(label).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await see(page, "625 codes left");
  await type(page, "1234");
  await see(page, "Choose Done again");
  await expect(page.locator(".cited")).toContainText("Row 1");
});

test("random taps never hide what was asked for", async ({ page, keypeg }) => {
  let seed = 31;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const buttons = ["Hint", "Hint", "Cross", "Tick", "Done", "Done", "Erase", "Redo"];
  await open(page, keypeg.link("3632", "--rows", "40"));
  for (let step = 0; step < 120; step++) {
    const kind = below(20);
    await wait(page);
    if (kind < 9) await swatch(page, 1 + below(6)).click();
    else if (kind < 11) await hole(page, 1 + below(4)).click();
    else if (kind < 19) await named(page, buttons[kind - 11]).click({ force: true });
    else await page.reload();
    await expect(hole(page, 1)).toBeVisible();
    await settled(page);
    const { notice, wrong_marks, hints } = (await call(page, "GET", "game")).messages;
    // Pegs and key pegs are drawn into a sentence, so its plain words are compared.
    for (const text of [notice?.text, wrong_marks, hints.at(-1)?.text].filter(Boolean))
      await expect(message(page)).toContainText(text.split(/ \d-\d/)[0]);
    if (kind >= 11) await expectAllInSight(page, "random");
  }
});
