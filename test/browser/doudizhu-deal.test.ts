import { expect, test } from "vitest";
import { api, button, expectAccessible, fromMenu, giveUp, intercept, open, origin } from "./support.ts";

const handsOn = (page) => page.locator(".deal .fan").evaluateAll((fans) => fans.map((fan) => fan.children.length));
const raised = (page) => page.locator(".deal .marked").count();
const inBombs = ({ hands, bombs }) =>
  4 * bombs.flat().length + (hands.some((hand) => hand.includes("B") && hand.includes("R")) ? 2 : 0);

test("the dealer's view opens every card, shows the bombs, and keeps its link as they are changed", async () => {
  const page = await open("/doudizhu/deal?seed=banana&bombs=4&utm_source=chat");
  const deal = await api.doudizhu.deal({ seed: "banana", bombs: 4 });
  expect(page.url()).toBe(origin + deal.link);
  expect(await handsOn(page)).toEqual([17, 17, 17, 3]);
  expect(await raised(page)).toBe(inBombs(deal));
  await page.getByText("Bomb ranks: 10, 7").waitFor();
  expect(deal.kitty.map(([rank]) => rank)).toEqual(["3", "5", "A"]);
  await page.getByRole("img", { name: /^Ace of \w+, 5 of \w+, 3 of \w+$/ }).waitFor();
  await expectAccessible(page);

  await page.getByLabel("Bombs dealt, at least").selectOption("12");
  const fuller = await api.doudizhu.deal({ seed: "banana", bombs: 12 });
  await page.waitForURL(origin + fuller.link);
  expect(await raised(page)).toBe(inBombs(fuller));

  await page.getByRole("link", { name: "Deal again" }).click();
  await page.waitForURL(/seed=(?!banana).*bombs=12/);
});

test("it draws a seed, and leads to the table with the same cards", async () => {
  const page = await open("/doudizhu/deal", { locale: "zh-CN" });
  const { hands } = await api.doudizhu.deal({ seed: new URL(page.url()).searchParams.get("seed") });
  await page.getByRole("link", { name: "打这副牌" }).click();
  const held = () => page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));
  await expect.poll(held).toEqual(hands[0].toReversed());
});

test("it keeps the table's seat, landlord and bots, and shares the table unless asked for the open hands", async () => {
  const table = "/doudizhu?seed=banana&edition=1&seat=2&landlord=2&bot=easy";
  const page = await open(table, { permissions: ["clipboard-read", "clipboard-write"] });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await giveUp(page);
  await fromMenu(page, "See all hands");
  expect(await page.getByRole("link", { name: "Play this deal" }).getAttribute("href")).toBe(table);
  expect(await page.getByRole("link", { name: "Play seat 2" }).getAttribute("href")).toBe(
    table.replace("seat=2", "seat=1"),
  );
  await button(page, "Share").click();
  await button(page, "Copy the link").click();
  await expect.poll(clipboard).toBe(origin + table);
  await button(page, "Copy this view, with all hands open").click();
  await expect.poll(clipboard).toBe(page.url());
});

test("a choice that cannot be fetched is taken back, and a broken link says what is wrong", async () => {
  const page = await open("/doudizhu/deal?seed=banana");
  await intercept(page, "**/v1/doudizhu/deal*", (route) => route.abort(), { times: 1 });
  await page.getByRole("combobox").selectOption("5");
  await page.getByText("Sameseed cannot be reached").waitFor();
  expect(await page.getByRole("combobox").inputValue()).toBe("1");

  await page.goto("/doudizhu/deal?seed=banana&bombs=13");
  expect(await page.locator(".message p").textContent()).toMatch(/bombs.*12/);
});
