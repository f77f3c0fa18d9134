import { expect, test } from "vitest";
import { api, button, expectAccessible, intercept, isInView, open, visit } from "./support.ts";

const hand = "34456789TTJQQKA2R";

async function tapIn(page, ranks) {
  for (const rank of ranks) await page.locator(`[data-rank="${rank}"]`).click();
}

test("a hand and its plays are tapped in on a small phone, with the API's advice, undo and a link", async () => {
  const page = await open("/doudizhu/advice", { viewport: { width: 375, height: 553 } });
  await tapIn(page, hand);
  const { chance } = await api.doudizhu.advise({ hand, plays: [] });
  await page.getByText(`this hand wins about ${chance}%`).waitFor();
  await expectAccessible(page);
  await button(page, "Landlord before me").click();
  expect(await page.locator(".felt").innerText()).toBe("Kitty · 0 cards");
  await tapIn(page, "5KB");
  await button(page, "Start").click();
  await page.getByText("What did West play?").waitFor();

  await intercept(page, "**/advise*", (route) => route.abort());
  await tapIn(page, "33");
  await button(page, "Play pair").click();
  await button(page, "Try again").waitFor();
  await page.unroute("**/advise*");
  await button(page, "Try again").click();
  const { moves } = await api.doudizhu.advise({ hand, plays: ["33"], kitty: "5KB" });
  const chances = page.locator(".best-moves small");
  await expect.poll(() => chances.allTextContents()).toEqual(moves.map(({ chance }) => `wins ${chance}%`));
  expect(await isInView(page.locator(".actions"))).toBe(true);
  await expectAccessible(page);

  await button(page, /^4 4/).click();
  await page.getByText("What did East play?").waitFor();
  await page.keyboard.type("3\n");
  await page.getByRole("alert").getByText("3 does not beat 4 4").waitFor();
  await visit(page, page.url());
  expect(await page.locator(".count").allTextContents()).toEqual(["18", "17", "15"]);
  await button(page, "Undo").click();
  await chances.first().waitFor();
  expect(page.url()).toContain(`/doudizhu/advice?hand=${hand}&seat=1&kitty=5KB&plays=33`);
});
