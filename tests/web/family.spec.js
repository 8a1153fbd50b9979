// Other scorings and word games, on a phone.
import { PHONE, expect, hole, named, open, paste, press, see, test, type } from "./keypeg.js";

test.use(PHONE);
const answer = (page) => page.locator(".answer");
const keep = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

test("a word game is tapped on the keyboard, which carries the marks", async ({ page, keypeg }) => {
  await open(page, keypeg.link("colt", "--preset", "word"));
  await press(page, ..."qqqq", "Done");
  await see(page, "not in the word list");
  await press(page, "Erase", "Erase", "Erase", "Erase", ..."bump", "Done", "Hint");
  await see(page, "Look at row 1");
  await press(page, "Cross", "b", "Cross");
  await expect(named(page, "b, crossed out")).toBeInViewport({ ratio: 1 });
  await keep(page, "word");
  await type(page, "colt");
  await press(page, "Review");
  await see(page, "You took 2 guesses");
  await keep(page, "word-review");
});

for (const [preset, secret, guess, said] of [
  ["kids", "123", "132", "1 black, 2 white"],
  ["easy", "1234", "1122", "the right colour in hole 1"],
  ["jotto", "least", "stale", "in another order"],
  ["bulls", "0123", "0134", "2 bulls, 1 cow"],
]) {
  test(`${preset} is played with the coach`, async ({ page, keypeg }) => {
    await open(page, keypeg.link(secret, "--preset", preset));
    await type(page, guess);
    await see(page, said);
    await press(page, "Hint");
    await see(page, "Hint 1");
    await keep(page, preset);
    await type(page, secret);
    await see(page, "in 2 guesses");
  });
}

test("the solver takes a terminal lock, totals and squares", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/solver`);
  for (const [name, clues, found] of [
    ["lock", "SPIES JOINS TIRES TRICK TRIED\n>SPIES\n>Entry denied\n>Likeness=2", "3 words fit"],
    ["totals", "682: 2 digits in common", "codes fit"],
    ["squares", "crane 🟩🟨⬛⬛⬛", "words fit"],
  ]) {
    await paste(page, clues);
    if (name === "lock") await press(page, "Close");
    await expect(answer(page)).toContainText(found);
    await keep(page, `solver-${name}`);
  }
  await press(page, "Use it", "Done");
  await expect(hole(page, 1)).toHaveAccessibleName("Row 3, hole 1: empty");
  await keep(page, "solver-marks");
});

test("the solver asks which of two readings is meant", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/solver`);
  await paste(page, "mouse bbbbb");
  await expect(page.getByRole("dialog", { name: "Which is meant?" })).toBeVisible();
  await keep(page, "solver-readings");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Clues, a line each")).toHaveValue("mouse bbbbb");
  await press(page, "Read");
  await page.getByRole("button", { name: "all grey" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await see(page, "of them common");
});
