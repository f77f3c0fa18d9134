import { games } from "../package/index.ts";
import { launchChromium } from "../scripts/chromium.ts";
import { roundTrips } from "../scripts/first-load.ts";
import { serveWithWrangler } from "../scripts/wrangler.ts";
import type { Row, Section } from "./table.ts";

const LINKS = [
  "/",
  ...Object.keys(games).map((id) => `/${id}?seed=bench`),
  "/doudizhu?seed=bench&landlord=1",
  "/doudizhu/daily",
  "/bulls?seed=bench&moves=0123",
  "/bulls?seed=bench#v1-",
  "/bulls?seed=bench&show=solution",
  "/tilelink/run?seed=bench",
  "/doudizhu/match?seed=bench",
];

/** From a link to its screen on a first visit, with the document as the first. */
export const trips: Section = async () => {
  const [server, browser] = await Promise.all([serveWithWrangler(), launchChromium()]);
  try {
    const rows: Row[] = [];
    for (const link of LINKS) {
      const tripsIn = async (locale: string): Promise<number> => {
        const page = await browser.newPage({ locale, serviceWorkers: "block" });
        return roundTrips(page, server.origin + link).finally(() => page.close());
      };
      const value = `${await tripsIn("en")} round trips`;
      rows.push({ measure: `Opening ${link}`, value, beside: `${await tripsIn("zh")} in Chinese` });
    }
    return rows;
  } finally {
    await Promise.all([server.stop(), browser.close()]);
  }
};
