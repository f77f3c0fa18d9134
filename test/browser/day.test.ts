import { expect, test } from "vitest";
import { api, button, expectAccessible, newPhone, open, outcomeOf, visit } from "./support.ts";

const DATE = "2027-03-13";
const { puzzles } = await api.daily({ date: DATE });

const won = (score, startedOn = DATE) => ({
  format: 1,
  moves: [],
  undone: [],
  notes: null,
  seconds: 247,
  hints: 0,
  startedOn,
  changedAt: 1,
  outcome: { status: "won", seconds: 247, hints: 0, score },
});

/** A phone at a quarter past five on the day, with these saved games. */
async function phoneWith(saves, options = {}) {
  const phone = await newPhone({ timezoneId: "Asia/Shanghai", viewport: { width: 320, height: 568 }, ...options });
  await phone.clock.setFixedTime(`${DATE}T17:15:00+08:00`);
  await phone.addInitScript((all) => {
    if (location.href === "about:blank") return;
    for (const [link, save] of Object.entries(all)) localStorage[`sameseed:game:${link}`] ??= JSON.stringify(save);
  }, saves);
  return phone.newPage();
}

async function winBulls(page, seed) {
  await visit(page, `/bulls?seed=${seed}`);
  await page.keyboard.type(`${(await api.bulls.solution({ seed })).moves}\n`);
  await outcomeOf(page);
}

test("a win shows its measure beside the usual one, and is celebrated once", async () => {
  const page = await phoneWith(
    Object.fromEntries([4, 8, 5].map((score) => [`/bulls?seed=a${score}&edition=1`, won(score)])),
  );
  await winBulls(page, "plum");
  expect(await page.locator(".measure").textContent()).toBe("1 guess Your usual: 5 guesses");
  expect([await page.locator(".confetti").count(), await page.locator(".result .primary").textContent()]).toEqual([
    1,
    "New game",
  ]);
  await expectAccessible(page);
  await page.reload();
  await outcomeOf(page);
  expect(await page.locator(".confetti").count()).toBe(0);
});

test("after a daily, the main button is the next one that is not finished", async () => {
  const page = await phoneWith({});
  await winBulls(page, `daily-${DATE}`);
  await page.getByRole("link", { name: /^Next: / }).click();
  await page.waitForURL(new RegExp(`/(?!bulls)\\w+\\?seed=daily-${DATE}`));
  await page.getByLabel("Sameseed home").click();
  await expect.poll(() => page.locator(".state.won").allTextContents()).toEqual(["Won 1 guess"]);
});

test("after the last daily come Share my day and the time until tomorrow's; a hard Sudoku counts", async () => {
  const endings = { sudoku: "&level=hard", doudizhu: "&bot=expert" };
  const others = puzzles.filter(({ game }) => game !== "bulls");
  const page = await phoneWith(
    {
      ...Object.fromEntries(
        others.map(({ game, link }) => [link + (endings[game] ?? ""), won(game === "doudizhu" ? 6 : 247)]),
      ),
      "/sudoku?seed=daily-2027-03-12&edition=1&level=easy": won(90, "2027-03-12"),
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  await winBulls(page, `daily-${DATE}`);
  await page.locator(".result").getByText("New games in 6 h 45 min.").waitFor();
  await button(page, "Share my day").waitFor();
  await page.getByLabel("Sameseed home").click();
  await page.getByRole("link", { name: "Hard: Won" }).waitFor();
  await expectAccessible(page);
  await button(page, "Share my day").click();
  await page.getByRole("dialog").locator(".primary").click();
  const copied = () => page.evaluate(async () => (await navigator.clipboard.readText()).split("\n"));
  await expect
    .poll(copied)
    .toEqual(
      expect.arrayContaining([
        "Sameseed · Mar 13",
        "✓ Sudoku · Hard · 4:07",
        "✓ Bulls and Cows · 1 guess",
        "✓ Dou Dizhu · 6 points",
        "2-day streak",
        page.url(),
      ]),
    );
});

test("another day's daily says that it will not count, unless it was begun on its day", async () => {
  const begun = { ...won(0, "2027-03-12"), notes: {}, moves: ["0123"], outcome: null };
  const page = await phoneWith({ "/bulls?seed=daily-2027-03-12&edition=1": begun });
  const warnings = [];
  for (const day of [11, 12, 13, 14]) {
    await visit(page, `/bulls?seed=daily-2027-03-${day}`);
    warnings.push(await page.getByText("will not count towards your streak").count());
  }
  expect(warnings).toEqual([1, 0, 0, 1]);
});

test.each(["en", "zh-CN"])("in %s, all of today's games are on a phone's first screen", async (locale) => {
  const page = await open("/", { locale });
  expect(await page.locator(".daily").count()).toBe(puzzles.length);
  for (const [width, height] of [
    [375, 553],
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const list = await page.locator(".dailies").boundingBox();
    expect(list.y + list.height, `${width} × ${height}`).toBeLessThanOrEqual(height);
  }
});
