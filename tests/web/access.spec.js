// Every screen in every theme. With SCREENSHOTS set to a folder, it also takes their pictures.
import AxeBuilder from "@axe-core/playwright";
import { expect, open, paste, press, see, test, type, visit } from "./keypeg.js";

const SIZES = { desktop: { width: 1200, height: 780 }, phone: { width: 360, height: 640 } };

// Contrast depends on the theme and the rest on the size, so not every pair is needed.
const THEMES = { light: ["phone"], dark: ["desktop"], workbench: ["phone"] };

for (const [theme, sizes] of Object.entries(THEMES)) {
  for (const size of process.env.SCREENSHOTS ? Object.keys(SIZES) : sizes) {
    test(`${theme} on a ${size} has no violation @server`, async ({ page, keypeg }) => {
      await page.setViewportSize(SIZES[size]);
      await page.emulateMedia({
        reducedMotion: "reduce",
        colorScheme: theme === "dark" ? "dark" : "light",
      });
      async function check(screen) {
        if (process.env.SCREENSHOTS)
          await page.screenshot({
            path: `${process.env.SCREENSHOTS}/${theme}-${size}-${screen}.png`,
          });
        // The page has no frames, so axe needs no second window to gather its results in.
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            screen,
          )
          .toEqual([]);
        expect
          .soft(
            await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
            screen,
          )
          .toBe(true);
      }
      async function dialog(...names) {
        await press(page, ...names);
        await expect(page.getByRole("dialog")).toBeVisible();
        if (names[0] === "Settings" && theme === "workbench")
          await page.getByLabel("Theme").selectOption(theme);
        await check(names.at(-1));
        await page.keyboard.press("Escape");
        await expect(page.locator("dialog")).toHaveCount(0);
      }

      for (const guesses of ["1123\n2344\n6216\n", "1111\n2222\n6666\n6216\n", "1122\n6216\n"]) {
        await keypeg.playInTerminal(page, ["--secret", "6216"], guesses);
      }
      await open(page, keypeg.link("4134"));
      for (const names of [["Settings"], ["Rules"], ["More"], ["More", "Share"]])
        await dialog(...names);
      await check("start");
      await type(page, "4535", "1555", "1631");
      await page.keyboard.type("41 /5");
      await see(page, "Cross out a colour");
      await check("pencil");
      await page.keyboard.type("//");
      await type(page, "34");
      await see(page, "You broke the code");
      await check("won");
      await press(page, "Review", "Show the best guess");
      await check("review");
      for (const [link, text] of [
        ["Stats", "Played 1"],
        ["History", "won in 4"],
      ]) {
        await visit(page, link);
        await see(page, text);
        await check(link);
      }
      await visit(page, /won in 4/);
      await see(page, "Move 4 of 4");
      await check("replay");
      await visit(page, "Solver");
      await dialog("Board");
      await paste(page, "1122=1-0\n1344=0-1\n3526=2-1\n1462=1-1\n3662=3-0");
      await see(page, "No code fits");
      await check("repairs");
      await visit(page, "Games");
      await see(page, "The originals");
      await check("games");
      await dialog("Configure");
      for (const [screen, text] of [
        ["today", "New ones come"],
        ["ladder", "Ruling out"],
        ["riddles", "Its code"],
        ["new-match", "Player 1"],
      ]) {
        await page.goto(`${keypeg.url}#/${screen}`);
        await see(page, text);
        await check(screen);
      }
      await press(page, "Start", "red (1)", "red (1)", "red (1)", "red (1)");
      await check("first-code");
      await press(page, "Hide it", "Ready", "More", "Abort", "Yes", "Next");
      await see(page, "Game 2 of 2");
      await check("scoreboard");
      await visit(page, "Games");
      await visit(page, "Practice");
      await see(page, "Can you do better?");
      await check("practice");
      await visit(page, "Games");
      await visit(page, "Switch it on");
      await see(page, "Program 3");
      await check("hp41");
      // The Amiga's screens have one theme.
      if (theme !== "workbench") return;
      await visit(page, "Games");
      await press(page, "Start 1.6", "Yes");
      await see(page, "Quit");
      await check("amiga");
      await page.goto(`${keypeg.url}#/demo`);
      await see(page, "Demo 1");
      await check("demo");
    });
  }
}
