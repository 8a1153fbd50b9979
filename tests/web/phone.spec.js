// Every screen and dialog at 360×640, with the longest texts: nothing is clipped or too small to hit.
import {
  PHONE,
  expect,
  expectAllInSight,
  open,
  paste,
  press,
  see,
  settled,
  test,
  type,
  visit,
} from "./keypeg.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

async function dialog(page, name, ...buttons) {
  await press(page, ...buttons);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAllInSight(page, name);
  const words = await page.getByRole("dialog").innerText();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  return words;
}

async function pressHints(page, name, times) {
  for (let hint = 0; hint < times; hint++) {
    await press(page, "Hint");
    await expectAllInSight(page, `${name}-hint-${hint}`);
  }
}

test("play and its dialogs @server", async ({ page, keypeg }) => {
  const flags = ["--pegs", "6", "--colors", "10", "--repeats", "guesses-only", "--blanks"];
  await open(page, keypeg.link("123456", ...flags, "--scoring", "black", "--hard"));
  await expectAllInSight(page, "long-rules");
  for (const names of [["Settings"], ["Rules"], ["More"], ["More", "Share"], ["More", "Configure"]])
    await dialog(page, names.at(-1), ...names);
  await page.goto(`${keypeg.url}#/games`);
  await press(page, "Lesson", "Yes");
  await see(page, "Play 1122");
  await type(page, "1122", "3355", "6666");
  await press(page, "Cross");
  await expectAllInSight(page, "lesson");
  await pressHints(page, "lesson", 2);
  await dialog(page, "take-back", "More", "Take back a row");
  await visit(page, "Games");
  await press(page, "Hard", "Yes");
  await see(page, "Exactly one code");
  await pressHints(page, "puzzle", 14);
  await visit(page, "Games");
  await press(page, "Today's code", "Yes");
  await see(page, "Daily Classic");
  await type(page, "1111");
  await press(page, "More", "Abort", "Yes");
  await see(page, "Par is");
  await expectAllInSight(page, "daily-end");
});

test("a word game speaks of letters, and its keys can be hit @server", async ({ page, keypeg }) => {
  await open(page, keypeg.link("cake", "--preset", "word"));
  await type(page, "word", "lake");
  await press(page, "Cross");
  await pressHints(page, "word", 4);
  const words = [await page.getByRole("main").innerText()];
  for (const name of ["Rules", "More"]) words.push(await dialog(page, `word-${name}`, name));
  await page.goto(`${keypeg.url}#/new-match`);
  await page.getByLabel("Board for a match").selectOption("word");
  await press(page, "Start", "Yes");
  await see(page, "hide a word");
  await expectAllInSight(page, "word-secret");
  words.push(await page.getByRole("main").innerText());
  expect(words.join()).not.toMatch(/colour|(?<!key ?)peg/i);
});

test("the other screens @server", async ({ page, keypeg }) => {
  await keypeg.playInTerminal(page, ["--secret", "6216"], "1111\n2222\n6666\n6216\n");
  for (const [screen, text] of [
    ["review/1", "You took"],
    ["review/7", "There is no game 7. The history lists"],
    ["game/1", "Move 4"],
    ["history", "won in 4"],
    ["stats", "chosen"],
    ["practice", "Can you do better?"],
    ["hp41", "Program 3"],
    ["games", "The originals"],
  ]) {
    await page.goto(`${keypeg.url}#/${screen}`);
    await see(page, new RegExp(text, "i"));
    await expectAllInSight(page, screen.replace("/", "-"));
    if (screen === "hp41") await dialog(page, "program", "PRGM");
  }
  await dialog(page, "link", "Open a link");
  await press(page, "Start 1.6");
  await see(page, "Amiga row 1");
  await type(page, "1234");
  await see(page, "Row 1:");
  await page.getByRole("button", { name: "Quit" }).click({ force: true });
  await see(page, /Abort first\./);
  await expectAllInSight(page, "amiga");
  await page.goto(`${keypeg.url}#/demo`);
  for (let step = 1; step <= 15; step++) {
    await see(page, `Demo ${step} of`);
    await expectAllInSight(page, `demo-${step}`);
    await press(page, "Next");
  }
});

test("the solver @server", async ({ page, keypeg }) => {
  await page.goto(`${keypeg.url}#/solver`);
  for (const name of ["Board", "Paste", "More"]) await dialog(page, `solver-${name}`, name);
  await paste(page, "1123=0-1\n2445=1-2\n2564=0-2\n4242=3-0\nThe code does not start with 1.");
  await see(page, "play on");
  await press(page, "Close");
  await expectAllInSight(page, "solver-doubt");
  for (const name of ["Why", "Secret"]) await dialog(page, `solver-${name}`, name);
  await press(page, "Board");
  await page.getByLabel("Start from").selectOption("tiles");
  await settled(page);
  await expectAllInSight(page, "solver-word-board");
  await press(page, "Use this board");
  await expectAllInSight(page, "solver-unsuited");
  await press(page, "Clear them");
  await see(page, "5 letters");
  await page.keyboard.type("crane00201least02");
  await expectAllInSight(page, "solver-tiles");
});
