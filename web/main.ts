import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import "./shell/styles/frame.css";
import "./shell/styles/parts.css";
import "./shell/styles/layout.css";
import { entries } from "./games/index.ts";
import { startApp } from "./shell/app.tsx";
import { readPreloads } from "./shell/preloaded.ts";
import { tidySaves } from "./shell/saves/upkeep.ts";
import { installWorker } from "./shell/update.ts";

async function start(): Promise<void> {
  readPreloads();
  await startApp();
  // These come second, so that they never delay the first puzzle.
  if (import.meta.env.PROD) void installWorker();
  void tidySaves(entries);
}

// floor.js has already told a browser that is too old.
if (!document.documentElement.hasAttribute("data-too-old")) void start();
