import { exec } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { serve } from "@hono/node-server";
import { afterAll, expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { sudoku } from "../../package/index.ts";
import { newProject, typeCheck } from "../package/project.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
await once(server, "listening");
afterAll(() => server.close());

/** Each fenced block, with the block that follows it at once, which is its output. */
function blocksOf(page) {
  const text = readFileSync(page, "utf8").replaceAll(
    /(localhost|127\.0\.0\.1):8787/g,
    `127.0.0.1:${server.address().port}`,
  );
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```\n(\n?)/gms)];
  return blocks.map(({ 0: whole, 1: language, 2: code, index }, i) => {
    const next = blocks[i + 1]?.index === index + whole.length ? blocks[i + 1] : undefined;
    return {
      page,
      line: text.slice(0, index).split("\n").length,
      language,
      code,
      output: next?.[2],
      isJson: next?.[1] === "json",
    };
  });
}

const blocks = PAGES.flatMap(blocksOf);
const commands = blocks.filter(({ language, code }) => language === "sh" && /^(curl|sameseed) /.test(code));
const programs = blocks.filter(({ language, code }) => language === "ts" && code.includes('from "sameseed'));
const run = async (cwd, script) =>
  (await promisify(exec)(script, { cwd, env: { ...process.env, FORCE_COLOR: "0" } })).stdout;

test("the manual has examples of both kinds", () => {
  expect(Math.min(commands.length, programs.length)).toBeGreaterThanOrEqual(5);
});

test.each(commands)("the commands at $page:$line run as shown", async ({ code, output, isJson }) => {
  const folder = newProject();
  writeFileSync(join(folder, "puzzle.txt"), sudoku.position({ seed: "banana" }).view.givens);
  const setUp = `set -e; sameseed() { "${process.execPath}" "${resolve("dist/cli/main.js")}" "$@"; }; curl() { command curl -sS --noproxy '*' "$@"; }`;
  const printed = await run(folder, `${setUp}\n${code}`);
  if (output === undefined) expect(printed).toMatch(/^(?!.*"detail":).{20}/s);
  else if (isJson) expect(JSON.parse(printed)).toEqual(JSON.parse(output));
  else expect(printed).toBe(output);
});

test.each(programs)("the program at $page:$line type-checks and prints what is shown", async ({ code, output }) => {
  const folder = newProject();
  writeFileSync(join(folder, "example.ts"), code);
  expect(typeCheck(folder)).toBe("");
  expect(await run(folder, `"${process.execPath}" example.js`)).toBe(output);
});

test("the Python recipe prints what is shown, and tells an agent that is right from one that cheats", async () => {
  const { code, output } = blocks.find(({ language }) => language === "python");
  const folder = newProject();
  const withAgent = (answer) => {
    writeFileSync(join(folder, "check.py"), code.replace('givens.replace("0", "1")', answer));
    return run(folder, "no_proxy='*' python3 check.py");
  };
  expect(await withAgent("$&")).toBe(output);
  expect(await withAgent('ask("/solve", {"grid": givens})["solution"]')).toBe(output.replaceAll("wrong", "solved"));
  expect(await withAgent('"1" * 81')).toBe(output.replaceAll("wrong", "given_cell"));
});

test.each(PAGES)("every link in %s leads to a file and a heading", (page) => {
  const slugsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, slug]) => {
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (slug && !slugsOf(file).includes(slug));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
