import { expect, test } from "vitest";
import { api, button, expectAccessible, fromMenu, newPhone, open, outcomeOf } from "./support.ts";

const CLASSIC = "3344567TTJA-36899JQ2";
/** The API finds this one too hard, and a browser takes a moment. */
const LARGE = "34457789TJQKA22-3566899TJKKAB";
/** A browser takes minutes over this one. */
const HUGE = "33445667889TTJQKKA2B-34556778999TJJQQKA2R";

const notice = (page) => page.locator(".notice").first().innerText();

/** Taps the move's cards and plays them, once the defender's answer has been shown. */
async function play(page, move) {
  await page.locator(".toolbar button:last-child:not([aria-disabled=true]):enabled").waitFor();
  if (move === "pass") return button(page, "Pass").click();
  for (const rank of move)
    await page
      .locator(`[data-card^="${rank}"][aria-pressed=false]`)
      .first()
      .click({ position: { x: 6, y: 12 } });
  await page.locator(".actions .play").click();
}

async function typeIn(page, hands, action) {
  const [hand, against] = hands.split("-");
  await page.getByLabel("Your cards").fill(hand);
  await page.getByLabel("Defender’s cards").fill(against);
  await button(page, action).click();
}

async function openTypeIn() {
  const page = await open("/endgame?seed=fig");
  await fromMenu(page, "New game");
  await button(page, "Type in an endgame").click();
  return page;
}

test("an endgame is won by taps, across a reload", async () => {
  const page = await open("/endgame?seed=fig&level=easy");
  await expectAccessible(page);
  const [first, ...rest] = (await api.endgame.solution({ seed: "fig", level: "easy" })).moves;
  await play(page, first);
  await page.locator(".laid.defender .fan").waitFor();
  await page.reload();
  for (const move of rest) await play(page, move);
  expect(await outcomeOf(page)).toMatch(/won|solved/i);
});

test("a lost endgame goes back to the move that lost it, where a hint says why another wins", async () => {
  const page = await open(`/endgame?hands=${CLASSIC}`);
  let position = await api.endgame.position({ hands: CLASSIC });
  for (const moves = []; position.status === "playing"; position = await api.endgame.play({ hands: CLASSIC, moves })) {
    moves.push(moves.length === 0 ? "34567" : position.view.legal[0]);
    await play(page, moves.at(-1));
  }
  await page.locator(".result.lost").waitFor();
  await expectAccessible(page);
  await button(page, "Back to where I could win").click();
  await expect.poll(() => notice(page)).toBe("You can win from here, but not with 7 6 5 4 3.");
  expect(await page.locator("[data-card]").count()).toBe(11);

  await page.keyboard.press("h");
  await expect.poll(() => notice(page)).toMatch(/^Play 6\. .*defender/);
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator("[data-card]").count()).toBe(10);
});

test("a typed endgame that cannot be won says so and keeps its text; a large one is solved and played here", async () => {
  await expect(api.endgame.position({ hands: LARGE })).rejects.toMatchObject({ code: "too_hard" });
  const page = await openTypeIn();
  await typeIn(page, "34-2B", "Play");
  await page.getByText("This endgame cannot be won").waitFor();
  expect(await page.getByLabel("Your cards").inputValue()).toBe("34");
  await expectAccessible(page);

  await typeIn(page, LARGE.toLowerCase(), "Play");
  await page.waitForURL(`/endgame?edition=1&hands=${LARGE}`);
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  while (await page.locator("[data-card]").count()) {
    const before = await page.locator(".table").innerHTML();
    await page.locator(".toolbar button:last-child:not([aria-disabled=true]):enabled").click();
    await page.locator(".notice.advice").waitFor();
    await page.locator((await notice(page)).startsWith("Pass") ? "[data-move=pass]" : ".actions .play").click();
    await expect.poll(() => page.locator(".table").innerHTML()).not.toBe(before);
  }
  expect(await outcomeOf(page)).toMatch(/won|solved/i);
});

test("a long search can be stopped, and the next one runs", async () => {
  const page = await openTypeIn();
  await typeIn(page, HUGE, "Play");
  await button(page, "Stop").click();
  await page.getByText("You stopped the search").waitFor();
  await typeIn(page, LARGE, "Show the solution");
  await page.waitForURL(/show=solution/);
  await page.locator(".held.defender").waitFor();
});

test("Stop on a large endgame's link ends the search, and offers to try again", async () => {
  const page = await (await newPhone()).newPage();
  await page.goto(`/endgame?hands=${HUGE}`);
  await button(page, "Stop").click();
  await page.getByRole("heading", { name: "Not solved yet" }).waitFor();
  expect(await page.locator(".message").innerText()).toMatch(/You stopped the search.*Try again/s);
});

test("the form reads pasted hands, names a faulty field, keeps its text, and starts with a play to beat", async () => {
  const page = await openTypeIn();
  await page.getByLabel("Your cards").fill("33JQD-QKK");
  await page.getByLabel("Play to beat").fill("45");
  await button(page, "Play").click();
  await page.getByText("Play to beat: 5 4 is not a combination.").waitFor();
  await page.keyboard.press("Escape");
  await fromMenu(page, "New game");
  await button(page, "Type in an endgame").click();
  await page.getByLabel("Play to beat").fill("0");
  await button(page, "Play").click();
  await page.waitForURL("/endgame?edition=1&hands=33JQR-QKK&previous=T");
  await page.locator(".laid.defender .fan").waitFor();
  expect(await notice(page)).toBe("Beat the defender’s single card, or pass.");
});
