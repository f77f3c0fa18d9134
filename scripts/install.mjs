// @ts-check
// Installs the dependencies unless they are those of the lockfile already. It is JavaScript because it runs before them.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.lockfile-hash";
const wanted = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  // The tools are development dependencies, whatever NODE_ENV says. None needs an install script.
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
  writeFileSync(STAMP, wanted);
}
