import type { Browser } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { serveWithWrangler } from "../scripts/wrangler.ts";
import { pack } from "../web/shell/packing.ts";
import { quantile, type Row, type Section } from "./table.ts";

const GAMES = 10_000;
const LOADS = 7;
const LINKS = ["/", "/bulls?seed=bench"];

/** A backup with four dailies won on each day up to today, which makes the longest streak that there is to count. */
async function backupOf(games: number): Promise<string> {
  const saves = Array.from({ length: games }, (_, count) => {
    const changedAt = Date.now() - (count >> 2) * 86_400_000;
    const startedOn = new Date(changedAt).toISOString().slice(0, 10);
    const figures = { seconds: 60 + (count % 97), hints: 0 };
    const outcome = { ...figures, status: "won", score: 5, firstTry: true };
    const save = { ...figures, format: 1, moves: ["0123"], undone: [], notes: null, startedOn, changedAt, outcome };
    return [`/${["bulls", "sudoku", "tilelink", "endgame"][count % 4]}?seed=daily-${startedOn}&edition=1`, save];
  });
  const backup = { madeOn: "2027-01-01", saves: Object.fromEntries(saves), tries: {}, items: {} };
  return `sameseed-backup-v1-${await pack(backup, "backup")}`;
}

/** For each link, the median CPU time of the page's main thread until its screen is up. */
async function loadTimes(browser: Browser, baseURL: string, games: number): Promise<number[]> {
  const context = await browser.newContext({ baseURL, locale: "en", serviceWorkers: "block", timezoneId: "UTC" });
  context.setDefaultTimeout(120_000);
  const archive = await context.newPage();
  await archive.goto("/archive");
  await archive.getByRole("button", { name: "Bring records here" }).click();
  await archive.getByLabel("Or paste the code").fill(await backupOf(games));
  await archive.getByRole("button", { name: "Merge" }).click();
  await archive.getByText("Your records are here").waitFor();
  await archive.close();
  const medians: number[] = [];
  for (const link of LINKS) {
    const times: number[] = [];
    while (times.length < LOADS) {
      const page = await context.newPage();
      const tools = await context.newCDPSession(page);
      await tools.send("Performance.enable", { timeDomain: "threadTicks" });
      await page.goto(link);
      await page.evaluate(
        `new Promise(function wait(done) { document.querySelector("h1") ? done() : setTimeout(wait, 50, done) })`,
      );
      const { metrics } = await tools.send("Performance.getMetrics");
      times.push(1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value));
      await page.close();
    }
    medians.push(quantile(times, 0.5));
  }
  return medians;
}

export const history: Section = async () => {
  const [server, browser] = await Promise.all([serveWithWrangler(), launchChromium()]);
  try {
    const [few, many] = [await loadTimes(browser, server.origin, 0), await loadTimes(browser, server.origin, GAMES)];
    return LINKS.map(
      (link, place): Row => ({
        measure: `Opening ${link} after 10,000 games, main thread`,
        value: `${many[place].toFixed(0)} ms`,
        beside: `${few[place].toFixed(0)} ms after none`,
      }),
    );
  } finally {
    await Promise.all([server.stop(), browser.close()]);
  }
};
