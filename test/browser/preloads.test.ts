import { describe, expect, test } from "vitest";
import { api, newPhone, origin, savedGame, visit } from "./support.ts";

const ids = (await api.games()).games.map(({ id }) => id);
const { screens } = await (await fetch(`${origin}/preloads.json`)).json();

/** Opens a link on a network that gives the document, the files that it names, and with `api` the API, but no more. */
async function openWithNamedFiles(link, { api = false, ...options } = {}) {
  const page = await (await newPhone(options)).newPage();
  let html = "";
  await page.route("**", async (route) => {
    const { pathname } = new URL(route.request().url());
    if (route.request().isNavigationRequest()) {
      const response = await route.fetch();
      html = await response.text();
      if (!link.includes("#")) html = html.replace(/<template.*<\/template>/, "");
      return route.fulfill({ response });
    }
    return html.includes(`"${pathname}"`) || (api && pathname.startsWith("/v1/")) ? route.continue() : route.abort();
  });
  return visit(page, link);
}

/** The screen is the one that a whole network gives. An error screen has other words. */
async function expectWhole(page, link, options = {}) {
  const usual = await visit(await (await newPhone(options)).newPage(), link);
  const headings = (shown) => shown.locator("h1, h2").allTextContents();
  expect(await headings(page)).toEqual(await headings(usual));
  expect(await page.locator("main").getAttribute("class")).toBe(await usual.locator("main").getAttribute("class"));
  expect(await page.locator("main button").count()).toBe(await usual.locator("main button").count());
}

describe.each(["en", "zh-CN"])("in %s", (locale) => {
  test.each(ids)("%s can be played from its document and the files that it names", async (id) => {
    const page = await openWithNamedFiles(`/${id}?seed=灯笼`, { locale });
    expect(await page.locator(".toolbar").count()).toBe(1);
  });

  test.each(["/", "/archive", "/bulls?seed=fig&moves=0123"])("%s needs nothing more either", async (link) => {
    await expectWhole(await openWithNamedFiles(link, { locale }), link, { locale });
  });
});

test.each([
  "/sudoku",
  "/tilelink/?kinds=6&seed=a+b%2A&theme=dark",
  "/bulls?seed=fig&lang=zh",
  "/endgame?hands=5TTJJQQ-22",
  "/doudizhu?seed=fig&landlord=1&bot=easy",
])("so can %s", async (link) => {
  expect(await (await openWithNamedFiles(link)).locator(".toolbar").count()).toBe(1);
});

test.each(["Pacific/Pago_Pago", "Asia/Shanghai", "Pacific/Apia"])("so can the daily in %s", async (timezoneId) => {
  const page = await openWithNamedFiles("/sudoku/daily?level=easy", { timezoneId });
  expect(await page.locator(".toolbar").count()).toBe(1);
  expect(page.url()).toContain(`seed=daily-${new Date().toLocaleDateString("sv", { timeZone: timezoneId })}`);
});

test("the bots' opening in the document is the API's", async () => {
  const page = await openWithNamedFiles("/doudizhu?seed=fig&landlord=1");
  const { moves } = await api.doudizhu.play({ seed: "fig", landlord: 1, moves: [], bot: "expert" });
  await expect.poll(async () => (await savedGame(page))?.moves.slice(0, 2)).toEqual(moves);
});

test("every other screen, and a link with a fragment, needs only the API as well", async () => {
  const others = Object.keys(screens).filter((path) => path.split("/").length > 2);
  const listed =
    "bulls/set bulls/solver doudizhu/advice doudizhu/deal doudizhu/match sudoku/practice sudoku/print sudoku/school tilelink/run tilelink/shape";
  expect(others.toSorted()).toEqual(listed.split(" ").map((path) => `/${path}`));
  for (const link of [...others.map((path) => `${path}?seed=fig`), "/bulls?seed=fig#v1-"]) {
    await expectWhole(await openWithNamedFiles(link, { api: true }), link);
  }
});

test("a seed that the server drew is used once", async () => {
  const page = await visit(await (await newPhone()).newPage(), "/bulls");
  const first = page.url();
  await page.evaluate(() =>
    document.body.appendChild(Object.assign(document.createElement("a"), { href: "/bulls" })).click(),
  );
  await page.waitForURL((url) => url.searchParams.has("seed") && url.href !== first);
  expect(first).toContain("seed=");
});

test("the page works from a document that carries nothing", async () => {
  const page = await (await newPhone()).newPage();
  const plain = await (await fetch(`${origin}/offline.html`)).text();
  expect(plain).not.toMatch(/first-answers|preload/);
  await page.route("/doudizhu?*", (route) => route.fulfill({ contentType: "text/html", body: plain }));
  expect(await (await visit(page, "/doudizhu?seed=fig&landlord=1")).locator(".toolbar").count()).toBe(1);
});
