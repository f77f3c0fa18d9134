import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";

/** A file, what it may import, and what it may not. The games are made up, since a new game must need no new rule. */
const LINES = [
  ["worker/kit/messages/en.ts", "worker/kit/seed.ts", "worker/cards/cards.ts"],
  ["worker/kit/seed.ts", "zod/v4/core", "hono"],
  ["worker/cards/messages/en.ts", "worker/kit/seed.ts", "worker/games/nim/game.ts"],
  ["worker/games/nim/game.ts", "worker/cards/cards.ts", "worker/games/go/game.ts"],
  ["worker/games/nim/bots/a/b/c.ts", "worker/games/nim/rules/a.ts", "worker/games/nim-two/rules/a.ts"],
  ["worker/games/nim/referee.ts", "worker/kit/seed.ts", "worker/http/app.ts"],
  ["worker/games/nim/tools.ts", "worker/games/nim/generate.ts", "worker/games/index.ts"],
  ["worker/games/nim/schemas.ts", "worker/kit/zod.ts", "zod"],
  ["worker/games/nim/generate.ts", "worker/games/nim/rules/a.ts", "worker/games/nim/hints/a.ts"],
  ["worker/games/nim/generate/a/b.ts", "worker/games/nim/solver/a.ts", "worker/games/nim/bots.ts"],
  ["worker/games/nim/rules/a.ts", "worker/games/nim/schemas.ts", "worker/games/nim/generate.ts"],
  ["worker/games/index.ts", "worker/games/nim/game.ts", "worker/http/app.ts"],
  ["worker/http/messages/en.ts", "worker/games/index.ts", "worker/games/nim/game.ts"],
  ["worker/http/app.ts", "hono", "package/error.ts"],
  ["worker/index.ts", "worker/http/app.ts", "web/main.ts"],
  ["package/index.ts", "worker/games/nim/game.ts", "worker/games/nim/referee.ts"],
  ["package/games/nim.ts", "worker/games/nim/operations.ts", "worker/games/go/operations.ts"],
  ["package/types.ts", "worker/games/index.ts", "worker/games/nim/game.ts"],
  ["package/app.ts", "worker/http/app.ts", "cli/main.ts"],
  ["cli/messages/en.ts", "package/index.ts", "web/shell/api.ts"],
  ["cli/main.ts", "worker/games/nim/schemas.ts", "package.json"],
  ["web/shell/api.ts", "package/client.ts", "cli/main.ts"],
  ["web/shell/wording.ts", "preact", "zod"],
  ["web/shell/puzzle-ref.ts", "type web/shell/game.ts", "web/shell/router.ts"],
  ["web/shell/history/a.ts", "web/shell/puzzle-ref.ts", "web/shell/store/storage.ts"],
  ["web/shell/store/a.ts", "web/shell/history/a.ts", "web/shell/api.ts"],
  ["web/shell/settings.ts", "web/shell/store/a.ts", "web/shell/session/a.ts"],
  ["web/shell/session/a.ts", "web/shell/store/a.ts", "web/shell/ui/dialog.tsx"],
  ["web/shell/session/b.ts", "type web/shell/sharing/a.ts", "web/shell/sharing/a.ts"],
  ["web/shell/ui/a.ts", "web/shell/settings.ts", "lazy web/shell/dialogs/a.ts"],
  ["web/shell/dialogs/a.ts", "web/shell/sharing/a.ts", "web/shell/controls/a.ts"],
  ["web/shell/controls/a.ts", "web/shell/dialogs/a.ts", "web/shell/screens/a.ts"],
  ["web/shell/screens/a.ts", "web/games/index.ts", "web/games/nim/entry.ts"],
  ["web/shell/screens/b.ts", "worker/kit/seed.ts", "worker/games/nim/rules/a.ts"],
  ["web/shell/screens/c.ts", "web/shell/api.ts", "web/cards/hand.tsx"],
  ["web/shell/screens/d.ts", "type worker/games/index.ts", "worker/games/index.ts"],
  ["web/shell/locales/en.ts", "worker/http/messages/en.ts", "worker/http/app.ts"],
  ["web/offline/a.ts", "worker/http/app.ts", "worker/games/nim/game.ts"],
  ["web/cards/a.ts", "worker/cards/cards.ts", "type worker/games/nim/schemas.ts"],
  ["web/cards/locales/en.ts", "web/shell/api.ts", "web/games/nim/types.ts"],
  ["web/games/nim/board/a/b.ts", "web/cards/hand.tsx", "web/games/go/board/a.ts"],
  ["web/games/nim/board/a.ts", "worker/games/nim/rules/a.ts", "worker/games/go/rules/a.ts"],
  ["web/games/nim/board/b.ts", "worker/games/nim/picture/art.ts", "worker/games/nim/picture/picture.ts"],
  ["web/games/nim/board/c.ts", "worker/games/nim/schemas.ts", "worker/games/nim/generate.ts"],
  ["web/games/nim/hint/a.ts", "worker/games/nim/messages/en.ts", "type worker/games/nim/hints/a.ts"],
  ["web/games/nim/hint/b.ts", "lazy worker/games/nim/messages/zh.ts", "lazy worker/games/nim/bots/a.ts"],
  ["web/games/nim/screens/a.ts", "web/games/nim/board/a.ts", "worker/games/nim/tools.ts"],
  ["web/games/nim/a.worker.ts", "worker/games/nim/solver/a.ts", "worker/games/go/solver/a.ts"],
  ["web/games/nim/types.ts", "type worker/games/nim/game.ts", "worker/games/nim/game.ts"],
];

function importOf(target, file) {
  const [path, kind] = target.split(" ").reverse();
  const relative = posix.relative(posix.dirname(file), path).replace(/^(?!\.)/, "./");
  const source = JSON.stringify(path.includes(".") ? relative : path);
  return kind === "lazy" ? `load(import(${source}));` : `import ${kind ?? ""} {} from ${source};`;
}

let refused = [];
beforeAll(() => {
  // The folders above a checkout may have any name, the project's own among them.
  const outer = mkdtempSync(join(tmpdir(), "sameseed-"));
  const root = join(outer, "web/cli/checkout");
  for (const path of ["biome.json", ".gitignore", "scripts"]) cpSync(path, join(root, path), { recursive: true });
  for (const [file, ...targets] of LINES) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), targets.map((target) => importOf(target, file)).join("\n"));
  }
  const words = ["lint", "--reporter=github", "--max-diagnostics=none", "worker", "package", "cli", "web"];
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(process.execPath, [biome, ...words], { cwd: root, encoding: "utf8" });
  rmSync(outer, { recursive: true });
  refused = [
    ...stdout.matchAll(/^::error title=(?:plugin|\S*noRestrictedImports),file=.*?checkout.(.*?),line=(\d+)/gm),
  ];
});

test.each(LINES)("%s may import %s, but not %s", (file) => {
  expect(refused.filter(([, path]) => path.replaceAll("\\", "/") === file).map(([, , line]) => line)).toEqual(["2"]);
});
