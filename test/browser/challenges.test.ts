import { expect, test } from "vitest";
import { withFragment } from "../../web/shell/sharing/fragment.ts";
import { openInstalled } from "./installed.ts";
import { api, button, expectAccessible, open, outcomeOf, visit } from "./support.ts";

const link = "/bulls?seed=family&edition=1";
const [secret] = (await api.bulls.solution({ seed: "family" })).moves;
const wrong = [1, 2, 3].map((turn) => secret.slice(turn) + secret.slice(0, turn));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const inGuesses = (count) => [...wrong.slice(0, count - 1), secret];
const claim = (id, count, changes = {}) => ({
  ...{ id, name: id, status: "won", seconds: 60, hints: 0, score: count, firstTry: true, moves: inGuesses(count) },
  ...changes,
});

const standings = async (page) =>
  (await page.locator(".standings li p").allTextContents()).map((row) =>
    row.replace(/[,，] ?\d+:\d\d/, "").replace(/ +/g, " "),
  );

async function win(page, count) {
  await page.locator(".keypad").waitFor();
  await page.keyboard.type(`${inGuesses(count).join("\n")}\n`);
  await outcomeOf(page);
}

/** Shares the result under a nickname, and returns the link that was copied. */
async function send(page, opener, name) {
  await button(page, opener).click();
  await page.getByLabel("Your nickname").fill(name);
  await button(page, "Copy the result").click();
  await page.getByText("Copied").waitFor();
  const address = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  await page.keyboard.press("Escape");
  return address;
}

test("a challenge goes among three browsers and back, and its two branches merge", async () => {
  const ann = await open(link, CLIPBOARD);
  await win(ann, 3);
  const challenge = await send(ann, "Share result", "Ann");

  const branches = [];
  for (const [name, count, verdict] of [
    ["<b>Bo</b>", 2, "You come first!"],
    ["奶奶", 4, "Ann comes first"],
  ]) {
    const friend = await open(`${challenge}。`, CLIPBOARD);
    await friend.getByText("Ann challenges you").waitFor();
    await expect.poll(() => standings(friend)).toEqual(["Ann verified 3 guesses, no hints"]);
    expect(await button(friend, /^Watch/).count()).toBe(0);
    await button(friend, "Play").press("Enter");
    await friend.getByText("To beat: Ann, with 3 guesses").waitFor();
    await win(friend, count);
    await friend.getByText(verdict).waitFor();
    branches.push(await send(friend, "Send back", name));
  }

  for (const [place, branch] of branches.entries()) {
    await ann.goto(branch);
    await expect.poll(async () => (await standings(ann)).length).toBe(2 + place);
  }
  const all = [
    "<b>Bo</b> verified 2 guesses, no hints",
    "You 3 guesses, no hints",
    "奶奶 verified 4 guesses, no hints",
  ];
  await expect.poll(() => standings(ann)).toEqual(all);
  await expectAccessible(ann);
  const merged = await send(ann, "Send back", "Ann");
  await button(ann, "Watch the game of <b>Bo</b>").click();
  await ann.getByText("Move 2 of 2").waitFor();
  await ann.locator("li.found").waitFor();
  expect(await ann.locator("li.scored .bulls-tiles").allTextContents()).toEqual(inGuesses(2));

  const late = await open(merged, { locale: "zh-CN" });
  await late.getByText("已有 3 人玩过").waitFor();
  await expectAccessible(late);
});

test("a result that its moves contradict cannot win and is not passed on, and one without moves is on trust", async () => {
  const results = [claim("liar", 3, { score: 1 }), claim("mute", 4, { moves: undefined })];
  const page = await open(await withFragment(link, { results }), CLIPBOARD);
  await button(page, "Play").click();
  await win(page, 2);
  await expect
    .poll(() => standings(page))
    .toEqual([
      "You 2 guesses, no hints",
      "mute on trust 4 guesses, no hints",
      "liar does not match its moves 1 guess, no hints",
    ]);
  await page.getByText("You come first!").waitFor();
  const next = await open(await send(page, "Send back", ""));
  await expect.poll(async () => (await standings(next)).map((row) => row.split(" ")[0])).toEqual(["A", "mute"]);
});

test("a cut or altered fragment opens the puzzle, and says that the result was lost", async () => {
  const whole = await withFragment(link, { results: [claim("ann", 3)] });
  const page = await open(whole.slice(0, -20));
  await page.getByText("the result in it was lost").waitFor();
  await win(page, 1);
  expect(await standings(page)).toEqual([]);
  await page.reload();
  await page.getByRole("alert").getByText("the result in it was lost").waitFor();
  await visit(page, whole.replace("family", "famile"));
  await page.getByText("the result in it was lost").waitFor();
  await page.locator(".keypad").waitFor();
});

test("with no server, a challenge opens and its moves are verified", async () => {
  const { proxy, page } = await openInstalled();
  proxy.unplug();
  await visit(page, await withFragment(link, { results: [claim("ann", 3)] }));
  await expect.poll(() => standings(page)).toEqual(["ann verified 3 guesses, no hints"]);
});
