// Serves the built project through wrangler, on PORT.

import { once } from "node:events";
import { createServer } from "node:net";
import { siteArguments } from "./own-site.ts";
import { devArguments, wrangler } from "./wrangler.ts";

const parent = process.ppid;

function fail(sentence: string): never {
  console.error(sentence);
  process.exit(2);
}

const port = process.env.PORT || "8787";
if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  fail(`PORT must be a number from 0 to 65535, not ${JSON.stringify(port)}.`);
}

// Try the port first, since workerd answers one that it cannot have with a C++ stack.
const probe = createServer().listen(Number(port), "127.0.0.1");
await once(probe, "listening").catch(({ code }: NodeJS.ErrnoException) =>
  fail(
    code === "EADDRINUSE"
      ? `Port ${port} is in use: stop what is using it, or set PORT to another (0 takes a free one).`
      : `Port ${port} cannot be opened (${code}): set PORT to another (0 takes a free one).`,
  ),
);
await once(probe.close(), "close");

const server = wrangler([...devArguments(port), ...siteArguments()]);
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
server.on("exit", (status) => process.exit(status ?? 1));

// npm passes a signal to the script's shell, which dies without passing it on. The only sign is a new parent.
setInterval(() => process.ppid === parent || server.kill(), 200);
