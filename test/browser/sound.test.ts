import { expect, test } from "vitest";
import { button, fromMenu, newPhone, visit } from "./support.ts";

/** A page that counts the notes that it starts, and its vibrations. */
async function listenTo(link) {
  const page = await (await newPhone()).newPage();
  await page.addInitScript(() => {
    window.heard = { notes: 0, buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.heard.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => window.heard.buzzes++;
  });
  await visit(page, link);
  return [page, () => page.evaluate(() => window.heard)];
}

test.each([
  ["/sudoku?seed=plum", ".keypad button"],
  ["/bulls?seed=plum", ".keypad button"],
  ["/tilelink?seed=plum", "[data-at]"],
])("%s sounds a tap, until the switch is off", async (link, keys) => {
  const [page, heard] = await listenTo(link);
  await page.locator(keys).nth(0).click();
  await expect.poll(async () => (await heard()).buzzes).toBe(1);
  const once = await heard();
  expect(once.notes).toBeGreaterThan(0);
  await fromMenu(page, "Sound and vibration");
  for (const key of [1, 2]) await page.locator(keys).nth(key).click();
  expect(await heard()).toEqual(once);
});

test("bots that play before the first tap are silent, and after it they are heard", async () => {
  const [page, heard] = await listenTo("/doudizhu?seed=banana&landlord=2");
  await page.locator(".west .fan").waitFor();
  expect(await heard()).toEqual({ notes: 0, buzzes: 0 });
  await button(page, "Pass").click();
  await page.locator(".east .move").waitFor();
  await expect.poll(async () => (await heard()).notes, { timeout: 10_000 }).toBeGreaterThan(0);
});
