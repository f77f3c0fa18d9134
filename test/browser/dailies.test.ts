import { expect, test } from "vitest";
import { api, button, expectAccessible, fromMenu, newPhone, open, outcomeOf, visit } from "./support.ts";

const card = (page) => page.locator(".daily", { hasText: "Bulls and Cows" }).getByRole("link");
const goHome = (page) => page.getByLabel("Sameseed home").click();

async function homeAt(time, timezoneId) {
  const phone = await newPhone({ timezoneId });
  await phone.clock.install({ time });
  return visit(await phone.newPage(), "/");
}

async function win(page, date) {
  await page
    .locator(".bar")
    .getByText(/^Daily · /)
    .waitFor();
  expect(page.url()).toContain(`seed=daily-${date}&`);
  await page.keyboard.type(`${(await api.bulls.solution({ seed: `daily-${date}` })).moves}\n`);
  expect(await outcomeOf(page)).toBe("You won!");
}

test.each([
  ["Pacific/Kiritimati", "2027-01-02"],
  ["Pacific/Pago_Pago", "2026-12-31"],
])("at one instant, the daily in %s is that of %s", async (zone, date) => {
  const page = await homeAt("2027-01-01T10:30:00Z", zone);
  expect(await card(page).getAttribute("href")).toBe(`/bulls?seed=daily-${date}&edition=1`);
});

test("a game begun before midnight stays that game, and a streak runs across a day of 23 hours", async () => {
  const page = await homeAt("2027-03-13T23:50:00-05:00", "America/New_York");
  await card(page).click();
  await page.locator(".keypad").waitFor();
  await page.keyboard.type("n5n");
  await button(page, "5, struck out").waitFor();
  await page.clock.fastForward("20:00");
  await win(page, "2027-03-13");

  await goHome(page);
  await card(page).click();
  await win(page, "2027-03-14");
  await page.getByText("2-day streak").waitFor();

  await goHome(page);
  await card(page).getByText("Won").waitFor();
  await page.clock.fastForward("23:00:00");
  await expect.poll(() => card(page).getAttribute("href")).toContain("daily-2027-03-15");
  await page.getByRole("link", { name: "2-day streak" }).waitFor();

  await page.getByRole("link", { name: "Archive and records" }).click();
  await button(page, "Bulls and Cows").click();
  expect(
    await page
      .getByRole("link", { name: /March 1[2-6], 2027/ })
      .evaluateAll((days) => days.map((day) => day.ariaLabel.split(": ")[1])),
  ).toEqual(["Play", "Won", "Won", "Play"]);
  expect(await page.getByRole("row", { name: "Bulls and Cows" }).getByRole("cell").allTextContents()).toEqual([
    "2",
    "2",
    "2",
  ]);
  await page.getByRole("link", { name: "Bulls and Cows 1 guess" }).waitFor();
  await expectAccessible(page);
  await button(page, "Earlier month").click();
  await page.getByRole("link", { name: "February 28, 2027" }).click();
  await win(page, "2027-02-28");
});

test("the home page shows a picture of each daily, and the language follows the browser until it is switched", async () => {
  const page = await open("/", { locale: "zh-CN" });
  const { games } = await api.games();
  const drawn = () =>
    page
      .locator(".daily img")
      .evaluateAll((pictures) => pictures.filter(({ naturalWidth }) => naturalWidth > 0).length);
  await expect.poll(drawn).toBe(games.length);
  expect(await page.locator(".daily h3").allTextContents()).toEqual(
    expect.arrayContaining(["数独", "连连看", "几A几B", "斗地主"]),
  );
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
  await expectAccessible(page);
  await fromMenu(page, "English");
  await page.getByRole("heading", { name: "Today" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Today" }).waitFor();
  await expectAccessible(page);
});
