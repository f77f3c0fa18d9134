import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

/** The gzipped bytes of HTML, CSS and JavaScript that a fresh page fetches before the link's screen is up. */
export async function firstLoadSize(page: Page, link: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (["document", "script", "stylesheet"].includes(response.request().resourceType())) bodies.push(response.body());
  });
  await page.goto(link);
  await page.locator("h1").waitFor();
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
