// The solver as a board.
import {
  PHONE,
  expect,
  hole,
  named,
  paste,
  press,
  see,
  settled,
  swatch,
  test,
  visit,
} from "./keypeg.js";

test.use(PHONE);
const WRONG = "guess;white;black\n1122;0;1\n1344;1;0\n3526;1;2\n1462;1;1\n3662;0;3";
const answer = (page) => page.locator(".answer");

test("a real board with black and white pegs is solved without the keyboard", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/solver`);
  await press(page, "Board", "orange", "purple", "white", "black", "Use this board");
  await press(page, "red", "red", "red", "red");
  for (const name of ["1 white", "4 white"]) await expect(named(page, name)).toBeDisabled();
  await press(page, "Remove", "red", "red", "green", "green", "3 black");
  await expect(named(page, "1 white")).toBeDisabled();
  await press(page, "1 black", "0 white");
  await expect(answer(page)).toContainText("256 codes fit");
  await press(page, "red", "blue", "yellow", "yellow", "0 black", "1 white");
  await expect(answer(page)).toContainText("44 codes fit");
  await expect(named(page, "Use it")).toBeInViewport({ ratio: 1 });
  await press(page, "blue", "white", "green", "black", "1 black", "2 white");
  await expect(answer(page)).toContainText("7 codes fit");

  await press(page, "Change row 2", "Remove");
  await expect(hole(page, 1)).toHaveAccessibleName("Row 3, hole 1: empty");
  await press(page, "Undo", "Change row 1", "0 black");
  await expect(answer(page)).not.toContainText("7 codes fit");
  await press(page, "1 black", "Add row 4", "blue", "black", "blue", "green", "4 black");
  await expect(answer(page)).toContainText("Your code is");
});

test("a wrong row is marked, and the secret puts its true repair first", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/solver`);
  await see(page, "Copy in your rows");
  await paste(page, WRONG);
  await expect(answer(page)).toContainText("Several fixes are possible, in rows 1 and 3.");
  await expect(named(page, "Fix it")).toHaveCount(0);
  await press(page, "Secret", "blue (3)", "purple (6)", "green (2)", "green (2)", "Check");
  await expect(answer(page)).toContainText("Row 1 should be 2 black, 0 white");
  await expect(page.locator(".suspect")).toContainText("Row 1");
  await press(page, "Fix it");
  await expect(answer(page)).toContainText("One code fits: 3622");
  await press(page, "More", "Review as a game");
  await see(page, "The solver's rows");
  await visit(page, "Back to the solver");
  await press(page, "Take off");
  await expect(answer(page)).not.toContainText("The secret is");
});

test("an unread row asks for its key pegs, and no text or row is ever lost", async ({
  page,
  context,
  keypeg,
}) => {
  const clues = "682=1-0\n614 eins stimmt, steht aber falsch\n206=0-2";
  await page.goto(`${keypeg.url}#/solver`);
  await paste(page, clues);
  await expect(answer(page)).toContainText("Which key pegs did row 2 get?");
  await press(page, "0 black", "1 white");
  await expect(answer(page)).toContainText("One code fits: 042");

  const other = await context.newPage();
  await other.goto(`${keypeg.url}#/solver`);
  await see(other, "Copy in your rows");
  await paste(other, "1122=1-0");
  await see(other, "256 codes");
  await other.close();
  await page.reload();
  await expect(answer(page)).toContainText("One code fits: 042");

  await press(page, "Board");
  await page.getByRole("dialog").getByLabel("More").click();
  await press(page, "Use this board", "1");
  await expect(answer(page)).toContainText("Rows 1, 2 and 3 do not suit the new board");
  await expect(page.locator(".suspect")).toHaveCount(3);
  await press(page, "Go back");
  await expect(answer(page)).toContainText("One code fits: 042");
  await press(page, "More", "Clear");
  await see(page, "Copy in your rows");
  await press(page, "Paste");
  await expect(page.getByLabel("Clues, a line each")).toHaveValue("");
  await press(page, "Cancel", "Undo", "Paste");
  await expect(page.getByLabel("Clues, a line each")).toHaveValue(clues);
});

test("a colour that comes after a full row begins the next, and never lends it its key pegs", async ({
  page,
  keypeg,
}) => {
  const row = (...colors) =>
    colors.map((color) => `${["red", "green", "blue", "yellow"][color - 1]} (${color})`);
  await page.goto(`${keypeg.url}#/solver`);
  await press(page, ...row(1, 1, 2, 2), "1 black");
  await expect(answer(page)).toContainText("Which key pegs did row 1 get?");
  await press(page, ...row(1, 3, 4, 4), "0 black", "1 white", "0 white");
  await expect(answer(page)).toContainText("44 codes fit");
  await press(page, "Change row 1", "2 black", ...row(3));
  await expect(hole(page, 1)).toHaveAccessibleName("Row 3, hole 1: blue (3)");
  await page.reload();
  await press(page, "Undo", "Undo");
  await expect(answer(page)).toContainText("44 codes fit");
  await press(page, "Why", "Show the reasoning");
  await expect(page.getByRole("dialog").last()).toContainText("Step 1: Row");
});

test("the row that is asked about is the one that is lit and scored", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/solver`);
  await see(page, "Copy in your rows");
  for (const color of [1, 1, 2, 2, 1, 3, 4, 4]) await swatch(page, color).click();
  for (const [row, ...keys] of [
    [1, "1 black", "0 white"],
    [2, "0 black", "1 white"],
  ]) {
    await expect(answer(page)).toContainText(`Which key pegs did row ${row} get?`);
    await expect(hole(page, 1)).toHaveAccessibleName(new RegExp(`^Row ${row}`));
    await press(page, ...keys);
  }
  await expect(answer(page)).toContainText("44 codes fit");
  await press(page, "Change row 1");
  for (const color of [1, 1, 2, 3]) await swatch(page, color).click();
  await expect(hole(page, 4)).toHaveAccessibleName("Row 1, hole 4: blue (3)");
  await press(page, "Board");
  await page.getByLabel("Key pegs").selectOption("black");
  await press(page, "Use this board");
  await see(page, "Row 2: red (1), blue (3), yellow (4), yellow (4). 0 ");
  await expect(named(page, "Use it")).toBeVisible();
});

test("with a white miscounted, playing on finds the true code", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/solver`);
  await paste(page, "1123=0-1\n2445=1-2\n2564=0-2\n4242=3-0");
  await expect(answer(page)).toContainText("play on to settle it");
  while (!(await answer(page).textContent()).includes("Your code is")) {
    const isSettled = await named(page, "Fix it").count();
    await press(page, isSettled ? "Fix it" : "Use it");
    if (!isSettled) {
      await see(page, "Which key pegs");
      const pegs = await page
        .locator(".current .hole")
        .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.color) + 1));
      await page.keyboard.type(keypeg.run(["score", "4246", pegs.join("")]).replace(/\D/g, ""));
    }
    await settled(page);
    await expect(answer(page).getByRole("button").last()).toBeVisible();
  }
  await expect(answer(page)).toContainText("Your code is 4246");
  await press(page, "Again");
  await see(page, "Copy in your rows");
});

test("one choice sets up the word game, whose tiles take taps and keys", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/solver`);
  await press(page, "Board");
  await page.getByLabel("Start from").selectOption("tiles");
  await press(page, "Use this board");
  await see(page, "5 letters");
  await page.keyboard.type("crane");
  for (const number of [3, 3, 5]) await hole(page, number).click();
  await expect(hole(page, 3)).toHaveAttribute("data-earned", "black");
  await page.keyboard.type("least022");
  await page.keyboard.press("Enter");
  await see(page, "words fit");
  await see(page, "Row 1: c, r, a, n, e.");
  await expect(page.locator(".row [data-earned=black]")).toHaveCount(3);

  await paste(page, "1122=1-0");
  await page.getByRole("button", { name: /Take the rules from the clues/ }).click();
  await see(page, "256 codes fit");
});
