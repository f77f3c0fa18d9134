import { expect, test } from "vitest";
import {
  awaitTurn,
  card,
  cornerOf,
  deal,
  link,
  notice,
  openQuick,
  playButton,
  playOut,
  selected,
  THROWN_IN,
  tap,
} from "./doudizhu-table.ts";
import { api, button, expectAccessible, fromMenu, giveUp, intercept, open, outcomeOf, savedGame } from "./support.ts";

const movesOf = async (page) => (await savedGame(page))?.moves ?? [];
const viewOf = async (page, options) => (await api.doudizhu.play({ ...options, moves: await movesOf(page) })).view;
const longest = (moves) => moves.filter((move) => move !== "pass").sort((a, b) => b.length - a.length)[0];
const signed = (score) => (score > 0 ? `+${score}` : `−${-score}`);

test("taps bid and play a game to its score sheet, which opens every hand", async () => {
  const options = { seed: "harvest" };
  const page = await openQuick("/doudizhu?seed=harvest&bot=easy");
  expect(page.url()).toContain("bot=easy");
  await page.getByRole("img", { name: "Face down" }).waitFor();
  await expectAccessible(page);
  await button(page, "Bid 3").click();
  await expect.poll(() => page.locator("[data-card]").count()).toBe(20);
  expect(await page.locator(".player span:not(.count)").allTextContents()).toEqual(["Peasant", "Peasant", "Landlord"]);
  await playOut(page, async () => {
    const { legal, hand, counts, stake } = await viewOf(page, options);
    expect(await page.locator(".count, .stake b").allTextContents()).toEqual(
      [stake, ...counts.toReversed()].map(String),
    );
    const unseen = (await page.locator(".counter td").allTextContents()).map(Number);
    expect(unseen.reduce((sum, count) => sum + count)).toBe(counts[1] + counts[2]);
    const ranks = longest(legal);
    if (!ranks) return button(page, "Pass").click();
    for (const rank of ranks)
      await tap(
        page,
        ...hand.splice(
          hand.findLastIndex((held) => held[0] === rank),
          1,
        ),
      );
    await playButton(page).click();
  });
  const { scores, hands } = await viewOf(page, options);
  expect(await outcomeOf(page)).toBe(scores[0] > 0 ? "You won!" : "Not this time");
  await expect.poll(() => page.locator(".score-sheet strong").allTextContents()).toEqual(scores.map(signed));
  expect(await page.locator(".score-sheet .face").count()).toBe(54);
  expect(await page.locator(".score-sheet .fan > :not(.marked)").count()).toBe(hands.flat().length);
  expect((await savedGame(page)).outcome.score).toBe(scores[0]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Play seat 2" }).click();
  await page.waitForURL(/seat=1.*bot=easy/);
});

test("the keyboard alone finishes a game from the last seat, and every move is announced", async () => {
  const options = { seed: "willow", seat: 2 };
  const page = await openQuick("/doudizhu?seed=willow&seat=2");
  await playOut(page, async () => {
    const { legal, phase, history, counts } = await viewOf(page, options);
    const { seat, type } = history.at(-1);
    const news = await page.getByRole("log").locator("p").last().textContent();
    if (seat === 1) expect(news).toMatch(type ? new RegExp(`^West: .* ${counts[1]} cards? left`) : /^West: (Pass|Bid)/);
    expect(news).toContain(await notice(page));
    const ranks = longest(legal);
    if (!ranks) await page.keyboard.press("p");
    else await page.keyboard.type(phase === "bidding" ? legal.at(-1).at(-1) : `${ranks.replaceAll("T", "10")}\n`);
  });
  expect((await viewOf(page, options)).phase).toBe("over");
  expect(await page.getByRole("log").textContent()).toMatch(/0 cards left.*The (landlord wins|peasants win)/);
});

test("hints alone finish a game in Chinese, and its replay can be stepped through", async () => {
  const page = await openQuick("/doudizhu?seed=harvest", {
    locale: "zh-CN",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await playOut(page, async () => {
    await button(page, "支招").click();
    expect(await page.locator(".advice").textContent()).toMatch(/^[^a-z]+。$/);
    await page.locator("[data-card][aria-pressed=true]:focus, [data-move].primary:focus").waitFor();
    await page.keyboard.press("Enter");
  });
  const { view, moves } = await api.doudizhu.play({ seed: "harvest", moves: await movesOf(page) });
  const verdict = view.scores[view.landlord] > 0 ? "地主获胜" : "农民获胜";
  await page.getByRole("heading", { name: verdict }).waitFor();
  await button(page, "分享成绩").click();
  expect(await page.locator(".share-text").textContent()).toContain(signed(view.scores[0]));

  await button(page, "复制我的回放").click();
  await page.getByText("已复制").waitFor();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.getByRole("slider").fill(String(moves.length));
  await page.getByRole("heading", { name: verdict }).waitFor();
  await page.getByRole("slider").fill("7");
  const { counts } = (await api.doudizhu.play({ seed: "harvest", moves: moves.slice(0, 7) })).view;
  await expect.poll(() => page.locator(".count").allTextContents()).toEqual(counts.toReversed().map(String));
  expect(await page.locator(".hand .face").count()).toBe(counts[0]);
  expect(await page.locator(".hand button, .actions").count()).toBe(0);
  await expectAccessible(page);
});

test("the play button names the combination, or says why not", async () => {
  const page = await openQuick(link);
  const label = () => playButton(page).textContent();
  expect(await label()).toBe("Select cards");
  await tap(page, "3D", "TH");
  await expect.poll(label).toBe("Not a combination");
  await page.keyboard.press("Enter");
  await expect.poll(() => notice(page)).toBe("10 3 is not a combination.");
  await tap(page, "3H", "3S");
  await expect.poll(label).toBe("Play trio with a single");
  expect(await notice(page)).toBe("Your lead. Play any combination.");
  await page.keyboard.press("p");
  await expect.poll(() => notice(page)).toContain("you cannot pass");
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await page.keyboard.type("5\n");
  await page
    .getByText(/^Your turn. Beat (East|West)’s single card, or pass.$/)
    .last()
    .waitFor();
  for (const [keys, text] of [
    ["3", "Too low"],
    ["3", "Not a single card"],
    ["339999", "Play bomb"],
  ]) {
    await page.keyboard.type(keys);
    await expect.poll(label).toBe(text);
  }
});

test("arrows and Space select, and the focus stays in the hand when its card is played", async () => {
  const page = await openQuick(link);
  for (const key of ["ArrowRight", "End", "Space", "ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => selected(page)).toEqual(["3S", "3D"]);
  expect(await page.locator("[data-card][tabindex='0']").getAttribute("aria-label")).toBe("3 of spades");
  await page.keyboard.press("Enter");
  await card(page, "3S").waitFor({ state: "detached" });
  await page.locator("[data-card]:focus").waitFor();
  expect((await movesOf(page))[0]).toBe("0:3D3S");
});

test("at 320 px a finger reaches each of 20 cards, and a drag finds the straight among them", async () => {
  const page = await open(link, { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  const { hand } = (await api.doudizhu.position(deal)).view;
  for (const name of hand) {
    const { x, y } = await cornerOf(page, name);
    expect((await card(page, name).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await page.touchscreen.tap(x, y);
  }
  await expect.poll(() => selected(page)).toEqual(hand.toReversed());
  await page.keyboard.press("Escape");

  const finger = await page.context().newCDPSession(page);
  const drag = async (...names) => {
    for (const [step, name] of names.entries()) {
      const touchPoints = [await cornerOf(page, name)];
      await finger.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await drag("5D", "7D", "8D", "9D");
  await expect.poll(() => selected(page)).toEqual(["9D", "8D", "7H", "6S", "5D"]);
  expect(await playButton(page).textContent()).toBe("Play straight");
  await drag("5D", "6S", "7H");
  await expect.poll(() => selected(page)).toEqual(["9D", "8D"]);
});

test("a play shows before the API answers, and the bots then move one at a time", async () => {
  const page = await open(link);
  let answer = () => {};
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  await intercept(page, "**/play*", (route) => answered.then(() => route.continue()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.keyboard.type("5\npp");
  await page.locator(".south .move").getByRole("img", { name: "5" }).waitFor();
  expect(await page.locator("[data-card]").count()).toBe(19);

  answer();
  await expect.poll(() => movesOf(page)).toHaveLength(3);
  await page.keyboard.press("p");
  expect(await page.locator(".east .move, .west .move").count()).toBe(0);
  await page.clock.runFor(1000);
  await page.locator(".east .move").waitFor();
  expect(await notice(page)).toBe("West is thinking…");
  expect(await button(page, "Hint").getAttribute("aria-disabled")).toBe("true");
  await page.clock.runFor(1000);
  await page.locator(".west .move").waitFor();
  expect(await movesOf(page)).toHaveLength(3);

  await button(page, "Pass").dblclick();
  await expect.poll(async () => (await movesOf(page)).length).toBeGreaterThan(4);
  expect((await movesOf(page)).filter((move) => move.startsWith("0:"))).toEqual(["0:5D", "0:pass"]);
});

test("a reload keeps the game, and starting again deals the same cards", async () => {
  const page = await openQuick(link);
  await page.keyboard.type("5\n");
  await page.locator(".west .move").waitFor();
  const table = await page.locator(".felt").innerHTML();
  await page.reload();
  expect(await page.locator(".felt").innerHTML()).toBe(table);
  await fromMenu(page, "Start again");
  await page.getByRole("dialog").getByRole("button", { name: "Start again" }).click();
  await expect.poll(() => page.locator("[data-card]").count()).toBe(20);
  expect(await page.locator(".move").count()).toBe(0);
});

test("the rules show every combination, and another seat is one dialog away", async () => {
  const page = await open(link);
  await fromMenu(page, "How to play");
  await page.locator(".examples").waitFor();
  const names = await page.locator(".examples p").allTextContents();
  expect(new Set(names.filter(Boolean)).size).toBe(14);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await giveUp(page);
  await fromMenu(page, "Play this deal from another seat");
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Seat 3 · West" }).click();
  await page.waitForURL(/seat=2/);
  const { hand } = (await api.doudizhu.position({ ...deal, seat: 2 })).view;
  for (const name of hand) await card(page, name).waitFor();
  await page.locator(".west").getByText("Partner").waitFor();
});

test("a finished game is reopened with its score sheet, so that nothing shifts", async () => {
  const page = await openQuick(THROWN_IN);
  await awaitTurn(page);
  await button(page, "Pass").click();
  await page.waitForURL(/%2B/);
  await page.goBack();
  await outcomeOf(page);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".felt")) window.cameWhole ??= document.querySelector(".score-sheet") !== null;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await outcomeOf(page);
  expect(await page.evaluate(() => window.cameWhole)).toBe(true);
});
