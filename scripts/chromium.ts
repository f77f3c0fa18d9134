import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The headless shell comes first: it opens a page for a quarter of the work. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const ADVICE = "Install Chromium or Chrome, or set CHROME_PATH to the program.";

function find(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function install(): void {
  const run = (command: string): unknown => spawnSync(command, { shell: true, stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    // The recommended packages are a desktop's. Of fonts, the pages need one Latin and one small Chinese.
    const packages = "--no-install-recommends chromium-headless-shell fonts-liberation fonts-wqy-microhei";
    run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);
  }
  if (!find()) run("npx --no-install playwright-core install --no-shell chromium");
}

/** The browser in CHROME_PATH, or one on this machine, or else one that this installs. */
export function chromiumPath(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist. ${ADVICE}`);
  if (!chosen && !find()) install();
  const path = chosen || find();
  if (!path) throw new Error(`No browser was found, and none could be installed. ${ADVICE}`);
  return path;
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
