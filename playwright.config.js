import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The system's Chromium if there is one, and else Playwright's own.
const executablePath = execSync("command -v chromium || true").toString().trim() || undefined;

export default defineConfig({
  testDir: "tests/web",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "server", testIgnore: /site|browsers/ },
    // How the page takes taps and drags, and what it says, does not depend on its host.
    {
      name: "site",
      testIgnore: /browsers|coach|editing|family|play|presses/,
      grepInvert: /@server/,
    },
    { name: "browsers", testMatch: /browsers/ },
  ],
  use: { launchOptions: { executablePath } },
});
