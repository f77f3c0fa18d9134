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
