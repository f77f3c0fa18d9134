import { describe, expect, test } from "vitest";
import { firstLoadSize } from "../../scripts/first-load.ts";
import { api, button, expectAccessible, fromMenu, intercept, newPhone, open, origin, visit } from "./support.ts";

const SIZE_BUDGET = 50_000;
const ids = (await api.games()).games.map(({ id }) => id);

describe.each(["en", "zh-CN"])("in %s", (locale) => {
  test.each(ids)("a link to %s can be played after 50 KB of HTML, CSS and JavaScript", async (id) => {
    const page = await (await newPhone({ locale })).newPage();
    const size = await firstLoadSize(page, `/${id}?seed=lantern`);
    expect(size).toBeGreaterThan(SIZE_BUDGET / 2);
    expect(size).toBeLessThanOrEqual(SIZE_BUDGET);
  });
});

test.each([
  ["en", "Start again", "重新开始"],
  ["zh-CN", "重新开始", "Start again"],
])("a reader of %s fetches no other language's locale", async (locale, own, other) => {
  const page = await (await newPhone({ locale })).newPage();
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await visit(page, "/doudizhu?seed=lantern");
  const code = (await Promise.all(scripts)).join();
  expect([code.includes(own), code.includes(other)]).toEqual([true, false]);
});

test("a language that cannot be fetched says so, and the page keeps its own", async () => {
  const page = await open("/bulls?seed=lantern");
  await button(page, "Menu").click();
  await button(page, "中文").waitFor();
  await intercept(page, "**/assets/*", (route) => route.abort());
  await button(page, "中文").click();
  await page.getByRole("dialog", { name: "No connection" }).waitFor();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await button(page, "菜单").waitFor();
});

test("with no locale at all, the page still offers a reload", async () => {
  const page = await (await newPhone()).newPage();
  await page.route("**/assets/*.js", async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes("Start again") ? route.abort() : route.fulfill({ response }));
  });
  await visit(page, "/bulls?seed=lantern");
  await page.unrouteAll();
  await button(page, "No connection. Try again").click();
  await button(page, "Menu").waitFor();
});

test.each(["/", "/archive", ...ids.map((id) => `/${id}?seed=lantern`)])(
  "nothing shifts while %s loads",
  async (link) => {
    const page = await open(link);
    await page.waitForLoadState("networkidle");
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
  },
);

test.each(ids)("the new-game form of %s is accessible, and starts a game", async (id) => {
  const page = await open(`/${id}?seed=lantern`);
  await fromMenu(page, "New game");
  await page.getByLabel("Seed", { exact: true }).fill("candle");
  await expectAccessible(page);
  await button(page, "Start").click();
  await page.waitForURL(`/${id}?seed=candle&edition=1*`);
});

test("an unknown address gets an accessible page", async () => {
  const page = await open("/chess");
  await page.getByText("no page at this address").waitFor();
  await expectAccessible(page);
});

test("static files have the security and cache headers that the Worker would give them", async () => {
  const headersOf = async (path) => {
    const { status, headers } = await fetch(origin + path, { redirect: "manual" });
    return [status, headers.get("content-security-policy"), headers.get("cache-control")];
  };
  const [, policy] = await headersOf("/bulls");
  expect(policy).not.toContain("unsafe");
  expect(await headersOf("/")).toEqual([200, policy, "no-cache"]);
  expect(await headersOf("/service-worker.js")).toEqual([200, policy, "no-cache"]);
  const [, script] = (await (await fetch(origin)).text()).match(/<script type="module"[^>]*src="([^"]+)"/);
  expect(await headersOf(script)).toEqual([200, policy, "public, max-age=31536000, immutable"]);
  expect(await headersOf("/docs")).toEqual([200, expect.stringMatching(/^[^,]*unsafe-inline[^,]*$/), "no-cache"]);
});

test("Chromium finds the manifest installable", async () => {
  const page = await open("/");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Playwright's contexts are private windows, in which nothing installs.
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  // The headless shell finds no fault with any manifest, so what a browser asks for is checked here too.
  const { icons, ...manifest } = JSON.parse((await devtools.send("Page.getAppManifest")).data);
  expect(manifest).toMatchObject({ name: "Sameseed", start_url: "/", display: "standalone" });
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const header = new DataView(await (await fetch(origin + src)).arrayBuffer());
    expect(`${header.getUint32(16)}x${header.getUint32(20)}`).toBe(sizes);
  }
});

test("the API reference tries a route for real", async () => {
  const page = await (await newPhone({ viewport: { width: 1280, height: 800 } })).newPage();
  await page.goto("/docs");
  await page.getByText("Verify moves in Bulls and Cows").click();
  const [response] = await Promise.all([page.waitForResponse("**/v1/bulls/play?*"), button(page, "Execute").click()]);
  expect([response.url().startsWith(`${origin}/v1/`), (await response.json()).moves]).toEqual([true, ["0123", "4567"]]);
  await page.locator(".live-responses-table").getByText("guessesLeft").waitFor();
});

test("a key that follows Escape at once reaches the board", async () => {
  const page = await open("/bulls?seed=plum");
  await button(page, "Menu").click();
  await page.getByRole("dialog").waitFor();
  // This runs after the dialog has closed, and before the page hears `close`.
  await page.evaluate(() =>
    addEventListener("close", () => dispatchEvent(new KeyboardEvent("keydown", { key: "7" })), true),
  );
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => localStorage["sameseed:draft:bulls"])).toContain('"7"');
});
