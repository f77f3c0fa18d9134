import { expect, test } from "vitest";
import {
  api,
  button,
  expectAccessible,
  fromMenu,
  newPhone,
  open,
  origin,
  outcomeOf,
  savedGame,
  visit,
} from "./support.ts";

const link = "/bulls?seed=meadow&edition=1";
const [secret] = (await api.bulls.solution({ seed: "meadow" })).moves;
const wrong = secret.slice(1) + secret[0];
const address = (page) => page.url().slice(origin.length);

test("the address bar holds the puzzle's own link, whatever led to it", async () => {
  const page = await open("/bulls/?utm_source=chat&seed=%20MEADOW&length=4");
  expect(address(page)).toBe(link);
  await visit(page, "/bulls?length=5");
  expect(address(page)).toMatch(/^\/bulls\?seed=[a-z-]{20}&edition=1&length=5$/);
});

test("a seed of one's own starts its game, stays text, and is kept when it is refused", async () => {
  const page = await open(link);
  await fromMenu(page, "New game");
  await button(page, "Mastermind").click();
  await page.getByText("More options").click();
  await page.getByRole("textbox", { name: "Seed" }).fill("x".repeat(65));
  await button(page, "Start").click();
  await page.getByText("this one has 65").waitFor();
  expect(await page.getByRole("textbox", { name: "Seed" }).inputValue()).toHaveLength(65);
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Seed" }).fill("<b>Mum’s</b>");
  await page.keyboard.press("Enter");
  await page.getByText("<b>mum's</b> · Mastermind").waitFor();
  expect(address(page)).toBe("/bulls?seed=%3Cb%3Emum%27s%3C%2Fb%3E&edition=1&symbols=6&repeats=true");
});

test("a result spoils nothing, and its replay asks before it shows a move", async () => {
  const page = await open(link, { permissions: ["clipboard-read", "clipboard-write"] });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.type(`${wrong}\n${secret}\n`);
  await button(page, "Share result").click();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(page);
  await button(page, "Copy the result").click();
  await page.getByText("Copied").waitFor();
  expect((await clipboard()).replace(/\d:\d\d ·/, "time ·").split("\n")).toEqual([
    "Sameseed Bulls and Cows · meadow",
    "2/8",
    "0A4B ○○○○",
    "4A0B ●●●●",
    "time · no hints",
    expect.stringContaining(`${origin}${link}#v1-`),
  ]);

  await button(page, "Copy a replay of my moves").click();
  await expect.poll(clipboard).toMatch(/^http/);
  for (const move of [wrong, secret]) expect((await clipboard()).slice(origin.length)).not.toContain(move);
  const friend = await open(await clipboard());
  expect(await friend.locator("main").textContent()).not.toContain(wrong);
  expect(await friend.getByRole("link", { name: "Play it yourself" }).getAttribute("href")).toBe(link);
  await expectAccessible(friend);
  await button(friend, "Watch the replay").click();
  await friend.locator("li.found").waitFor();
  await button(friend, "Back").click();
  await expect.poll(() => friend.locator(".bulls-score b").allTextContents()).toEqual(["0A4B"]);
  await expectAccessible(friend);
  await friend.getByRole("link", { name: "Play it yourself" }).click();
  await button(friend, "Guess").waitFor();
  expect((await savedGame(friend))?.moves ?? []).toEqual([]);
});

test("the share sheet gets a url, with a result too", async () => {
  const phone = await newPhone();
  await phone.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  const page = await visit(await phone.newPage(), link);
  await button(page, "Share").click();
  await button(page.getByRole("dialog"), "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: origin + link });
  await page.keyboard.press("Escape");
  await page.keyboard.type(`${secret}\n`);
  await button(page, "Share result").click();
  await button(page.getByRole("dialog"), "Share").click();
  const result = { text: expect.stringContaining("1/8"), url: expect.stringContaining(`${origin}${link}#v1-`) };
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(result);
});

test("in a chat app's browser, with no service worker, share sheet, clipboard or storage, all else works", async () => {
  const phone = await newPhone();
  await phone.addInitScript(() => {
    for (const name of ["serviceWorker", "share", "clipboard"]) delete Navigator.prototype[name];
    document.execCommand = () => false;
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
  const page = await visit(await phone.newPage(), link);
  await page.keyboard.type(`${secret}\n`);
  expect(await outcomeOf(page)).toBe("You won!");
  await page.getByText("not saving your game").waitFor();
  await button(page, "Share result").click();
  await button(page, "Copy the link without results").click();
  await page.getByText("The text is selected").waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toBe(origin + link);
});

test.each([
  ["/bulls?seed=meadow&length=9", "en", "length must be a whole number from 3 to 5"],
  ["/bulls?seed=meadow&moves=0123,1123", "en", "Move 2: 1 comes more than once"],
  ["/bulls?seed=meadow&moves=0123,1123", "zh-CN", "第 2 步：1 重复了"],
  ["/bulls?seed=meadow&edition=7", "zh-CN", "edition 只能是 1"],
  ["/bulls?seed=%E6%95", "en", "cut short"],
  ["/bulls/nothing", "en", "no page at this address"],
])("the broken link %s says what is wrong, in %s, and offers a new game", async (broken, locale, why) => {
  const page = await open(broken, { locale });
  await page.getByText(why).waitFor();
  await page.locator("main .primary").click();
  await page.locator(".keypad").waitFor();
});
