import { expect, open, press, see, test, type } from "./keypeg.js";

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
  await press(page, "Why these key pegs?");
  await see(page, "The secret has it in hole 2.");

  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: /won in 4/ }).click();
  await press(page, "Back");
  await see(page, "Row 3: 1 black, 1 white.");
  await page.getByRole("link", { name: "Stats" }).click();
  await see(page, "Played 1, won 1");
});

test("the solver repairs pasted clues, and goes on to break the code", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/solver`);
  await page
    .getByLabel("Clues, a line each")
    .fill("guess;white;black\n1122;0;1\n1344;1;0\n3526;1;2\n1462;1;1\n3662;0;3");
  await see(page, "No code fits these clues.");
  await page.getByRole("button", { name: /black and white swapped/ }).click();
  await see(page, "One code fits: 3632");
  await page.reload();
  await expect(page.getByLabel("Clues, a line each")).toHaveValue(/3526=1-2/);

  await press(page, "Clear");
  await see(page, "1,296 codes fit.");
  await page.getByRole("group", { name: "White" }).getByRole("button", { name: "2" }).click();
  await press(page, "Add these key pegs");
  await see(page, "222 codes fit.");
  await page.getByLabel("Secret").fill("4444");
  await see(page, "Row 1 was misjudged");
  await page.getByLabel("Clues, a line each").fill("1234=3-2");
  await see(page, "more key pegs than holes");
});

test("a puzzle's hints walk to its answer", async ({ page, keypeg }) => {
  await open(page, keypeg.url);
  await press(page, "Puzzle");
  await page.getByRole("button", { name: /Easy/ }).click();
  await see(page, "Exactly one code fits");
  const message = page.locator(".main-text");
  let answer;
  for (let step = 1; !answer; step++) {
    await press(page, "Hint");
    await expect(message).toContainText(new RegExp(`Step ${step}:|the code is`));
    answer = /the code is (\d+)/.exec(await message.textContent())?.[1];
  }
  await type(page, answer);
  await see(page, "You solved the puzzle on try 1, with help.");
});
