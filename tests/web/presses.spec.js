// Nothing happens that was not meant: double taps, held keys, and controls that stay put.
import {
  PHONE,
  expect,
  hole,
  named,
  open,
  press,
  see,
  settled,
  test,
  type,
  visit,
  wait,
} from "./keypeg.js";

test.use(PHONE);
const GAPS_MS = [0, 120, 300, 550];

/** Two taps on one spot, with the first one's work done in between. */
async function doubleTap(page, control, gap = 300) {
  await wait(page);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await settled(page);
  await wait(page, gap);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 2);
  await settled(page);
}

for (const [screen, ...before] of [
  [""],
  ["", "More"],
  ["games"],
  ["games", "Configure"],
  ["solver"],
  ["solver", "More"],
  ["hp41"],
  ["practice"],
  ["demo"],
  ["game/1"],
  ["review/1"],
]) {
  test(`a double tap on any button of #/${screen} ${before} is one press, or two of the same`, async ({
    page,
    keypeg,
  }) => {
    await keypeg.playInTerminal(page, ["--secret", "6216"], "1111\n6216\n");
    await page.addInitScript(() => (navigator.share = async () => {}));
    const buttons = page
      .locator(before.length ? "dialog button" : "main button:not([inert] *)")
      .filter({ visible: true });
    async function arrive() {
      await page.evaluate((hash) => {
        document.querySelector("main").replaceChildren();
        history.replaceState(null, "", hash);
        dispatchEvent(new Event("hashchange"));
      }, `#/${screen}`);
      await expect(page.getByRole("heading").first()).toBeAttached();
      await settled(page);
      await press(page, ...before);
      await expect(buttons.first()).toBeVisible();
    }
    await page.goto(`${keypeg.url}#/stats`);
    await see(page, "Statistics");
    // This hears only the clicks that the page has let through.
    await page.evaluate(() =>
      document.addEventListener(
        "click",
        ({ target, isTrusted }) =>
          isTrusted && window.heard?.push(target.closest("button") ?? target),
        true,
      ),
    );
    await arrive();
    for (let index = 0; index < (await buttons.count()); index++) {
      const repeats = await buttons
        .nth(index)
        .evaluate((button) => ((window.heard = []), Boolean(button.closest("[data-repeats]"))));
      const name = await buttons.nth(index).textContent();
      await doubleTap(page, buttons.nth(index), GAPS_MS[(index + screen.length) % GAPS_MS.length]);
      expect(
        await page.evaluate(() => [window.heard.length, new Set(window.heard).size]),
        name,
      ).toEqual([repeats ? 2 : 1, 1]);
      if (!repeats) await arrive();
    }
  });
}

test("the guard and the result are read, however Done or Enter is doubled", async ({
  page,
  keypeg,
}) => {
  await open(page, keypeg.link("3632"));
  await press(page, "Settings");
  await page.getByLabel("Warn before").check();
  await press(page, "Close");
  await type(page, "1111");
  for (const [index, gap] of [...GAPS_MS, 1000].entries()) {
    await page.keyboard.type(`123${index + 1}`);
    await doubleTap(page, named(page, "Done"), gap);
    await see(page, "Choose Done again");
    await see(page, "row 2 of 10");
    for (let peg = 0; peg < 4; peg++) await page.keyboard.press("Backspace");
  }
  await page.keyboard.type("1666");
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("Enter");
    await settled(page);
    await wait(page);
  }
  await page.keyboard.up("Enter");
  await see(page, "row 2 of 10");
  for (let peg = 0; peg < 4; peg++) await page.keyboard.press("Backspace");
  await page.keyboard.type("3632");
  await doubleTap(page, named(page, "Done"), 5000);
  await type(page, "", "1");
  await expect(page.locator(".message")).toContainText("You win!You broke the code in 2 guesses.");
});

for (const viewport of [PHONE.viewport, { width: 1200, height: 780 }])
  test(`no control moves between a game's states, ${viewport.width} wide`, async ({
    page,
    keypeg,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, keypeg.link("3632"));
    const places = () =>
      page
        .locator("button:not(.hole, .dock button, .pager button), nav a, .dock-slot")
        .evaluateAll((all) =>
          all.map((control) =>
            [
              control.dataset.command,
              ...Object.values(control.getBoundingClientRect().toJSON()),
            ].join(),
          ),
        );
    const first = await places();
    for (const [keys, text] of [
      ["11\n", "unfinished"],
      ["22\n", "row 2"],
      ["!", "The secret holds"],
      ["h", "Hint 1"],
      ["/45", "Cross out a colour"],
      ["//3 ", "Hint 1"],
      ["632\n", "You win"],
    ]) {
      if (keys === "632\n") await page.locator(".lid").click({ button: "right" });
      await page.keyboard.type(keys);
      await see(page, text);
      expect(await places(), keys).toEqual(first);
    }
  });

test("whatever leaves a game asks first, and keys stay in the dialog", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1122");
  await see(page, "row 2");
  await visit(page, "Games");
  for (const names of [
    ["New game"],
    ["Today's code"],
    ["Easy"],
    ["Start 1.6"],
    ["Start ILK"],
    ["Configure", "Play"],
  ]) {
    await press(page, ...names);
    await expect(page.getByRole("dialog", { name: "Leave this game" })).toBeVisible();
    await press(page, "Cancel");
  }
  await page.goto(keypeg.link("1111"));
  await expect(page.getByRole("dialog", { name: "Leave this game" })).toBeVisible();
  await press(page, "Cancel");
  await see(page, "row 2");

  await press(page, "Rules");
  await page.keyboard.type("12");
  await type(page, "", "");
  await see(page, "This row is unfinished. Fill the 4 empty holes");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.keyboard.press("x");
  await expect(page.getByRole("dialog")).toBeVisible();
  await type(page, "");
  await see(page, "You gave up");
});

test("a double tap adds no false row in the solver, and no game twice in History", async ({
  page,
  keypeg,
}) => {
  await page.goto(`${keypeg.url}#/solver`);
  await doubleTap(page, named(page, "Use it"));
  await doubleTap(page, named(page, "0 black"));
  await doubleTap(page, named(page, "0 white"), 5000);
  await see(page, "81 codes fit");
  await expect(hole(page, 1)).toHaveAccessibleName("Row 2, hole 1: empty");

  for (let game = 0; game < 34; game++) keypeg.run(["--save", "--secret", "1234"], "1234\n");
  await keypeg.playInTerminal(page, ["--secret", "1234"], "1234\n");
  await page.goto(`${keypeg.url}#/history`);
  await named(page, "Older games").evaluate((older) => [older.click(), older.click()]);
  await settled(page);
  await expect(page.locator(".games li")).toHaveCount(35);
});
