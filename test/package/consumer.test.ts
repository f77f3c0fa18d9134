import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { games } from "../../package/index.ts";
import { newProject, typeCheck } from "./project.ts";

test("the built types accept right calls and reject wrong ones", () => {
  const folder = newProject();
  writeFileSync(
    join(folder, "types.ts"),
    `import { doudizhu, sudoku, type Answer } from "sameseed";
     import { createClient, SameseedError, type Client, type ClientOptions } from "sameseed/client";
     import type { ErrorCode, GameId, Input } from "sameseed/client";
     const client: Client = createClient("https://host.example");
     const givens: string = (await client.sudoku.position({ level: "hard" })).view.givens;
     const hint: Answer<"tilelink", "hint"> = await client.tilelink.hint({ seed: "a", moves: [] });
     const outlook: "winnable" | "dead_end" | "unknown" = hint.outlook;
     const rows: number = (await client.tilelink.position()).options.rows;
     // @ts-expect-error
     const cols: number = (await client.tilelink.position({ layout: "heart" })).options.cols;
     const hands: readonly (readonly string[])[] = doudizhu.deal({ seed: "a", bombs: 2 }).hands;
     await client.doudizhu.play({ seed: "a", moves: [], bot: "expert" });
     const isRepeat = (error: SameseedError) => error.code === "repeated_digit";
     const named: { game: "bulls"; seed: string } = await client.bulls.position();
     const own = sudoku.position({ givens });
     if (own.options.givens === undefined) own.options.level satisfies string;
     if (!own.options.level) own.options.givens satisfies string;
     const practice = sudoku.position({ seed: "a", technique: "x_wing" }).options;
     if (practice.technique) practice.technique.toUpperCase();
     sudoku.hint({ seed: own.seed, ...own.options, moves: own.moves });
     for (const { game, seed } of (await client.daily()).puzzles) await client[game].text({ seed });
     for (const { id } of (await client.games()).games) await client[id].position();
     const listed: GameId = (await Promise.resolve().then(client.games)).games[0].id;
     await client.games({ lang: "zh" });
     // @ts-expect-error
     await client.games({ lang: "tlh" });
     await createClient("https://host.example", { lang: "zh" }).doudizhu.deal({ lang: "en" });
     // @ts-expect-error
     sudoku.solve({ grid: givens, lang: "tlh" });
     // @ts-expect-error
     await client.bulls.play({ moves: [] });
     // @ts-expect-error
     sudoku.position({ level: "hard" });
     // @ts-expect-error
     await client.sudoku.position({ level: "tricky" });
     // @ts-expect-error
     await client.bulls.position({ level: "hard" });
     // @ts-expect-error
     await client.bulls.play({ seed: "a" });
     // @ts-expect-error
     await client.bulls.play({ seed: "a", moves: [], bot: "expert" });
     // @ts-expect-error
     await client.doudizhu.solution({ seed: "a" });
     // @ts-expect-error
     sudoku.position({ seed: "a" }).view.secret;
     // @ts-expect-error
     const isNothing = (error: SameseedError) => error.code === "no_such_code";`,
  );
  expect(typeCheck(folder)).toBe("");
});

test("the client's bundle holds neither the games nor zod", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry: "dist/package/client.js", formats: ["es"] } },
  });
  expect(output[0].moduleIds.map((id) => id.split("/dist/")[1]).sort()).toEqual([
    "package/client.js",
    "package/error.js",
  ]);
});

test.each(Object.keys(games))("a bundle that imports %s holds no other game, and still works", async (id) => {
  const entry = join(newProject(), "entry.js");
  writeFileSync(entry, `export { ${id} } from "sameseed";`);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry, formats: ["es"], fileName: "bundle" } },
  });
  const [{ modules, code }] = output;
  const held = Object.keys(modules).filter((path) => modules[path].renderedLength > 0);
  expect([...new Set(held.flatMap((path) => path.match(/\/games\/(\w+)\//)?.[1] ?? []))]).toEqual([id]);
  expect(held).toContainEqual(expect.stringContaining("kit/zod.js"));
  const bundle = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
  expect(bundle[id].position({ seed: "fig" })).toEqual(games[id].position({ seed: "fig" }));
});

test("the package is clean under publint", () => {
  const env = { ...process.env, npm_config_ignore_scripts: "true" };
  const { status, stdout } = spawnSync(process.execPath, ["node_modules/publint/src/cli.js", "--strict"], {
    encoding: "utf8",
    env,
  });
  expect(status, stdout).toBe(0);
});
