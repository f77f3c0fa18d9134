import { expect, test } from "vitest";
import { openInstalled } from "./installed.ts";
import { api, button, fromMenu, intercept, open, outcomeOf, savedGame, visit } from "./support.ts";

const link = "/bulls?seed=harbour&edition=1";
const [secret] = (await api.bulls.solution({ seed: "harbour" })).moves;
const wrong = [1, 2, 3].map((turn) => secret.slice(turn) + secret.slice(0, turn));

test("quick guesses on a slow and failing network arrive once each, in order", async () => {
  const page = await open(link);
  const held = [];
  await intercept(page, "**/play?*", (route) => held.push(route));
  await page.keyboard.type([...wrong, secret, ""].join("\n"));
  await expect.poll(() => page.locator("li.sent").count()).toBe(4);
  for (const fail of [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 503 }),
    (route) => route.fulfill({ status: 429 }),
  ]) {
    await expect.poll(() => held.length).toBe(1);
    await fail(held.pop());
    await page.getByText("Your moves are kept").waitFor();
  }
  await expect.poll(() => held.length).toBe(1);
  await held.pop().continue();
  expect(await outcomeOf(page)).toBe("You won!");
  expect((await savedGame(page)).moves).toEqual([...wrong, secret]);
  expect(await page.getByText("Your moves are kept").count()).toBe(0);
});

test("after one visit every game works with no server, new puzzles and bots included", async () => {
  const { proxy, page } = await openInstalled();
  proxy.unplug();
  for (const { id } of (await api.games()).games) {
    await visit(page, `/${id}`);
    await button(page, "Hint").click();
    await expect.poll(async () => (await savedGame(page))?.hints).toBe(1);
  }
  await visit(page, "/doudizhu?seed=harbour&landlord=1");
  const { moves } = await api.doudizhu.play({ seed: "harbour", landlord: 1, moves: [], bot: "expert" });
  await expect.poll(async () => (await savedGame(page))?.moves).toEqual(moves);
  await visit(page, link);
  await page.keyboard.type(`${secret}\n`);
  expect(await outcomeOf(page)).toBe("You won!");
  await fromMenu(page, "中文");
  await button(page, "分享成绩").click();
  await page.getByRole("img", { name: "二维码" }).waitFor();
});

test.each([403, 429, 500])("the service worker steps in on a %i", async (status) => {
  const { proxy, page } = await openInstalled();
  await visit(page, link);
  const refused = [];
  proxy.interfere = (path) =>
    path.startsWith("/v1") && refused.push(path) ? new Response("No", { status }) : undefined;
  await page.keyboard.type(`${secret}\n`);
  expect(await outcomeOf(page)).toBe("You won!");
  expect(refused).toContain("/v1/bulls/play");
});

test("an update waits for the end of a game, and is taken at the next new game or reload", async () => {
  const { proxy, page } = await openInstalled();
  await visit(page, link);
  await page.keyboard.type(`${wrong[0]}\n${secret.slice(0, 2)}`);
  const waiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  async function release(name) {
    proxy.interfere = async (path, real) =>
      path === "/service-worker.js"
        ? new Response(`${await real.text()}\n// ${name}`, { headers: { "content-type": "text/javascript" } })
        : undefined;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect.poll(waiting).toBe("installed");
  }
  await release("second");
  await page.keyboard.type(`${secret.slice(2)}\n`);
  expect(await outcomeOf(page)).toBe("You won!");
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "New game" }).click()]);
  await page.locator(".keypad").waitFor();
  expect(await waiting()).toBeUndefined();

  await release("third");
  await page.reload({ waitUntil: "commit" });
  await expect.poll(() => waiting().catch(() => "reloading")).toBeUndefined();
  await page.locator(".keypad").waitFor();
});

test("a slow hint says that it is coming", async () => {
  const page = await open(link);
  const held = [];
  await intercept(page, "**/hint?*", (route) => held.push(route));
  await button(page, "Hint").click();
  await page.getByText("Looking for a hint").waitFor();
  await held.pop().continue();
  await page.getByText("Looking for a hint").waitFor({ state: "detached" });
  expect((await savedGame(page)).hints).toBe(1);
});

test("a dialog that arrives after the player has left does not open", async () => {
  const page = await open("/");
  const held = [];
  await intercept(page, "**/v1/games*", (route) => held.push(route));
  await button(page, "Sudoku: new game").click();
  await expect.poll(() => held.length).toBe(1);
  await page.getByRole("heading", { name: "Bulls and Cows" }).click();
  await button(page, "Hint").waitFor();
  await Promise.all([page.waitForEvent("requestfinished"), held[0].continue()]);
  await page.waitForTimeout(500);
  expect(await page.getByRole("dialog").count()).toBe(0);
});
