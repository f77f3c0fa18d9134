import { gzipSync } from "node:zlib";
import type { Page, Response } from "playwright-core";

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
