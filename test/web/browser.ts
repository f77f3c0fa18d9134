// As much of a browser as the shell's store and sessions need. Each tab has its own copy of the modules.

import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";
import { app } from "../../package/app.ts";

/** A new profile. Its switches make the storage or the network fail. */
export function newProfile(items = {}) {
  const profile = { items: { ...items }, isFull: false, hasDatabase: true, refusesPosts: false, channels: new Set() };
  const database = new IDBFactory();
  const methods = {
    getItem: (key) => profile.items[key] ?? null,
    removeItem: (key) => delete profile.items[key],
    setItem(key, value) {
      if (profile.isFull) throw new DOMException("Full", "QuotaExceededError");
      profile.items[key] = value;
    },
  };
  const events = new EventTarget();
  const globals = {
    localStorage: new Proxy(profile.items, { get: (_, name) => methods[name] }),
    indexedDB: {
      open(...args) {
        if (!profile.hasDatabase) throw new DOMException("Blocked", "SecurityError");
        return database.open(...args);
      },
    },
    BroadcastChannel: class {
      constructor() {
        profile.channels.add(this);
      }
      postMessage(data) {
        for (const other of profile.channels)
          if (other !== this) queueMicrotask(() => other.onmessage?.({ data: structuredClone(data) }));
      }
    },
    location: { href: "https://example.com/", origin: "https://example.com" },
    navigator: { languages: ["en"] },
    window: {},
    document: Object.assign(events, {
      getElementById: () => profile.site && { textContent: JSON.stringify(profile.site) },
    }),
    addEventListener: events.addEventListener.bind(events),
    fetch: async (url, { method, body }) =>
      method === "POST" && profile.refusesPosts
        ? new Response("Slow down", { status: 429 })
        : app.request(url, { method, body }),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return Object.assign(profile, { hide: () => events.dispatchEvent(new Event("pagehide")) });
}

const MODULES =
  "calendar session/open store/history store/load store/storage store/backup store/migrate records/transfer runs/stage sharing/challenge";

/** The shell's functions, in a tab that knows nothing yet. */
export async function newTab() {
  vi.resetModules();
  const tab = {};
  for (const name of MODULES.split(" ")) Object.assign(tab, await vi.importActual(`../../web/shell/${name}.ts`));
  /** Opens Bulls and Cows. `game` changes what the shell knows of it. */
  tab.open = async (query, game = {}) => {
    const bulls = { locale: { templates: {} }, typesAhead: true, identify: ({ seed }) => seed, ...game };
    const entry = { id: "bulls", options: ["guesses"], game: async () => ({ game: bulls }) };
    const [session, autosave] = await tab.openPuzzle(entry, new URLSearchParams(query));
    const show = () => {
      const leave = autosave.start(() => false);
      onTestFinished(leave);
      return leave;
    };
    return { session, autosave, show, play: (move) => session.play(move) && session.sync.flush() };
  };
  tab.history = async () => {
    await tab.gatherBackup();
    return tab.playerHistory.value;
  };
  return tab;
}
