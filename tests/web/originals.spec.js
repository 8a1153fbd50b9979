// The HP-41, MasterMind 1.6 and its demo.
import { expect, open, press, see, test, type, visit } from "./keypeg.js";

test("the calculator plays from a seed, refuses a bad guess, and outlasts a reload", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/hp41`);
  await see(page, "Program 3 is running");
  await press(page, "PRGM");
  await page.getByRole("combobox", { name: "Program" }).selectOption("1a");
  await page.getByLabel("Seed for R00").fill("1");
  await press(page, "Start");
  await see(page, "Program 1a is running. Seed: 1");
  await press(page, ..."13344", "R/S");
  await see(page, "has 6 digits");
  await press(page, ..."133444", "R/S");
  await expect(page.locator(".display")).toHaveText("133444 1-2");
  await page.reload();
  await expect(page.locator(".display")).toHaveText("133444 1-2");
  await type(page, "196393");
  await expect(page.locator(".display")).toHaveText("196393//02");
});

test("STO 00 stores what was keyed, R00 carries on, and a seed that sticks is named", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/hp41`);
  await press(page, "1", "STO 00");
  await see(page, "Seed: 1");
  await type(page, "3936914");
  await expect(page.locator(".display")).toHaveText("3936914//1");
  await press(page, "PRGM", "Start");
  // The dialog keeps the keys until the new game has begun.
  await expect(page.getByRole("dialog")).toBeHidden();
  await type(page, "3936914");
  await expect(page.locator(".display")).toContainText("3936914:");
  await press(page, "0", "STO 00", "Yes");
  await see(page, "R00 sticks at 0");
  await type(page, "111");
  await expect(page.locator(".message")).toContainText(/You found it.*R00 sticks/);
});

test("two tabs each keep their own game on the calculator", async ({ page, context, keypeg }) => {
  const tabs = [page, await context.newPage()];
  const shown = [];
  for (const [at, tab] of tabs.entries()) {
    await tab.goto(`${keypeg.url}#/hp41`);
    await press(tab, "PRGM");
    await tab.getByLabel("Seed for R00").fill(`${at + 1}`);
    await press(tab, "Start");
    await see(tab, `Seed: ${at + 1}`);
    await type(tab, `${at + 1}23456`);
    await expect(tab.locator(".display")).toContainText("-");
    shown.push(await tab.locator(".display").textContent());
  }
  for (const [at, tab] of tabs.entries()) {
    await tab.reload();
    await expect(tab.locator(".display")).toHaveText(shown[at]);
  }
});

test("MasterMind 1.6 has its theme, its fallback and its disabled Quit", async ({
  page,
  keypeg,
}) => {
  const gadget = (name) => page.locator(".gadgets").getByRole("button", { name });
  await open(page, keypeg.url);
  await visit(page, "Games");
  await press(page, "Start 1.6", "Configure");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "workbench");
  await page.getByLabel("Columns").fill("7");
  await press(page, "Play");
  await see(page, "7 columns are more than the 6 colours, so the board goes back to the defaults");
  await expect(gadget("Cheat")).toBeDisabled();
  // On a board this large, a first row does not win by chance.
  await press(page, "Configure");
  await page.getByRole("dialog").getByLabel("Colours").fill("12");
  await page.getByLabel("Columns").fill("9");
  await press(page, "Play");
  await see(page, "9 pegs");
  await type(page, "123456789");
  for (const name of ["Quit", "Configure"]) await expect(gadget(name)).toBeDisabled();
  await press(page, "Abort", "Yes", "Quit");
  await see(page, "The originals");
  await visit(page, "Play");
  await see(page, "Classic");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("the demo does what it says, and leaves the player's game alone", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1122");
  await page.goto(`${keypeg.url}#/demo`);
  const seen = {
    4: "This row is unfinished",
    6: "Row 1: 1 black, 2 white",
    10: "You gave up",
    13: "Row 3: 1 black, 3 white",
    15: "You broke the code in 4 guesses",
  };
  for (let step = 1; step <= 15; step++) {
    await see(page, `Demo ${step} of 15`);
    if (seen[step]) await see(page, seen[step]);
    await press(page, "Next");
  }
  await visit(page, /^Play$/);
  await see(page, "row 2 of 10");
});
