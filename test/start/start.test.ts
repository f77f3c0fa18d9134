import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newProject } from "../package/project.ts";

/** `npm start` without its install and build, which would change files under the other tests. */
function npmStart(port) {
  const cwd = newProject();
  const serve = JSON.parse(readFileSync("package.json", "utf8")).scripts.start.split(" && ").at(-1);
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ scripts: { start: `cd "${process.cwd()}" && ${serve}` } }));
  const npm = spawn("npm", ["start", "--silent"], { cwd, env: { ...process.env, PORT: port }, detached: true });
  const run = { npm, said: "", closed: false };
  for (const stream of [npm.stdout, npm.stderr]) stream.on("data", (chunk) => (run.said += chunk));
  // The streams close only when every process that inherited them has ended.
  npm.on("close", () => (run.closed = true));
  onTestFinished(() => void (run.closed || process.kill(-npm.pid, "SIGKILL")));
  return run;
}

async function listen(port) {
  const server = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return server.address().port;
}

test("SIGTERM to npm alone ends the server and frees its port", async () => {
  const run = npmStart("0");
  const ready = /Ready on .*?127\.0\.0\.1:(\d+)\D/;
  await expect.poll(() => run.said, { timeout: 60_000 }).toMatch(ready);
  const port = Number(run.said.match(ready)[1]);
  expect((await fetch(`http://127.0.0.1:${port}/v1/games`)).status).toBe(200);
  run.npm.kill("SIGTERM");
  await expect.poll(() => run.closed).toBe(true);
  await expect.poll(() => listen(port)).toBe(port);
});

test("a taken port is explained in one sentence", async () => {
  const port = await listen(0);
  const run = npmStart(String(port));
  expect(await once(run.npm, "close")).toEqual([2, null]);
  expect(run.said).toBe(
    `Port ${port} is in use: stop what is using it, or set PORT to another (0 takes a free one).\n`,
  );
});
