import { expect, test } from "vitest";
import { awaitTurn, deal, link, notice, openQuick, playOut, selected, THROWN_IN } from "./doudizhu-table.ts";
import { api, button, expectAccessible, open, outcomeOf, savedGame } from "./support.ts";

const ranksOf = (cards) => cards.map(([rank]) => rank).join("");
const ownMoves = async (page) => (await savedGame(page)).moves.filter((move) => /^\d:/.test(move));

test("提示 cycles through the plays that beat the table, and is no hint", async () => {
  const page = await openQuick(`${link}&bot=easy`, { locale: "zh-CN" });
  await page.keyboard.type("5\n");
  await page.locator(".west .move").waitFor();
  await awaitTurn(page);
  const { legal } = (await api.doudizhu.play({ ...deal, moves: (await savedGame(page)).moves })).view;
  const offered = [];
  for (const _ of legal) {
    await button(page, "提示").click();
    offered.push(ranksOf(await selected(page)));
  }
  expect(offered.pop()).toBe(offered[0]);
  expect([offered.at(-1), offered.toSorted()]).toEqual(["9999", legal.slice(1).sort()]);
  expect((await savedGame(page)).hints).toBe(0);
  await button(page, "支招").click();
  await expect.poll(async () => (await savedGame(page)).hints).toBe(1);
});

test("a forced pass waits for the switch and for an open dialog, and then makes itself once", async () => {
  const page = await openQuick("/doudizhu?seed=harvest&seat=1&landlord=0&bot=easy");
  while ((await awaitTurn(page)) && !(await notice(page)).startsWith("Nothing")) {
    await page.keyboard.press("p");
    await page.locator(".south[aria-current=false]").waitFor();
  }
  const before = await ownMoves(page).catch(() => []);
  await page.clock.install();
  await page.clock.runFor(2000);
  await button(page, "Menu").click();
  await button(page, /Pass for me/).click();
  await page.clock.runFor(2000);
  expect(await ownMoves(page).catch(() => [])).toEqual(before);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.clock.runFor(300);
  await expect.poll(() => ownMoves(page)).toEqual([...before, "1:pass"]);
});

test("a deal that all pass is dealt again, and Back offers it as the landlord", async () => {
  const page = await open(THROWN_IN);
  await awaitTurn(page);
  await button(page, "Pass").click();
  await page.locator(".notice").getByText("Everyone passed. Dealing again…").waitFor();
  await page.waitForURL("/doudizhu?seed=maize%2B&edition=1&seat=2&bot=easy");
  const { hand } = (await api.doudizhu.position({ seed: "maize+", seat: 2 })).view;
  for (const card of hand) await page.locator(`[data-card="${card}"]`).waitFor();

  await page.goBack();
  expect(await outcomeOf(page)).toBe("No game");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play it as landlord" }).click();
  await expect.poll(() => page.locator("[data-card]").count()).toBe(20);
});

test("the review opens all hands, and marks the turns where the expert would have played otherwise", async () => {
  const page = await openQuick(`${link}&bot=easy`);
  await playOut(page, async () => page.keyboard.type((await notice(page)).startsWith("Nothing") ? "p" : "n\n"));
  const { moves, view } = await api.doudizhu.play({ ...deal, moves: (await savedGame(page)).moves });
  const differs = [];
  for (const [index, { seat, cards }] of view.history.entries()) {
    const before = { ...deal, moves: moves.slice(0, index) };
    if (seat !== 0 || (await api.doudizhu.play(before)).view.legal.length === 1) continue;
    differs.push((await api.doudizhu.hint(before)).move !== (ranksOf(cards) || "pass"));
  }
  expect(new Set(differs).size).toBe(2);

  await button(page, "Review").click();
  const review = page.getByRole("dialog");
  await review.getByText(/^You \(wins \d+%\): .* Expert \(wins \d+%\): /).waitFor();
  const marks = await review.locator(".turns button").evaluateAll((all) => all.map((turn) => !turn.matches(".same")));
  expect(marks).toEqual(differs);
  await review.locator(".turns button").first().click();
  await expect.poll(() => review.locator(".face").count()).toBe(54);
  await expectAccessible(page);
  expect((await savedGame(page)).hints).toBe(0);
});
