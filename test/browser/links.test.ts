import { expect, test } from "vitest";
import { button, expectAccessible, newPhone, open, origin, savedGame, visit } from "./support.ts";

const table = "/doudizhu?seed=a.&edition=1";

test("what chats do to a link does not change its game", async () => {
  const page = await (await newPhone()).newPage();
  for (const [mangled, own] of [
    [`${table}&bot=easy.`, `${table}&bot=easy`],
    [`${table}&bot=easy。快来玩`, `${table}&bot=easy`],
    [`${table}&amp;bombs=8&amp;amp;bot=easy)`, `${table}&bombs=8&bot=easy`],
    [`${table}&#38;bombs=8`, `${table}&bombs=8&bot=expert`],
    [`${table.replace("?", "%3F")}&bombs=8`, `${table}&bombs=8&bot=expert`],
    [`${table.replace("?", "？")}＆bombs＝8`, `${table}&bombs=8&bot=expert`],
    [
      `/doudizhu${encodeURIComponent("?seed=%E6%95%B0&edition=1&bombs=8")}`,
      "/doudizhu?seed=%E6%95%B0&edition=1&bombs=8&bot=expert",
    ],
    [`${table}%26bombs%3D8&amp;lang=zh。`, `${table}&bombs=8&bot=expert&lang=zh`],
    [`${table}.`, `${table}&bot=expert`],
    [`${table}?from=singlemessage&isappinstalled=0&fbclid=x#wechat_redirect`, `${table}&bot=expert`],
  ]) {
    await visit(page, mangled);
    expect([mangled, page.url()]).toEqual([mangled, origin + own]);
  }
});

test.each([
  ["banana%26edition%3D1%26length%3D3", "banana", "banana&edition=1&length=3", "banana&edition=1&length=3"],
  ["%25E6%2595%25B0&edition=1", "数", "%E6%95%B0&edition=1", "%E6%95%B0"],
])("seed=%s offers both readings, and asks once", async (damaged, seed, mended, literal) => {
  const page = await open(`/bulls?seed=${damaged}`);
  await expectAccessible(page);
  await page.getByRole("link", { name: `Seed “${seed}”` }).click();
  await page.locator(".keypad").waitFor();
  expect(page.url()).toBe(`${origin}/bulls?seed=${mended}`);
  await page.goBack();
  await button(page, `Seed “${literal}”`).click();
  await page.locator(".keypad").waitFor();
  await page.reload();
  expect(await page.locator(".heading p").textContent()).toBe(literal.toLowerCase());
});

test("Back from an archive day finds its game and month", async () => {
  const page = await open("/archive");
  await button(page, "Bulls and Cows").click();
  await button(page, "Earlier month").click();
  const month = await page.locator(".month-nav h3").textContent();
  await page.locator(".days a").first().click();
  await page.locator(".keypad").waitFor();
  await page.goBack();
  expect(await page.locator(".month-nav h3").textContent()).toBe(month);
  expect(await button(page, "Bulls and Cows").getAttribute("aria-pressed")).toBe("true");
});

test("a sentence that runs into a path does not change its screen", async () => {
  const page = await open("/。快来玩");
  await page.getByRole("heading", { name: /^Today/ }).waitFor();
  await visit(page, "/bulls/daily).");
  expect(page.url()).toContain("/bulls?seed=daily-");
});

test("the dots at the end of a grid are its own", async () => {
  const grid = "009000003000710020020803900008200150001000400076004800002508090040027000700000200";
  const page = await open(`/sudoku?givens=${grid.slice(0, -2)}..&utm_source=chat`);
  expect(page.url()).toContain(`givens=${grid}`);
});

test.each([
  ["/doudizhu?seed=a&jokers=4&utm_source=chat", "jokers=4"],
  ["/doudizhu?seed=a&bot=master", "bot=master"],
  ["/sudoku/print?seed=a&diagonals=true", "diagonals=true"],
])("%s names what is unknown, and opens without it only when asked", async (link, unknown) => {
  const page = await open(link);
  await page.getByText(`does not know “${unknown}”.`).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open without it" }).click();
  await page.waitForURL(/seed=a&edition=1/);
});

test("home lists every game that the player has begun, tells them apart, and removes one", async () => {
  const page = await open("/doudizhu?seed=bots&landlord=1");
  await expect.poll(async () => (await savedGame(page))?.moves.length).toBeGreaterThan(0);
  const blank = { ...(await savedGame(page)), format: 1, startedOn: "2026-12-25", changedAt: 99 };
  const saves = {
    "/doudizhu?seed=a&edition=1&bot=easy": { ...blank, moves: ["0:bid3"] },
    "/doudizhu?seed=a&edition=1&seat=1&bot=expert": { ...blank, moves: ["pass", "1:bid3"] },
    "/sudoku?seed=notes&edition=1": { ...blank, notes: { r1c1: "12" } },
  };
  for (let i = 0; i < 10; i++) saves[`/bulls?seed=${i}&edition=1`] = { ...blank, moves: ["0123"], changedAt: i };
  await page.evaluate((all) => {
    for (const [link, save] of Object.entries(all)) localStorage.setItem(`sameseed:game:${link}`, JSON.stringify(save));
  }, saves);
  await button(await visit(page, "/"), "Show more (3)").click();
  const links = () => page.locator(".unfinished a").evaluateAll((all) => all.map((a) => a.getAttribute("href")).sort());
  await expect.poll(links).toEqual(Object.keys(saves).sort());
  await page.getByText("a · Seat 2 · Opponents: Expert", { exact: true }).waitFor();
  await expectAccessible(page);
  await button(page, "Remove: Dou Dizhu · a · Opponents: Easy").click();
  await button(page, "Remove").click();
  await page.reload();
  await button(page, "Show more (2)").click();
  await expect.poll(links).toEqual(Object.keys(saves).slice(1).sort());
});

test.each([
  ["toReversed", "delete Array.prototype.toReversed"],
  [":has", "CSS.supports = (test) => !test.includes(':has')"],
])("a browser without %s gets a sentence, and not a blank page", async (_, script) => {
  const phone = await newPhone();
  await phone.addInitScript(script);
  const page = await visit(await phone.newPage(), "/doudizhu?seed=a");
  await page.waitForLoadState("networkidle");
  expect(await page.locator("body").innerText()).toMatch(
    /^Sameseed\s+This browser is too old.*\s+浏览器版本过旧[^\n]*$/,
  );
});
