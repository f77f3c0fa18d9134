import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bulls } from "../../package/index.ts";
import { firstLoadSize, roundTrips } from "../../scripts/first-load.ts";
import { siteArguments } from "../../scripts/own-site.ts";
import { serveWithWrangler } from "../../scripts/wrangler.ts";
import { button, expectAccessible, newPhone, outcomeOf, visit } from "./support.ts";

const NAME = "Bugle <b>$&</b> 谜题";
const BUGLE = {
  name: NAME,
  url: "https://example.com/games/",
  series: "bugle",
  games: ["bulls", "sudoku"],
  daily: { bulls: { sat: { length: 3 } }, sudoku: { sat: { variant: "killer", level: "easy" } } },
  accent: "#ffe000",
  icon: "icon.svg",
};
const A_SATURDAY = new Date("2027-01-09T12:00Z");
const [secret] = bulls.solution({ seed: "bugle-2027-01-09", length: 3 }).moves;

const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
const file = join(folder, "sameseed.json");
const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
let host = null;
let origin = "";

function exportTo(path, site) {
  writeFileSync(file, JSON.stringify(site));
  run(process.execPath, "package/dist/cli/main.js", "export", `www${path}`, "--config", file);
}

// The package as npm packs it, with its own dependencies and no others, and a file server that has no rules.
beforeAll(async () => {
  // npm would run `prepare` in the checkout, and so rebuild what other tests are reading.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  mkdirSync(join(folder, "source"));
  writeFileSync(join(folder, "source/package.json"), JSON.stringify(manifest));
  run("cp", "-R", resolve("dist"), "source");
  run("tar", "xzf", run("npm", "pack", "--silent", "./source").trim());
  mkdirSync(join(folder, "node_modules/@hono"), { recursive: true });
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }
  writeFileSync(
    join(folder, "icon.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
  );
  exportTo("", { accent: "#003366", lang: "zh" });
  exportTo("/games", BUGLE);
  host = spawn("python3", ["-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", join(folder, "www")], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  host.stdout.setEncoding("utf8");
  origin = `http://127.0.0.1:${(await once(host.stdout, "data"))[0].match(/port (\d+)/)[1]}`;
}, 180_000);

afterAll(() => {
  host?.kill();
  rmSync(folder, { recursive: true });
});

async function newPage(baseURL, options = {}) {
  const phone = await newPhone({
    baseURL,
    timezoneId: "UTC",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  await phone.clock.setFixedTime(A_SATURDAY);
  return phone.newPage();
}

async function win(page) {
  await page.locator(".keypad").waitFor();
  await page.keyboard.type(`${secret}\n`);
  await outcomeOf(page);
}

const untilInstalled = (page, path) =>
  expect
    .poll(
      () =>
        page.evaluate(() => {
          const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
          return state === "activated" && new URL(scriptURL).pathname;
        }),
      { timeout: 60_000 },
    )
    .toBe(`${path}/service-worker.js`);

/** Wins the daily, and has a friend take up the challenge. Gives the addresses that both browsers asked for. */
async function winAndChallenge(baseURL) {
  const [ann, bo] = [await newPage(baseURL), await newPage(baseURL)];
  const asked = [];
  for (const page of [ann, bo]) page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await win(await visit(ann, "/games/bulls/daily"));
  expect(await ann.title()).toBe(`Bulls and Cows · ${NAME}`);
  await button(ann, "Share result").click();
  await ann.getByLabel("Your nickname").fill("Ann");
  await button(ann, "Copy the result").click();
  await ann.getByText("Copied").waitFor();
  const shared = await ann.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(`${NAME} Bulls and Cows`);

  await visit(bo, shared.split("\n").at(-1));
  await bo.getByText("Ann challenges you").waitFor();
  await bo.locator(".standings").getByText("verified", { exact: true }).waitFor();

  await visit(ann, "/games/");
  expect(await ann.locator("h1").textContent()).toBe(NAME);
  expect(await ann.locator(".daily h3").allTextContents()).toEqual(["Bulls and Cows", "Sudoku"]);
  expect(await ann.locator(".streak").textContent()).toMatch(/^1\D/);
  const drawn = () => ann.locator("img").evaluateAll((images) => images.filter((one) => one.naturalWidth > 0).length);
  await expect.poll(drawn).toBe(3);
  await expectAccessible(ann);
  await button(ann, "Sudoku: new game").click();
  await ann.getByText("Kind and more options").click();
  await ann.getByRole("dialog").getByText("Killer").first().waitFor();
  await ann.keyboard.press("Escape");
  await ann.getByRole("link", { name: /^Sudoku/ }).click();
  await ann.waitForURL(/\/games\/sudoku\/?\?seed=bugle-2027-01-09&edition=1&level=easy&variant=killer$/);
  await ann.locator(".keypad").waitFor();
  expect(asked.filter((path) => path.startsWith("/") && !path.startsWith("/games/"))).toEqual([]);
  return asked;
}

describe("an exported site", () => {
  test("has its own daily and challenges, and asks no API", async () => {
    expect((await winAndChallenge(origin)).filter((path) => path.includes("/v1/"))).toEqual([]);
  });

  test("opens a puzzle in three round trips", async () => {
    expect(await roundTrips(await newPage(origin, { locale: "zh-CN" }), "/games/sudoku/daily/")).toBe(3);
  });

  test.each(["bulls", "tilelink", "sudoku", "doudizhu", "endgame"])("opens %s in 50 KB and its engine", async (id) => {
    const page = await (await newPhone({ baseURL: origin })).newPage();
    // The engine is the web worker's script, and the one that starts it.
    const { engine: starter, screens } = JSON.parse(readFileSync("dist/page/preloads.json", "utf8"));
    const files = [`/../export/${id}.js`, ...starter.zh.filter((file) => !screens[`/${id}`].zh.includes(file))];
    const engine = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/page${file}`)).length, 0);
    const size = (await firstLoadSize(page, `/${id}/?seed=lantern`)) - engine;
    expect(await page.locator(".toolbar").count()).toBe(1);
    expect(page.workers()).toHaveLength(1);
    expect(size).toBeGreaterThan(25_000);
    expect(size).toBeLessThanOrEqual(50_000);
  });

  test("takes no fallback page for an engine, and plays once the file is there", async () => {
    const page = await newPage(origin);
    const html = readFileSync(join(folder, "www/games/index.html"), "utf8");
    const engine = join(folder, "www/games", html.match(/"bulls":"(\/assets.*?)"/)[1]);
    await page.route(
      `**/${engine.split("/").at(-1)}`,
      (route) => route.fulfill({ contentType: "text/html", body: html }),
      { times: 1 },
    );
    await visit(page, "/games/bulls/daily/");
    await page.getByText(`${NAME} cannot be reached`).waitFor();
    await button(page, "Try again").click();
    await win(page);
  });

  test("plays in a sandboxed frame, on a host that lets any origin read its files", async () => {
    const page = await newPage(origin);
    await page.route("**", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
    });
    const frame = '<iframe sandbox="allow-scripts" src="/games/bulls/daily/?embed=true" height="600"></iframe>';
    writeFileSync(join(folder, "www/blog.html"), frame);
    await page.goto("/blog.html");
    await page.frameLocator("iframe").locator(".keypad").waitFor();
  });

  test("keeps apart from another site at its origin, plays offline, and takes the next export", async () => {
    const page = await newPage(origin, { serviceWorkers: "allow" });
    await untilInstalled(await visit(page, "/"), "");
    await untilInstalled(await visit(page, "/games/"), "/games");
    await page.context().setOffline(true);
    await win(await visit(page, "/games/bulls/daily/"));
    await visit(page, "/bulls/?seed=bugle-2027-01-09&length=3");
    expect([await page.title(), await page.locator("#outcome").count()]).toEqual(["几A几B · Sameseed", 0]);
    await page.context().setOffline(false);

    await visit(page, "/games/archive/");
    exportTo("/games", { ...BUGLE, name: "Clarion" });
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");
    // On a busy machine the new worker may take over too late for the first new screen, and the next one takes it.
    await expect
      .poll(async () => {
        await page.locator(".bar a").click();
        await page.locator(".loading").waitFor({ state: "detached" });
        return page.locator("h1").textContent();
      })
      .toBe("Clarion");
    expect(await page.locator(".streak").textContent()).toMatch(/^1\D/);
  });
});

test("the same file works in workerd", async () => {
  writeFileSync(file, JSON.stringify(BUGLE));
  const server = await serveWithWrangler(siteArguments(file));
  try {
    expect(await winAndChallenge(server.origin)).toContain("/games/v1/bulls/play");
    const get = (path) => fetch(server.origin + path, { redirect: "manual" });
    expect((await get("/")).headers.get("location")).toBe("/games/");
    expect(await (await get("/games/docs")).text()).toContain(`og:url" content="${server.origin}/games/docs"`);
    expect((await (await get("/games/v1/doudizhu?seed=a")).json()).args.games).toEqual(BUGLE.games);
    const [, script] = (await (await get("/games/")).text()).match(/src="(\/games\/assets.*?)"/);
    expect((await get(script)).headers.get("cache-control")).toContain("immutable");

    const page = await newPage(server.origin, { serviceWorkers: "allow" });
    await untilInstalled(await visit(page, "/games/"), "/games");
    await server.stop();
    await win(await visit(page, "/games/bulls/daily"));
  } finally {
    await server.stop();
  }
});
