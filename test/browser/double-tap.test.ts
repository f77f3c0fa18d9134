import { describe, expect, test } from "vitest";
import { button, fromMenu, intercept, open, savedGame } from "./support.ts";

/** Each presses twice, 150 ms apart by the events' own clock, so that a slow machine makes no difference. */
const TWICE = {
  tap: async (send, point, timestamp) => {
    await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  },
  click: async (send, point, timestamp, clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"])
      await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount, timestamp });
  },
  Enter: async (send, _, timestamp) => {
    await send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 13,
      timestamp,
    });
    await send("Input.dispatchKeyEvent", { type: "keyUp", key: "Enter", timestamp });
  },
};

describe.each(Object.keys(TWICE))("a double %s", (how) => {
  let doubles = 0;
  async function twice(target, between = () => {}) {
    const page = target.page();
    const devtools = await page.context().newCDPSession(page);
    await target.focus();
    const { x, y, width, height } = await target.boundingBox();
    const press = (at, count) =>
      TWICE[how]((...call) => devtools.send(...call), { x: x + width / 2, y: y + height / 2 }, at, count);
    // Later than any press before, so that it continues none.
    const now = Date.now() / 1000 + ++doubles;
    await press(now, 1);
    await between();
    await press(now + 0.15, 2);
  }
  const phone = { hasTouch: how === "tap" };

  test("spends one shuffle", async () => {
    const page = await open("/tilelink?seed=plum", phone);
    await twice(button(page, /^Shuffle/), () => page.locator(".shuffled:not(.waiting)").waitFor());
    expect((await savedGame(page)).moves).toEqual(["shuffle"]);
  });

  test("leaves alone what the first half put in its place", async () => {
    const page = await open("/bulls?seed=plum", phone);
    await twice(button(page, "Menu"), () => page.getByRole("dialog").waitFor());
    expect(await page.getByRole("dialog").isVisible()).toBe(true);
  });

  test("in the Bulls and Cows solver adds one score, and removes one", async () => {
    const page = await open("/bulls/solver?scores=0123-0A1B,4567-0A2B", phone);
    const rows = page.locator(".bulls-solver li .bulls-tiles");
    await twice(button(page, "Remove 0123"), () => button(page, "Remove 0123").waitFor({ state: "detached" }));
    await page.getByLabel("Guess", { exact: true }).fill("8901");
    await page.locator("form select").selectOption("1A0B");
    await twice(button(page, "Add"), () => button(page, "Remove 8901").waitFor());
    expect([await rows.allTextContents(), await page.locator("form .error").textContent()]).toEqual([
      ["4567", "8901"],
      "",
    ]);
  });

  test("on Undo takes back two moves", async () => {
    const page = await open("/sudoku?seed=plum", phone);
    await page.keyboard.type("123");
    await twice(button(page, "Undo"));
    await expect.poll(async () => (await savedGame(page)).moves.length).toBe(1);
  });
});

test("a double click selects a word, but not one that has taken a button's place", async () => {
  const page = await open("/bulls?seed=plum");
  const devtools = await page.context().newCDPSession(page);
  async function selectedBy(html, at) {
    await page.evaluate((html) => {
      const box = document.body.appendChild(document.createElement("div"));
      box.style = "position: fixed; inset: 0; z-index: 99; font-size: 80px";
      box.innerHTML = html;
      box.querySelector("button")?.addEventListener("click", () => box.replaceChildren("stopped"));
    }, html);
    for (const count of [1, 2]) await TWICE.click((...call) => devtools.send(...call), { x: 40, y: 50 }, at, count);
    return page.evaluate(() => String(getSelection()));
  }
  const now = Date.now() / 1000;
  expect([await selectedBy("<button>Stop</button>", now), await selectedBy("word", now + 1)]).toEqual(["", "word"]);
});

test("Start makes one history entry, however often it is pressed on a slow network", async () => {
  const page = await open("/bulls?seed=plum");
  await fromMenu(page, "New game");
  await button(page, "Start").waitFor();
  const held = [];
  await intercept(page, "**/v1/bulls*", (route) => held.push(route));
  for (let press = 0; press < 2; press++) await button(page, "Start").click({ force: true });
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.route("**/v1/bulls*", (route) => route.continue());
  for (const route of held) await route.continue();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.goBack();
  expect(page.url()).toContain("seed=plum");
});

test("Enter on Hint makes no guess, Enter after typing does, and a stray one says nothing", async () => {
  const page = await open("/bulls?seed=plum");
  await button(page, "Hint").click();
  await page.locator(".notice.advice").waitFor();
  await page.keyboard.press("Enter");
  expect((await savedGame(page)).moves).toEqual([]);
  for (const key of ["Backspace", "9", "Enter", "Enter"]) await page.keyboard.press(key);
  expect([(await savedGame(page)).moves, await page.locator(".refusal").count()]).toEqual([["0129"], 0]);
});

test("Hint again only shows the hint again", async () => {
  const page = await open("/tilelink?seed=plum");
  await button(page, "Hint").click();
  await page.locator(".notice.advice").waitFor();
  await button(page, "Hint").click();
  expect(await savedGame(page)).toMatchObject({ moves: [], hints: 1 });
});
