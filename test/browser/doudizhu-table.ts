import { expect } from "vitest";
import { fromMenu, open, savedGame } from "./support.ts";

/** As the landlord, seat 0 holds 3D 3H 3S 5D 6H 6S 7D 7H 8D 9D 9C 9H 9S TH JD JC QD KC 2S B. */
export const deal = { seed: "harvest", landlord: 0 };
export const link = "/doudizhu?seed=harvest&landlord=0";
/** Both bots pass before the player speaks. */
export const THROWN_IN = "/doudizhu?seed=maize&seat=2&bot=easy";

/** With quick bots, and with every pass left to the test. */
export async function openQuick(link, options) {
  const page = await open(link, options);
  await fromMenu(page, /Quick bots|快速出牌/);
  await fromMenu(page, /Pass for me|自动不出/);
  await page.locator("h1").focus();
  return page;
}

export const card = (page, name) => page.locator(`[data-card="${name}"]`);
export const playButton = (page) => page.locator(".actions .play");
export const notice = (page) => page.locator(".notice").textContent();

export const selected = (page) =>
  page.locator("[data-card][aria-pressed=true]").evaluateAll((cards) => cards.map((card) => card.dataset.card));

/** The middle of the corner that shows. */
export async function cornerOf(page, name) {
  const { x, y, width } = await card(page, name).boundingBox();
  return { x: x + width / 2, y: y + 20 };
}

export async function tap(page, ...names) {
  for (const name of names) await card(page, name).click({ position: { x: 12, y: 20 } });
}

/** Waits for the bots. False when the game is over. */
export async function awaitTurn(page) {
  await page.locator(".south[aria-current=true], #outcome").waitFor();
  return (await page.locator("#outcome").count()) === 0;
}

/** Makes the moves that `act` makes until the game is over. */
export async function playOut(page, act) {
  const moveCount = async () => (await savedGame(page))?.moves.length ?? 0;
  while (await awaitTurn(page)) {
    const before = await moveCount();
    await act();
    await expect.poll(moveCount).toBeGreaterThan(before);
  }
}
