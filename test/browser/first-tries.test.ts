import { expect, test } from "vitest";
import { api, button, fromMenu, giveUp, open, outcomeOf, savedGame, visit } from "./support.ts";

const link = "/bulls?seed=cellar&edition=1";
const [secret] = (await api.bulls.solution({ seed: "cellar" })).moves;
const wrong = secret.slice(1) + secret[0];
const card = (page) => page.locator(".result").textContent();

async function guess(page, digits) {
  await page.locator(".keypad").waitFor();
  await page.keyboard.type(`${digits}\n`);
  await page.locator("li.scored").waitFor();
}

test.each(
  Object.entries({
    "starting again": async (page) => {
      await guess(page, wrong);
      await fromMenu(page, "Start again");
      await button(page.getByRole("dialog", { name: "Start again" }), "Start again").click();
    },
    "a replay": async (page) => button(await visit(page, `${link}&moves=${secret}`), "Watch the replay").click(),
    "removing the game": async (page) => {
      await guess(page, wrong);
      await button(await visit(page, "/"), /^Remove: Bulls/).click();
      await button(page, "Remove").click();
    },
  }),
)("after %s, the secret sets no record", async (_, before) => {
  const page = await open(link);
  await before(page);
  await guess(await visit(page, link), secret);
  await outcomeOf(page);
  expect(await card(page)).toContain("not the first try");
  expect(await card(page)).not.toMatch(/personal best/i);
  await (await visit(page, "/archive")).getByText("your best shows here").waitFor();
});

test("a replay that was declined, and a look under another link, leave the first try", async () => {
  const page = await open(`${link}&moves=${secret}`);
  await button(page, "Watch the replay").waitFor();
  await visit(page, `${link}&guesses=20`);
  await guess(await visit(page, link), secret);
  await outcomeOf(page);
  expect(await card(page)).toMatch(/personal best/i);
});

test("a Sudoku is the same puzzle by its seed and by its givens", async () => {
  const { view } = await api.sudoku.position({ seed: "cellar" });
  const page = await open(`/sudoku?givens=${view.givens}&show=solution`);
  await button(page, "Watch the replay").click();
  await giveUp(await visit(page, "/sudoku?seed=cellar"));
  expect((await savedGame(page)).outcome.firstTry).toBe(false);
});

test.each([
  ["/doudizhu?seed=cellar&landlord=0&bot=expert", true],
  ["/doudizhu?seed=cellar&seat=1&landlord=1", false],
  ["/doudizhu/deal?seed=cellar", false],
])("after a look at %s, the first try is %s, and the result names the bots", async (look, firstTry) => {
  const page = await visit(await open(look), "/doudizhu?seed=cellar&landlord=0&bot=easy");
  await giveUp(page);
  expect((await savedGame(page)).outcome).toMatchObject({ status: "lost", gaveUp: true, firstTry });
  expect(await card(page)).toContain("Opponents: Easy");
});

test.each([
  ["/sudoku?seed=cellar", "Watch the solution", ".stepper"],
  ["/doudizhu?seed=cellar&landlord=0", "See all hands", ".deal"],
])("in %s, “%s” is behind Give up", async (puzzle, spoiler, shown) => {
  const page = await open(puzzle);
  await button(page, "Menu").click();
  await button(page, "Give up").waitFor();
  expect(await page.getByText(spoiler).count()).toBe(0);
  await page.keyboard.press("Escape");
  await giveUp(page);
  await page.reload();
  await outcomeOf(page);
  await fromMenu(page, spoiler);
  await page.locator(shown).waitFor();
});

test.each([
  [false, true],
  [true, false],
])("Print with solutions, sent to the printer: %s, leaves the first try: %s", async (prints, firstTry) => {
  const page = await open("/sudoku/print?seed=cellar&solutions=true");
  await page.locator(".paper-sheet").first().waitFor();
  if (prints) await page.pdf();
  await giveUp(await visit(page, "/sudoku?seed=cellar"));
  expect((await savedGame(page)).outcome.firstTry).toBe(firstTry);
  await page.getByRole("link", { name: "Watch the solution" }).waitFor();
});

test("after a thrown-in deal, a friend's replay asks before it plays", async () => {
  const deal = "/doudizhu?seed=cellar&edition=1&bot=expert";
  const outcome = { status: "drawn", seconds: 1, hints: 0, score: 0, firstTry: true };
  const save = { format: 1, moves: ["0:pass", "pass", "pass"], undone: [], notes: null, seconds: 1, hints: 0 };
  const page = await open("/archive");
  const text = JSON.stringify({ ...save, startedOn: "2026-01-01", changedAt: 1, outcome });
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`sameseed:game:${deal}`, text]);
  await button(await visit(page, `${deal}&moves=bid3`), "Watch the replay").waitFor();
});
