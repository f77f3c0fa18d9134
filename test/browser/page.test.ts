import { describe, expect, test } from "vitest";
import { firstLoadSize } from "../../scripts/first-load.ts";
import { api, button, expectAccessible, newPhone, open, origin } from "./support.ts";

const SIZE_BUDGET = 40_000;
const ids = (await api.games()).games.map(({ id }) => id);

describe.each(["en", "zh-CN"])("in %s", (locale) => {
  test.each(ids)("a link to %s can be played after 40 KB of HTML, CSS and JavaScript", async (id) => {
    const page = await (await newPhone({ locale })).newPage();
    const size = await firstLoadSize(page, `/${id}?seed=lantern`);
    expect(size).toBeGreaterThan(SIZE_BUDGET / 2);
    expect(size).toBeLessThanOrEqual(SIZE_BUDGET);
  });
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
  await button(page, "New game").click();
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
  const [, script] = (await (await fetch(origin)).text()).match(/<script[^>]*src="([^"]+)"/);
  expect(await headersOf(script)).toEqual([200, policy, "public, max-age=31536000, immutable"]);
  expect(await headersOf("/docs")).toEqual([200, expect.stringMatching(/^[^,]*unsafe-inline[^,]*$/), "no-cache"]);
});

test("Chromium finds the manifest installable", async () => {
  const page = await open("/");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Playwright's contexts are private windows, in which nothing installs.
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  const { icons } = JSON.parse((await devtools.send("Page.getAppManifest")).data);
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
