import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

/** Debian's and Ubuntu's names for the WebDriver of WebKitGTK, and for a screen that it can draw on. */
const PACKAGES = "webkit2gtk-driver xvfb xauth";
const PROGRAMS = ["WebKitWebDriver", "xvfb-run", "xauth"];

/** For a machine that cannot have WebKitGTK, such as a Mac. The tests then report themselves as skipped. */
export const skipsWebKit = Boolean(process.env.SKIP_WEBKIT);

const isOnPath = (name: string): boolean =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, name)));

/** Installs WebKit where that takes no password. */
export function installWebKit(): void {
  if (skipsWebKit || PROGRAMS.every(isOnPath)) return;
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  const install = `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${PACKAGES}`;
  spawnSync(`apt-get update -qq && ${install}`, { shell: true, stdio: "inherit" });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Starts a W3C WebDriver server for WebKit, on a virtual screen. */
export async function startWebKit(): Promise<{ url: string; stop(): void }> {
  const missing = PROGRAMS.find((name) => !isOnPath(name));
  if (missing) {
    throw new Error(
      `${missing} was not found. Install ${PACKAGES}, or set SKIP_WEBKIT=1 to go without WebKit's tests.`,
    );
  }
  const port = await freePort();
  // In a process group of its own, so that the screen and the browser stop with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    env: { ...process.env, LANGUAGE: "en", LC_ALL: "C.UTF-8" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let output = "";
  driver.stderr.on("data", (chunk) => {
    output = (output + chunk).slice(-4000);
  });
  const stop = (): void => {
    if (driver.pid && driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid);
  };
  process.once("exit", stop);
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/status`).catch(() => null))) {
    if (driver.exitCode !== null || driver.signalCode !== null) throw new Error(`WebKit's driver stopped.\n${output}`);
    await new Promise((resume) => setTimeout(resume, 100));
  }
  return { url, stop };
}
