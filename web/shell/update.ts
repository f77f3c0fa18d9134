// A new release installs in the background and waits. The page takes it between screens, never in the middle of a game.

import { hrefOf } from "./puzzle-ref.ts";

/** If the new service worker has not taken over by then, the old release shows one more screen. */
const PATIENCE_MS = 2000;

let workers: ServiceWorkerContainer | undefined;
/** Has a newer release taken over, perhaps in another tab? This page's own files are then gone. */
let isOutdated = false;

try {
  workers = navigator.serviceWorker;
  let hadWorker = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    isOutdated = hadWorker;
    hadWorker = true;
  });
} catch {
  // A sandboxed frame may not even look.
}

/** Where there is no service worker, or it is refused, the page simply needs the network. */
export async function installWorker(): Promise<void> {
  const registration = await workers?.register(hrefOf("/service-worker.js")).catch(() => {});
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}

/** Reloads into a newer release, if one is there. Returns whether it does. */
export async function takeUpdate(): Promise<boolean> {
  const waiting = workers?.controller && (await workers.getRegistration().catch(() => {}))?.waiting;
  if (waiting) {
    await new Promise((resume) => {
      workers?.addEventListener("controllerchange", resume, { once: true });
      setTimeout(resume, PATIENCE_MS);
      waiting.postMessage("take over");
    });
  }
  if (isOutdated) location.reload();
  return isOutdated;
}

/** Looks for a newer release now, and takes it as soon as it is installed, unless the player has moved on. */
export async function fetchUpdate(): Promise<void> {
  const { href } = location;
  const registration = await workers?.getRegistration().catch(() => {});
  await registration?.update().catch(() => {});
  const take = (): unknown => location.href === href && takeUpdate();
  registration?.installing?.addEventListener("statechange", take);
  take();
}
