import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

/** A folder outside the checkout, in which the built package and Hono are installed. It goes when the test ends. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/sameseed"), "junction");
  symlinkSync(resolve("node_modules/hono"), join(folder, "node_modules/hono"), "junction");
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [] };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  return folder;
}

/** Compiles the folder's TypeScript beside its sources, and gives the compiler's complaints. */
export function typeCheck(folder) {
  const { stdout, stderr } = spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), "-p", folder], {
    encoding: "utf8",
  });
  return stdout + stderr;
}
