// Serves the built project through wrangler, on PORT.

import { devWords, wrangler } from "./wrangler.ts";

const port = process.env.PORT || "8787";
if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  console.error(`PORT must be a number from 0 to 65535, not ${JSON.stringify(port)}.`);
  process.exit(2);
}

const server = wrangler(devWords(port));
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
server.on("exit", (status) => process.exit(status ?? 1));
