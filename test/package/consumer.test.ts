import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { games } from "../../package/index.ts";
import { references } from "../../worker/games/references.ts";
import { newProject, typeCheck } from "./project.ts";

test("the built types accept right calls and reject wrong ones", () => {
  const folder = newProject();
  writeFileSync(
    join(folder, "types.ts"),
    `import { doudizhu, games, sudoku, type Answer } from "sameseed";
     import { position } from "sameseed/tilelink";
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
     const wordIt = (error: unknown): string | undefined => {
       if (!(error instanceof SameseedError)) return;
       if (error.args.anything) return error.message;
       if (error.code === "repeated_digit") return error.args.digit.toFixed();
       if (error.code === "bad_parameter") return error.args.parameter + error.args.cause;
       if (error.code === "bad_grid") return error.args.cause;
       if (error.code === "contradiction") return error.args.suspects.map((index) => index.toFixed()).join();
       if (error.code === "unknown_parameter") return error.args.nearest ?? "";
       // @ts-expect-error
       if (error.code === "game_over") return error.args.digit;
       // @ts-expect-error
       if (error.code === "not_found") return error.args.games;
     };
     const statusOf = (error: SameseedError): number => (error.code === "unexpected_response" ? error.args.status : 0);
     const named: { game: "bulls"; seed: string } = await client.bulls.position();
     const own = sudoku.position({ givens });
     if (own.options.givens === undefined) own.options.level satisfies string;
     if (!own.options.level) own.options.givens satisfies string;
     const practice = sudoku.position({ seed: "a", technique: "x_wing" }).options;
     if (practice.technique) practice.technique.toUpperCase();
     // @ts-expect-error
     if (practice.givens === undefined) practice.level.toUpperCase();
     const killer = sudoku.position({ seed: "a", size: 6, variant: "killer" });
     killer.view.cages[0].sum satisfies number;
     // @ts-expect-error
     if (killer.options.givens === undefined && !killer.options.technique) killer.options.symmetry.toUpperCase();
     sudoku.hint({ seed: killer.seed, ...killer.options, moves: [] });
     const plain = sudoku.position({ seed: "a" });
     if (plain.options.technique) plain.options.technique.toUpperCase();
     const kept: Answer<"sudoku", "play", "technique"> = sudoku.play({ seed: "a", technique: "x_wing", moves: [] });
     const again: number = (await client.tilelink.position({ ...(await client.tilelink.position()).options })).options.rows;
     declare const maybe: Input<"tilelink", "position">;
     // @ts-expect-error
     const unsure: number = (await client.tilelink.position(maybe)).options.rows;
     games.endgame.hint({ hands: "A-3", previous: "K", moves: [], maxSteps: 1000 });
     // @ts-expect-error
     await client.endgame.position({ hands: "A-3", maxSteps: 1000 });
     declare const [shape, size]: [string | undefined, 6 | undefined];
     // @ts-expect-error
     position({ seed: "a", layout: shape }).options.rows.toFixed();
     // @ts-expect-error
     sudoku.position({ seed: "a", technique: undefined, size }) satisfies Answer<"sudoku", "position">;
     sudoku.position({ seed: "a", size: undefined }) satisfies Answer<"sudoku", "position">;
     const lone: number = position({ seed: "a" }).options.rows;
     // @ts-expect-error
     position({ seed: "a", level: "hard" });
     // @ts-expect-error
     position({ seed: "a", layout: 1 });
     for (const game of Object.values(games)) game.play({ seed: "a", moves: [] }).status satisfies string;
     sudoku.hint({ seed: own.seed, ...own.options, moves: own.moves });
     for (const { game, seed } of (await client.daily()).puzzles) await client[game].text({ seed });
     for (const { id } of (await client.games()).games) await client[id].position();
     const listed: GameId = (await client.games()).games[0].id;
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

async function bundleOf(source, format = "es") {
  const entry = join(newProject(), "entry.js");
  writeFileSync(entry, source);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      lib: { entry, formats: [format], name: "bundle" },
      rolldownOptions: { output: { minify: true } },
    },
  });
  const [{ modules, code }] = output;
  return { code, held: Object.keys(modules).filter((path) => modules[path].renderedLength > 0) };
}

const run = (code) => import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

test.each(Object.keys(games))("a bundle that imports %s holds no other game, and still works", async (id) => {
  const { held, code } = await bundleOf(`export { ${id} } from "sameseed";`);
  expect([...new Set(held.flatMap((path) => path.match(/\/games\/(\w+)\//)?.[1] ?? []))]).toEqual([id]);
  expect((await run(code))[id].position({ seed: "fig" })).toEqual(games[id].position({ seed: "fig" }));
});

/** In KB, minified and gzipped. */
const MOST = { bulls: 33, tilelink: 35, endgame: 53, sudoku: 68, doudizhu: 125 };

test.each(Object.keys(games))("sameseed/%s has every function, and a bundle takes only those used", async (id) => {
  const own = await import(`../../dist/package/games/${id}.js`);
  expect(Object.keys(own).sort()).toEqual(["SameseedError", ...Object.keys(games[id])].sort());
  for (const [name, { example }] of Object.entries(references[id]).filter(([name]) => name in games[id])) {
    expect(own[name](example), name).toEqual(games[id][name](example));
  }

  const { held, code } = await bundleOf(`export { position, play, hint } from "sameseed/${id}";`);
  const unused =
    /picture\/(stamps|paint|png|svg|picture)|pako|\/(reference|descriptions)\.js|zod\/v4\/classic|json-schema/;
  expect(held.filter((path) => unused.test(path))).toEqual([]);
  expect(gzipSync(code).length / 1000).toBeLessThan(MOST[id]);
  expect((await run(code)).hint({ seed: "fig", moves: [] })).toEqual(games[id].hint({ seed: "fig", moves: [] }));
});

test("one game can be served over HTTP without the others, and without the reference", async () => {
  const from = (path) => JSON.stringify(resolve("dist/worker", path));
  const { held, code } = await bundleOf(`
    import { bulls } from ${from("games/bulls/game.js")};
    import { appFor } from ${from("http/app.js")};
    import { routesFor } from ${from("http/route-table.js")};
    export const app = appFor(routesFor([bulls]));`);
  expect(held.filter((path) => /\/worker\/games\/(?!bulls)|reference/.test(path))).toEqual([]);
  const answer = await (await run(code)).app.request("/v1/bulls?seed=fig");
  expect(await answer.json()).toEqual(games.bulls.position({ seed: "fig" }));
});

test("the library needs nothing but the language and the two globals that the manual names", async () => {
  const { code } = await bundleOf(`export { games } from "sameseed";`, "iife");
  const bare = runInNewContext(`${code}; bundle.games`, { TextEncoder, atob });
  for (const [id, game] of Object.entries(games)) {
    for (const name of Object.keys(game)) {
      const { example } = references[id][name];
      expect(JSON.stringify(bare[id][name](example)), `${id}.${name}`).toBe(JSON.stringify(game[name](example)));
    }
  }
});

test("the package is clean under publint", () => {
  const env = { ...process.env, npm_config_ignore_scripts: "true" };
  const { status, stdout } = spawnSync(process.execPath, ["node_modules/publint/src/cli.js", "--strict"], {
    encoding: "utf8",
    env,
  });
  expect(status, stdout).toBe(0);
});
