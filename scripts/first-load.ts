import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Page, Response, Route } from "playwright-core";

/** Notes which files had arrived when the first screen went up. What the page fetches after that does not delay play. */
const WATCH = `new MutationObserver((_, observer) => {
  if (!document.querySelector("h1")) return;
  observer.disconnect();
  window.arrived = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map(({ name }) => name);
}).observe(document, { childList: true, subtree: true });`;

/** The gzipped bytes of HTML, CSS and JavaScript that a fresh page fetches before the link's screen is up. */
export async function firstLoadSize(page: Page, link: string): Promise<number> {
  const responses: Response[] = [];
  page.on("response", (response) => {
    if (["document", "script", "stylesheet"].includes(response.request().resourceType())) responses.push(response);
  });
  await page.addInitScript(WATCH);
  await page.goto(link);
  await page.locator("h1").waitFor();
  const arrived = await page.evaluate<string[]>("window.arrived");
  const counted = await Promise.all(
    responses.filter((response) => arrived.includes(response.url())).map((response) => response.body()),
  );
  return counted.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** A page that has sent no request for this long is waiting for answers. */
const QUIET_MS = 500;

/** Holds a fresh page's requests until it can go no further, answers them together, and counts how often that takes. */
export async function roundTrips(page: Page, link: string): Promise<number> {
  const held: Route[] = [];
  await page.route("**", (route) => held.push(route));
  const loading = page.goto(link, { waitUntil: "commit" });
  for (let trips = 0; ; trips++) {
    for (let seen = -1; seen < held.length; await setTimeout(QUIET_MS)) seen = held.length;
    if (trips > 0 && (await page.locator("h1").count()) > 0) return trips;
    // Every file has arrived, and the page or its engine is still computing.
    if (held.length === 0) {
      await page.locator("h1").waitFor();
      return trips;
    }
    await Promise.all(held.splice(0).map(async (route) => route.fulfill({ response: await route.fetch() })));
    await loading;
  }
}
