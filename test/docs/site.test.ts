import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newProject } from "../package/project.ts";

const manual = readFileSync("docs/site.md", "utf8");
const [, siteFile] = manual.match(/```json\n(.*?)```/s);

/** For each step under a heading: the code that ends it, and the address that it names. */
function stepsOf(heading) {
  const steps = manual
    .split(`## ${heading}\n`)[1]
    .split("\n## ")[0]
    .match(/^\d\. .*/gm);
  expect(steps).toHaveLength(5);
  return steps.map((step) => ({ code: step.match(/`([^`]*)`\.?$/)?.[1], address: step.match(/http:[^,]*/)?.[0] }));
}

const run = (cwd, command) =>
  expect(spawnSync(command, { cwd, shell: true, encoding: "utf8" })).toMatchObject({ status: 0 });

/** Starts a server on a free port, and gives the page at the step's address. */
async function tryIt(cwd, { code, address }) {
  const env = { ...process.env, PORT: "0", PYTHONUNBUFFERED: "1" };
  const server = spawn(code.replace("8000", "0"), {
    cwd,
    env,
    shell: true,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => process.kill(-server.pid) && once(server, "close").then(() => {}));
  let said = "";
  server.stdout.on("data", (chunk) => (said += chunk));
  const origin = () => said.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/)?.[0];
  await expect.poll(origin, { timeout: 120_000 }).toBeDefined();
  const html = await (await fetch(origin() + new URL(address).pathname)).text();
  const script = await fetch(origin() + html.match(/type="module".*? src="(.*?)"/)[1]);
  expect(script.headers.get("content-type")).toContain("javascript");
  return html;
}

test("the steps for a static host give the owner's site", async () => {
  const [, save, exporting, trying] = stepsOf("On a static host");
  const folder = newProject();
  mkdirSync(join(folder, "node_modules/.bin"));
  writeFileSync(
    join(folder, "node_modules/.bin/sameseed"),
    `#!/bin/sh\nexec node "${resolve("dist/cli/main.js")}" "$@"`,
    { mode: 0o755 },
  );
  writeFileSync(join(folder, save.code), siteFile);
  run(folder, exporting.code);
  expect(await tryIt(folder, trying)).toContain("<title>The Bugle</title>");
});

test("so do the steps for Cloudflare, up to the upload", async () => {
  const [, save, trying, , deploying] = stepsOf("On Cloudflare");
  // A checkout whose scripts skip the install and the build, which would change files under the other tests.
  const folder = join(newProject(), "checkout");
  cpSync("wrangler.toml", join(folder, "wrangler.toml"));
  for (const name of ["node_modules", "dist", "scripts", "worker"]) symlinkSync(resolve(name), join(folder, name));
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const [start, deploy] = [scripts.start, scripts.deploy].map((script) => script.split(" && ").at(-1));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", scripts: { start, deploy } }));
  writeFileSync(join(folder, save.code), siteFile);

  run(folder, `${deploying.code} -- --dry-run --outdir upload`);
  expect(readFileSync(join(folder, "upload/index.js"), "utf8")).toContain("The Bugle");
  expect(await tryIt(folder, trying)).toContain("<title>The Bugle</title>");
});
