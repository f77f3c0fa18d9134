import { expect, test } from "vitest";
import { stageSeed } from "../../web/shell/runs/link.ts";
import { awaitTurn, notice, openQuick } from "./doudizhu-table.ts";
import { api, button, expectAccessible, fromMenu, intercept, outcomeOf, visit } from "./support.ts";

const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));
const rowOf = (page, name) => page.locator(".match-sheet tr", { hasText: name }).locator("td").allTextContents();

/** The scores by place when the player's seat is played by `choose`, against the easy bots. */
async function scoresOf(deal, choose) {
  let { view, moves } = await api.doudizhu.play({ ...deal, moves: [], bot: "easy" });
  while (!view.scores) {
    ({ view, moves } = await api.doudizhu.play({ ...deal, moves: [...moves, await choose(view, moves)], bot: "easy" }));
  }
  return [0, 1, 2].map((place) => view.scores[(deal.seat + place) % 3]);
}

/** Bids 3, calls, robs and doubles if it can, and then passes or leads its lowest card. */
const meek = ({ phase, legal, previous, hand }) =>
  phase !== "playing" ? legal.at(-1) : previous ? "pass" : hand[0][0];

async function playMeekly(page, turns = Infinity) {
  for (let turn = 0; turn < turns && (await awaitTurn(page)); turn++) {
    const prompt = await notice(page);
    const lowest = await page.locator("[data-card]").last().getAttribute("data-card");
    const answered = page.waitForResponse(/\/play/);
    await page.keyboard.type(
      { Bid: "3", Call: "1", Rob: "1", Double: "1" }[prompt.split(" ")[0]] ??
        (prompt.startsWith("Your lead") ? `${lowest[0]}\n` : "p"),
    );
    await answered;
  }
}

test("a match of three deals is finished across a reload, with every total and the expert's score", async () => {
  const page = await openQuick("/doudizhu/match?seed=evening&bot=easy");
  const totals = [0, 0, 0];
  for (const seat of [0, 1, 2]) {
    const deal = { seed: stageSeed({ path: "/doudizhu/match", seed: "evening" }, `${seat + 1}.0`), seat };
    await page.getByText(`Deal ${seat + 1} · Match of 3`).waitFor();
    if (seat === 1) {
      await playMeekly(page, 2);
      await page.reload();
      await awaitTurn(page);
      expect(await page.locator(".seat .total").allTextContents()).toEqual(totals.toReversed().map(signed));
    }
    await playMeekly(page);
    const scores = await scoresOf(deal, meek);
    for (const place of [0, 1, 2]) totals[place] += scores[place];
    expect([await rowOf(page, "Deal"), await rowOf(page, "Total")]).toEqual([scores.map(signed), totals.map(signed)]);
    const [expert] = await scoresOf(deal, async (_, moves) => (await api.doudizhu.hint({ ...deal, moves })).move);
    await page.getByText(`The expert, in your seat: ${signed(expert)}`).waitFor();
    if (seat < 2) await button(page, "Next deal").click();
  }
  await page.reload();
  expect(await outcomeOf(page)).toBe("Match over");
  expect(await rowOf(page, "Total")).toEqual(totals.map(signed));
  await expectAccessible(page);

  await fromMenu(page, "New game");
  await page.getByRole("link", { name: "Match of 6 deals" }).click();
  await page.getByText("Deal 1 · Match of 6").waitFor();
  expect(page.url()).toMatch(/\/doudizhu\/match\?seed=(?!evening).*deals=6&bot=easy$/);
});

test("New game remembers robbing, and a match by those rules has all its parts in a fresh tab and after a failure", async () => {
  const page = await openQuick("/doudizhu?seed=evening&bot=easy");
  await fromMenu(page, "New game");
  await page.getByText("Rules and more options").click();
  await button(page, /^Call and rob/).click();
  await page.getByLabel("The deal").selectOption("Fair shuffle");
  await page.getByRole("link", { name: "Match of 3 deals" }).click();
  await page.waitForURL(/\/match\?seed=.*&bombs=0&bidding=rob&doubling=true&bot=easy$/);

  await visit(page, "/doudizhu/match?seed=evening&bidding=rob&doubling=true&bot=easy");
  await intercept(page, "**/hint*", (route) => route.abort());
  await playMeekly(page);
  await page.getByText("The expert’s score needs a connection.").waitFor();
  await page.unroute("**/hint*");
  await button(page, "Try again").click();
  await page.getByText(/^The expert, in your seat: [+−]/).waitFor();

  const deal = { seed: stageSeed({ path: "/doudizhu/match", seed: "evening" }, "1.0"), seat: 0 };
  const scores = await scoresOf({ ...deal, bidding: "rob", doubling: true }, meek);
  const tab = await visit(await page.context().newPage(), page.url());
  await button(tab, "Review").waitFor();
  expect(await tab.locator(".score-sheet strong").allTextContents()).toEqual(scores.map(signed));
  expect(await tab.locator(".workings").last().textContent()).toMatch(/^Stake \d+.* You doubled ×2$/);
  await visit(tab, "/doudizhu?seed=evening");
  await fromMenu(tab, "New game");
  expect(await button(tab, /^Call and rob/).getAttribute("aria-pressed")).toBe("true");
});

test("a match that was removed begins again with an untouched deal", async () => {
  const page = await openQuick("/doudizhu/match?seed=evening&bot=easy");
  await playMeekly(page, 2);
  expect(await page.locator("[data-card]").count()).toBe(19);
  await visit(page, "/");
  await button(page, /^Remove/).click();
  await button(page, "Remove").press("Enter");
  await page.locator(".unfinished").waitFor({ state: "detached" });
  await visit(page, "/doudizhu/match?seed=evening&bot=easy");
  expect(await page.locator("[data-card]").count()).toBe(17);
});
