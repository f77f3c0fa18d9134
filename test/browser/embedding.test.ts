import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { api, button, expectAccessible, fromMenu, newPhone, open, origin } from "./support.ts";

const RECIPE = readFileSync("docs/recipes.md", "utf8")
  .match(/^```html\n(.*?)^```/ms)[1]
  .replace("http://localhost:8787", origin);

/** It is already the 26th in Shanghai. */
const NOW = new Date("2026-12-25T20:00Z");
const seed = "daily-2026-12-26";
const [secret] = (await api.bulls.solution({ seed })).moves;
const wrong = secret.slice(1) + secret[0];

/**
 * A page of another origin, which keeps every message that it hears in `heard`. The frame's storage is blocked, as a
 * private window blocks it for another site. With `host: "127.0.0.1"` only the port differs, and so it is not.
 */
async function openBlog(html, { host = "localhost", isWebKit = false, ...options } = {}) {
  const head = `<meta charset="utf-8"><script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;
  const blog = createServer((_, response) => response.setHeader("content-type", "text/html").end(head + html));
  await once(blog.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => blog.close().closeAllConnections());
  const otherOrigin = `http://${host}:${blog.address().port}`;
  const phone = await newPhone({ timezoneId: "Asia/Shanghai", otherOrigin, ...options });
  await phone.clock.setFixedTime(NOW);
  if (isWebKit)
    await phone.addInitScript('Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })');
  if (host === "localhost") {
    await phone.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      };
      if (window !== top) Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
    });
  }
  const page = await phone.newPage();
  await page.goto(otherOrigin);
  const frame = page.frameLocator("iframe");
  await frame.locator("h1").waitFor();
  return { page, frame, heard: () => page.evaluate(() => window.heard) };
}

async function guess({ page, frame }, digits) {
  await button(frame, digits[0]).click();
  await page.keyboard.type(`${digits.slice(1)}\n`);
}

test("the blog's recipe plays the visitor's daily to its end, and hears how it went", async () => {
  const blog = await openBlog(RECIPE, {
    locale: "zh-CN",
    colorScheme: "dark",
  });
  const { page, frame, heard } = blog;
  expect(await frame.locator("h1").textContent()).toBe("Bulls and Cows");
  expect(await frame.locator("html").getAttribute("data-theme")).toBe("light");
  expect(await frame.locator('a[href="/"]').count()).toBe(0);
  await page.waitForTimeout(1200);
  expect(await frame.getByRole("timer").textContent()).toBe("0:00");

  await guess(blog, wrong);
  const warning = frame.getByText("This browser is not saving your game");
  await warning.waitFor({ state: "attached" });
  await expect.poll(() => frame.getByRole("log").textContent()).toContain("0 bulls, 4 cows");
  await guess(blog, secret);
  await page.getByText("You won in 2 guesses.").waitFor();
  const result = { link: `/bulls?seed=${seed}&edition=1`, status: "won", moves: [wrong, secret], hints: 0 };
  expect(await heard()).toEqual([{ source: "sameseed", type: "finished", ...result, seconds: expect.any(Number) }]);
  await warning.waitFor({ state: "hidden" });
});

test("a sandboxed frame, which has no storage, plays on and starts a new game in place", async () => {
  const blog = await openBlog(RECIPE.replace("<iframe", '<iframe sandbox="allow-scripts"'), {
    serviceWorkers: "allow",
  });
  const { page, frame } = blog;
  const visits = await page.evaluate(() => history.length);
  await guess(blog, secret);
  await page.getByText("You won in 1").waitFor();
  await frame.locator('.result a[href^="/bulls"]').click();
  await frame.locator("#outcome").waitFor({ state: "detached" });
  expect(await page.evaluate(() => history.length)).toBe(visits);
});

test("a second visit comes through the service worker, with the new day's puzzle", async () => {
  const blog = await openBlog(`<h1 style="height:150vh">A long post</h1>${RECIPE}`, {
    host: "127.0.0.1",
    serviceWorkers: "allow",
  });
  const { page, frame } = blog;
  const controller = () => frame.locator("html").evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(controller, { timeout: 60_000 }).toBe("activated");
  await page.clock.setFixedTime(new Date("2026-12-26T20:00Z"));
  const [response] = await Promise.all([page.waitForResponse(/\/bulls\/daily/), page.reload()]);
  expect(response.fromServiceWorker()).toBe(true);
  await guess(blog, (await api.bulls.solution({ seed: "daily-2026-12-27" })).moves[0]);
  await page.getByText("You won in 1").waitFor();

  // The next visit shows the result, but neither tells it again nor pulls the reader down to it.
  await page.goto(`${page.url()}again`);
  await frame.locator("#outcome").waitFor();
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => [window.heard.length, scrollY])).toEqual([0, 0]);
});

test("the menu's snippet shows each day's puzzle with the same options and language", async () => {
  const page = await open("/bulls?seed=fig&length=5", { locale: "zh-CN" });
  await fromMenu(page, "嵌入到你的网站");
  const code = page.locator("code");
  expect(await code.textContent()).toContain("/bulls?seed=fig&amp;edition=1&amp;length=5&amp;embed=true");
  await button(page, "每天一道新题").click();
  const snippet = await code.textContent();
  await expectAccessible(page);
  const blog = await openBlog(snippet);
  expect(await blog.frame.locator("h1").textContent()).toBe("几A几B");
  await guess(blog, (await api.bulls.solution({ seed, length: 5 })).moves[0]);
  await expect.poll(blog.heard).toMatchObject([{ link: `/bulls?seed=${seed}&edition=1&length=5`, status: "won" }]);
});

test("a link's language and theme outlast a reload, are not stored, and give way to the menu", async () => {
  const page = await open("/bulls/daily?lang=zh&theme=dark");
  const look = () => page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]);
  expect(page.url()).toMatch(/\/bulls\?seed=daily-[\d-]+&edition=1&lang=zh&theme=dark$/);
  await page.reload();
  await expect.poll(look).toEqual(["zh-Hans", "dark"]);
  expect(
    await page.evaluate(() => ["language", "theme"].map((key) => localStorage[`sameseed:${key}`] ?? null)),
  ).toEqual([null, null]);
  await fromMenu(page, "English");
  await page.reload();
  await button(page, "Menu").waitFor();
  expect(await look()).toEqual(["en", "dark"]);
});

test("in Safari's engine a frame says that it forgets, and a tab of its own keeps the game and the streak", async () => {
  const blog = await openBlog(RECIPE, { isWebKit: true });
  await blog.frame.getByText("forgets games").waitFor();
  await guess(blog, wrong);
  await guess(blog, secret);
  const offer = blog.frame.locator(".result").getByRole("link", { name: "Keep this one in its own tab" });
  await expect.poll(() => offer.getAttribute("href")).toContain("#v1-");
  // Pasted into a browser, as a link from someone else would be, it brings nothing.
  const stranger = await open(await offer.getAttribute("href"));
  await stranger.locator(".keypad").waitFor();
  expect(await stranger.locator("li.scored").count()).toBe(0);
  const [tab] = await Promise.all([blog.page.context().waitForEvent("page"), offer.click()]);
  await tab.getByText("A personal best").waitFor();
  expect([await tab.locator("li.scored").count(), new URL(tab.url()).hash]).toEqual([2, ""]);
  await tab.getByLabel("Sameseed home").click();
  await tab.getByRole("link", { name: "1-day streak" }).waitFor();
  await tab.getByText("Safari clears your streak").waitFor();
});

test("a frame's run keeps the seed that it drew when it starts again", async () => {
  const { frame } = await openBlog(`<iframe src="${origin}/tilelink/run?embed=true" width="360" height="600">`);
  const seedOf = async () => {
    await button(frame, "Menu").click();
    return (await frame.getByRole("dialog").textContent()).match(/[a-z]+-[a-z]+-[a-z-]+/)[0];
  };
  await button(frame, "Hint").click();
  const first = await seedOf();
  await button(frame, "Start from the beginning").click();
  await button(frame, "Start from the beginning").click();
  await frame.getByRole("dialog").waitFor({ state: "hidden" });
  await frame.locator(".loading").waitFor({ state: "detached" });
  expect(await seedOf()).toBe(first);
});
