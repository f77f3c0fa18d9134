import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a checkout with autocrlf keeps the line feeds that Biome wants, and pictures whole", () => {
  const cwd = mkdtempSync(join(tmpdir(), "sameseed-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  // Inside a Git hook, GIT_DIR and its like would point these commands at the real repository.
  const env = { PATH: process.env.PATH };
  const git = (...words) => execFileSync("git", ["-c", "core.autocrlf=true", ...words], { cwd, env, stdio: "pipe" });
  const files = { "a.ts": Buffer.from("a;\nb;\n"), "a.png": readFileSync("web/public/icon-192.png") };
  copyFileSync(".gitattributes", join(cwd, ".gitattributes"));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=out/");
  for (const [name, bytes] of Object.entries(files)) expect(readFileSync(join(cwd, "out", name))).toEqual(bytes);
});
