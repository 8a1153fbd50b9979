// Whole matches on a phone, with a reload at every step and a double tap on each button.
import {
  PHONE,
  call,
  expect,
  expectAllInSight,
  named,
  press,
  see,
  swatch,
  test,
  type,
  visit,
  wait,
} from "./keypeg.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

async function tapTwice(page, name) {
  await wait(page);
  await named(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await named(page, name).boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.mouse.click(x + width / 2, y + height / 2);
}

/** The screen says `text`, before a reload and after it. */
async function step(page, text, picture) {
  await see(page, text);
  await page.reload();
  await see(page, text);
  if (picture) await expectAllInSight(page, `match-${picture}`);
}

async function hide(page, secret) {
  for (const peg of secret) await swatch(page, Number(peg)).click();
  await tapTwice(page, "Hide it");
}

/** The secrets here are of one colour, which no guess has, so only the palette may show it. */
async function expectNoSecret(page, color, name) {
  const shown = page.locator(`main .peg[data-symbol="${color}"]:not(.palette *)`);
  await expect(shown).toHaveCount(0);
  expect((await page.getByRole("main").ariaSnapshot()).split(name).length).toBeLessThan(3);
  const game = await call(page, "GET", "game");
  expect([game.id, game.id_to_share, game.board.secret]).toEqual([null, null, null]);
}

async function setUp(page, home, way, names = []) {
  await page.goto(`${home}#/games`);
  await visit(page, way);
  await see(page, "One makes a code");
  for (const [at, name] of names.entries())
    await page.getByLabel(["Player 1", "Player 2"][at]).fill(name);
}

test("two players pass one device", async ({ page, keypeg }) => {
  await setUp(page, keypeg.url, "At one device", ["<b>Ann</b>", "<B>ann</b>"]);
  await press(page, "Start");
  await see(page, "same name");
  await page.getByLabel("Player 2").fill("Bartholomew-Nicholas");
  await expectAllInSight(page, "match-setup");
  await tapTwice(page, "Start");
  await step(page, "<b>Ann</b>, hide a code", "first-code");
  await swatch(page, 6).click();
  const peeked = page.getByRole("img", { name: "purple (6)" });
  await named(page, "Hold to peek").hover();
  await page.mouse.down();
  await expect(peeked).toBeVisible();
  await page.mouse.up();
  await expect(peeked).toHaveCount(0);
  await hide(page, "666");
  await step(page, "Pass the device to Bartholomew", "pass");
  await expectNoSecret(page, 6, "purple");
  await page.goBack();
  await expect(page.getByLabel("Player 1")).toHaveValue("<b>Ann</b>");
  await visit(page, "Play");
  await tapTwice(page, "Ready");
  await see(page, "row 1 of 10");
  await expect(named(page, "Hint")).toBeDisabled();
  await type(page, "1122");
  await step(page, "row 2 of 10", "break");
  await expectNoSecret(page, 6, "purple");
  await type(page, "6666");
  await step(page, "2 points for <b>Ann</b>", "game-end");
  await tapTwice(page, "Next");
  await step(page, "Game 2 of 2", "second-code");
  await hide(page, "1111");
  await tapTwice(page, "Ready");
  await see(page, "row 1 of 10");
  await press(page, "More", "Abort", "Yes", "Next");
  await step(page, "Bartholomew-Nicholas wins", "over");

  await visit(page, /1\. Bartholomew/);
  await visit(page, "Review");
  await see(page, "par is 4.34");
  await visit(page, "Stats");
  await see(page, "<b>Ann</b> 0, Bartholomew-Nicholas 1.");
  await visit(page, "History");
  await expect(page.locator(".games li")).toHaveCount(1);
  await visit(page, /Match/);
  await tapTwice(page, "Open");
  await press(page, "Next");
  await tapTwice(page, "Rematch");
  await see(page, "<b>Ann</b>, hide a code");
});

test("the maker scores by hand, and keypeg referees @server", async ({ page, keypeg }) => {
  await setUp(page, keypeg.url, "At one device");
  await page.getByLabel("Play", { exact: false }).first().selectOption("by-hand");
  await press(page, "Start");
  await hide(page, "6661");
  await press(page, "Ready");
  await see(page, "row 1");
  await type(page, "1122");
  await step(page, "North, place the key pegs");
  await expectNoSecret(page, 6, "purple");
  await named(page, "Hold to peek").hover();
  await page.mouse.down();
  await expect(page.getByRole("img", { name: /^purple/ })).toBeVisible();
  await page.mouse.up();
  await press(page, "Key peg 1: none", "Score");
  await see(page, "The referee counts 0 black, 1 white");
  await expectAllInSight(page, "match-by-hand");
  await press(page, "Key peg 1: black");
  await tapTwice(page, "Score");
  await step(page, "row 2 of 10");
});

test("the widest name stays on the screen", async ({ page, keypeg }) => {
  await setUp(page, keypeg.url, "At one device", ["W".repeat(20), "M".repeat(20)]);
  await press(page, "Start");
  await see(page, "hide a code");
  await expectAllInSight(page, "match-wide-make");
  await hide(page, "6666");
  await step(page, "Pass the device", "wide-pass");
  await press(page, "Ready");
  await see(page, "row 1");
  await expectAllInSight(page, "match-wide-board");
});

test("keypeg breaks a code at a pace that can be skipped", async ({ page, keypeg }) => {
  await setUp(page, keypeg.url, "Against keypeg");
  await page.getByRole("combobox").first().selectOption("perfect");
  await press(page, "Start");
  await hide(page, "3632");
  await step(page, "keypeg is working on your code");
  await see(page, "Row 1:");
  await expectAllInSight(page, "match-watch");
  await tapTwice(page, "Skip");
  await step(page, /keypeg broke the code in \d guesses/);
  await tapTwice(page, "Next");
  await step(page, "Now keypeg hides a code", "keypeg-makes");
  await tapTwice(page, "Next game");
  await see(page, "Your turn");
  await press(page, "More", "Abort", "Yes", "Next");
  await step(page, "keypeg wins");
});

test("two browsers play by link", async ({ page, browser, keypeg }) => {
  // Under `keypeg web` the games are the server's, so the friend has their own.
  const host = keypeg.site ? keypeg : new keypeg.constructor(false);
  if (host !== keypeg) await host.start();
  const profile = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
  await profile.addInitScript(() => ([window.now, performance.now] = [0, () => window.now]));
  const friend = await profile.newPage();
  async function linkFrom(sender) {
    await tapTwice(sender, "Send the link");
    const text = await sender.locator("dialog textarea").inputValue();
    await press(sender, "Close");
    expect(text.length).toBeLessThan(300);
    return `#/id/${text.split("/").pop()}`;
  }

  try {
    await setUp(page, keypeg.url, "By link", ["Ann", "Bo"]);
    await press(page, "Start");
    await hide(page, "6666");
    await step(page, "Send Bo the link", "wait");
    const first = await linkFrom(page);
    await page.goto(keypeg.url + first);
    await see(page, "your own link");

    await friend.goto(`${host.url}${first.slice(0, -3)}`);
    await see(friend, "cut short");
    await friend.goto(`${host.url}${first}”).`);
    await step(friend, "Ann has hidden a code for Bo");
    await tapTwice(friend, "Ready");
    await see(friend, "row 1");
    await type(friend, "1122");
    await see(friend, "row 2");
    await friend.goto(host.url + first);
    await see(friend, "opened that link before");
    await expectNoSecret(friend, 6, "purple");
    await type(friend, "3344", "6666");
    await press(friend, "Next");
    await hide(friend, "5555");
    await step(friend, "Send Ann the link");

    await page.goto(keypeg.url + (await linkFrom(friend)));
    await step(page, "Bo has hidden a code for Ann", "their-rows");
    await expect(page.locator(".their-rows .keys")).toHaveCount(3);
    await expectNoSecret(page, 5, "orange");
    await tapTwice(page, "Ready");
    await see(page, "row 1");
    await type(page, "5555");
    await press(page, "Next");
    await step(page, "Ann wins");
    await friend.goto(host.url + (await linkFrom(page)));
    await step(friend, "Ann wins", "link-over");
  } finally {
    await profile.close();
    if (host !== keypeg) await host.stop("SIGKILL");
  }
});
