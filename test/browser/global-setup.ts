import { once } from "node:events";
import { chromiumPath } from "../../scripts/chromium.ts";
import { wrangler } from "../../scripts/wrangler.ts";

/** Serves the built project in workerd, as `npm start` does, on a free port. */
export default async function setup(project) {
  chromiumPath();
  const server = wrangler(["dev", "--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"], "pipe");
  let said = "";
  const origin = await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        said = (said + chunk).slice(-4000);
        const ready = said.match(/Ready on .*?(http:\/\/127\.0\.0\.1:\d+)\D/);
        if (ready) resolve(ready[1]);
      });
    }
    server.on("exit", () => reject(new Error(`wrangler stopped. Has the page been built?\n${said}`)));
  });
  project.provide("origin", origin);
  return async () => {
    if (server.kill()) await once(server, "exit");
  };
}
