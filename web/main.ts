import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import "./shell/styles/frame.css";
import "./shell/styles/parts.css";
import "./shell/styles/layout.css";
// Every board needs these two, and as files of their own they would cost twice their size.
import "./shell/ui/layout.tsx";
import "../worker/kit/result.ts";
import { startApp } from "./shell/app.tsx";
import { readPreloads } from "./shell/preloaded.ts";
import { installWorker } from "./shell/update.ts";

async function start(): Promise<void> {
  readPreloads();
  await startApp();
  // This comes second, so that it never delays the first puzzle.
  if (import.meta.env.PROD) void installWorker();
}

// floor.js has already told a browser that is too old.
if (!document.documentElement.hasAttribute("data-too-old")) void start();
