// Editing a row by touch.
import { PHONE, expect, hole, open, press, see, swatch, test, type, wait } from "./keypeg.js";

test.use(PHONE);

async function centre(control, right = 0, down = 0) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2 + right, y: y + height / 2 + down };
}

async function slide(page, from, to, rest = 0) {
  const protocol = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await wait(page, rest);
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
  await touch("touchEnd");
}

/** The row in hand, with a dot for an empty hole. */
const holds = (page, pegs) =>
  expect
    .poll(() =>
      page
        .locator("[data-hole]")
        .evaluateAll((holes) =>
          holes.map((hole) => hole.firstChild?.dataset.symbol ?? ".").join(""),
        ),
    )
    .toBe(pegs);

test("taps and drags do what they look like", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await type(page, "1256");
  await see(page, "row 2");
  await slide(
    page,
    await centre(page.locator('.row [data-color="4"]')),
    await centre(hole(page, 2)),
  );
  await holds(page, ".5..");
  await slide(page, await centre(swatch(page, 3)), await centre(hole(page, 1)));
  await holds(page, "35..");
  // The cursor has come to this peg by itself.
  await hole(page, 2).tap();
  await slide(page, await centre(hole(page, 1)), await centre(hole(page, 3), 24));
  await holds(page, ".53.");
  await press(page, "More", "Fill row");
  await holds(page, "3533");
  await hole(page, 1).tap();
  await hole(page, 1).tap();
  await holds(page, ".533");
  await slide(page, await centre(hole(page, 2)), await centre(hole(page, 2), 0, -150));
  await holds(page, "..33");
  await slide(page, await centre(swatch(page, 4)), await centre(swatch(page, 4), 8));
  await holds(page, ".433");
  await hole(page, 1).tap();
  await slide(page, await centre(swatch(page, 6), -10), await centre(swatch(page, 6), 10));
  await holds(page, "6433");
});

test("the pencil leaves the cursor alone", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await swatch(page, 1).tap();
  await press(page, "Cross");
  await hole(page, 4).tap();
  await swatch(page, 5).tap();
  await expect(hole(page, 4)).toHaveAccessibleName(/crossed out: orange/);
  await press(page, "Cross");
  await swatch(page, 2).tap();
  await holds(page, "12..");
});

test("on 12×12 the row in hand stays in view and large, and hidden rows are counted", async ({
  page,
  keypeg,
}) => {
  await keypeg.playInTerminal(
    page,
    ["--pegs=12", "--colors=12", "--rows=99", "--seed=1"],
    `${"1 ".repeat(12)}\n`.repeat(30),
  );
  await open(page, keypeg.url);
  await expect(page.locator(".earlier")).toHaveText(/^2\d earlier rows/);
  const earlier = page.locator('.row [data-color="0"]');
  await slide(page, await centre(earlier.nth(27 * 12)), await centre(hole(page, 1)), 400);
  await holds(page, "1...........");
  await slide(page, await centre(hole(page, 1)), await centre(hole(page, 1), 0, 80));
  await holds(page, "1...........");
  await page.reload();
  await slide(
    page,
    await centre(earlier.nth(26 * 12 + 5)),
    await centre(earlier.nth(26 * 12 + 5), 0, -90),
  );
  await expect(page.locator(".later")).toBeVisible();
  await page.locator(".rows").evaluate((rows) => (rows.scrollTop = 0));
  await expect(page.locator(".later")).toHaveText(/^2\d later rows/);
  for (const place of [1, 12]) {
    await expect(hole(page, place)).toBeInViewport({ ratio: 1 });
    expect((await hole(page, place).boundingBox()).width).toBeGreaterThanOrEqual(44);
  }
  await press(page, "More", "Fill row", "Done");
  await see(page, "row 32");
  await expect(page.locator(".row").nth(30)).toBeInViewport({ ratio: 0.95 });
});

test("sentences show pegs, and tell a phone of no key", async ({ page, keypeg }) => {
  await open(page, keypeg.link("3632"));
  await press(page, "Hint");
  await see(page, "Hint 1");
  await press(page, "Hint");
  await see(page, "Try 1123");
  await expect(page.locator(".main-text .peg")).toHaveCount(4 + 3);
  await type(page, "1123");
  await page.keyboard.type("4455");
  await see(page, "Choose Done to score this row.");
});
