// Runs the API suite of tests/keypeg against the site. A bridge takes its requests over HTTP and
// hands them to the page's transport. Each first part of a path has a browser profile of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "./keypeg.js";

test("the API suite passes on the site", async ({ browser, keypeg }) => {
  test.setTimeout(900_000);
  const pages = new Map();
  async function answer(request) {
    const [, profile, target] = /^\/(\w+)(?:\/api\/v1\/(.*))?/.exec(request.url);
    if (target === undefined) {
      // A restart. The page has no script of its own, which would make requests too.
      if (!pages.has(profile))
        pages.set(profile, await browser.newPage({ serviceWorkers: "block" }));
      await pages
        .get(profile)
        .route("**/main.js", (route) =>
          route.fulfill({ contentType: "text/javascript", body: "" }),
        );
      await pages.get(profile).goto(keypeg.url);
      return { status: 200, body: {} };
    }
    return pages.get(profile).evaluate(
      async (parts) => {
        const { send } = await import(
          document.querySelector("script[type=module]").src.replace("main", "transport")
        );
        const { status, body } = await send(...parts, { keepsParts: false });
        return { status, body };
      },
      [request.method, target, await text(request)],
    );
  }
  const bridge = createServer(async (request, response) => {
    const { status, body } = await answer(request);
    const json = JSON.stringify(body);
    response.writeHead(status, { "content-length": Buffer.byteLength(json) }).end(json);
  });
  await once(bridge.listen(0, "127.0.0.1"), "listening");
  const env = { ...process.env, KEYPEG_SITE_BRIDGE: bridge.address().port };
  const suite = spawn("cargo", "test --workspace --test keypeg -- api:: fairness::".split(" "), {
    env,
  });
  const [output, errors, [status]] = await Promise.all([
    text(suite.stdout),
    text(suite.stderr),
    once(suite, "exit"),
  ]);
  bridge.close();
  await Promise.all([...pages.values()].map((page) => page.close()));
  expect(status, output + errors).toBe(0);
  expect(pages.size).toBeGreaterThan(10);
});
