import { expect, open, press, see, test, type, visit } from "./keypeg.js";

test("a review keeps the better guess back until it is asked for", async ({ page, keypeg }) => {
  await open(page, keypeg.link("4134"));
  await type(page, "4535", "1555", "1631", "4134");
  await press(page, "Review");
  await see(
    page,
    "You took 4 guesses: par is 4.34, your choices cost 0.45, and chance saved 0.79.",
  );
  await expect(page.getByRole("main")).not.toContainText("1325");
  await press(page, "Retry this row");
  for (const name of ["red (1)", "blue (3)", "green (2)", "orange (5)"]) await press(page, name);
  await expect(page.locator(".retry")).toContainText("Best move");
  await press(page, "Show the best guess");
  await see(page, "Better was 1325");
  await expect(page.locator(".split tr:visible")).toHaveCount(15);
  await press(page, "Codes left");
  await expect(page.locator(".codes .pegs")).toHaveCount(105);
  await press(page, "Why these key pegs?");
  await see(page, "The secret has it in hole 2.");

  await visit(page, "History");
  await visit(page, /won in 4/);
  await press(page, "Back");
  await see(page, "Row 3: 1 black, 1 white.");
  await visit(page, "Stats");
  await see(page, "Played 1, won 1");
});

test("a review names its game, and keeps to it when another ends", async ({
  page,
  context,
  keypeg,
}) => {
  await open(page, keypeg.link("4134"));
  await type(page, "4535", "1555", "1631", "4134");
  await press(page, "Review");
  await see(page, "Classic, game 1: won in 4");
  const other = await context.newPage();
  await open(other, keypeg.link("6666"));
  await type(other, "6666");
  await see(other, "in 1 guess");
  await press(page, "Retry this row", "red (1)", "blue (3)", "green (2)", "orange (5)");
  await expect(page.locator(".retry")).toContainText("Best move");
  await page.reload();
  await see(page, "game 1: won in 4");
});

test("a puzzle's hints walk to its answer, and Next is another", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/games`);
  await press(page, "Easy");
  await see(page, "Exactly one code fits");
  const message = page.locator(".message .hint");
  let answer;
  while (!answer) {
    const before = await message.textContent();
    await press(page, "Hint");
    await expect(message).not.toHaveText(before);
    answer = /the code is (\d+)/.exec(await message.textContent())?.[1];
  }
  await type(page, answer);
  await see(page, "You solved the puzzle on try 1, with help.");
  await press(page, "Next");
  await see(page, /Puzzle, level [1-4] try 1 of 3/);
});

test("a hint unfolds and lights its pegs, and the codes are counted", async ({ page, keypeg }) => {
  await open(page, keypeg.link("4463"));
  await press(page, "Settings");
  await page.getByLabel("Count the codes").check();
  await press(page, "Close");
  await see(page, "1,296 codes left");
  await type(page, "4664", "6654");
  await see(page, "Fill row 3.3 codes left");
  await press(page, "Hint");
  await see(page, "Hint 1 of 3: Look at rows 1 and 2");
  await expect(page.locator(".cited")).toHaveCount(2);
  await press(page, "Hint");
  await see(page, "Hint 2 of 3");
  await expect(page.locator(".cited .lit")).not.toHaveCount(0);
});

test("the lesson is played through, and a costly row comes back as practice", async ({
  page,
  keypeg,
}) => {
  await open(page, keypeg.url);
  await press(page, "Rules", "Take the lesson");
  await see(page, "Play 1122");
  await type(page, "1122", "3355", "5354");
  await see(page, "That was a deduction");
  await press(page, "Hint");
  await see(page, "Hint 1 of 3");
  await type(page, "5356");
  await press(page, "Review");
  await see(page, "How keypeg breaks this code");

  await keypeg.playInTerminal(page, ["--secret", "3632"], "1145\n1111\n3632\n");
  await page.goto(`${keypeg.url}#/practice`);
  await see(page, "Missed lately: 1 of 2");
  await press(page, "green (2)", "green (2)", "blue (3)", "purple (6)");
  await expect(page.locator(".retry")).toContainText(/Best|Good/);
  await page.getByRole("button", { name: /No whites/ }).click();
  await see(page, "Exactly one code fits");
});
