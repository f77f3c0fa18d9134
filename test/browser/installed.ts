import { expect } from "vitest";
import { openProxy } from "./proxy.ts";
import { newPhone, visit } from "./support.ts";

/** A phone with the service worker in charge, behind a proxy that the test can make misbehave or unplug. */
export async function openInstalled() {
  const proxy = await openProxy();
  const phone = await newPhone({ serviceWorkers: "allow", baseURL: proxy.origin });
  const page = await visit(await phone.newPage(), "/");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
  return { proxy, page };
}

/** A new service worker takes over when the old one has stopped, and Chromium may never stop one that is inspected. */
export async function stopWorkers(page) {
  // A change of address fetches the icon, which would start the old one again.
  await page.evaluate(() => document.querySelector("link[rel=icon]")?.remove());
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.detach();
}
