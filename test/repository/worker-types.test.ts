import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("worker/ has Cloudflare's globals, and neither the DOM's nor Node's", () => {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  // With the real sources, since a dependency of theirs could bring Node's types in.
  const config = { extends: resolve("worker/tsconfig.json"), include: [resolve("worker"), "probe.ts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(join(folder, "probe.ts"), "[HTMLRewriter, localStorage, document, process, Buffer];");
  const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  const unknown = [...stdout.matchAll(/probe\.ts.*Cannot find name '(\w+)'/g)].map(([, name]) => name);
  expect(unknown).toEqual(["localStorage", "document", "process", "Buffer"]);
});
