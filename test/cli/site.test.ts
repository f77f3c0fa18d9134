import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Ajv from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { readSiteFile } from "../../cli/site/description.ts";
import { brandPage, readFolder } from "../../cli/site/files.ts";
import { newProject } from "../package/project.ts";

const MAIN = resolve("dist/cli/main.js");
const NAME = `Tom's \\ <b>"$&"</b></script> 谜题`;
const BUGLE = {
  name: NAME,
  url: "https://example.com/谜题/v1.2",
  series: "bugle",
  games: ["sudoku", "tilelink"],
  daily: { sudoku: { sun: { variant: "killer", size: 9, level: "Easy" }, mon: {} } },
  accent: "#b3261e",
  icon: resolve("web/public/icon-192.png"),
  lang: "zh",
};
const ROOT = encodeURI("/谜题/v1.2");

function withFile(site) {
  const folder = newProject();
  writeFileSync(
    join(folder, "site.json"),
    typeof site === "string" || Buffer.isBuffer(site) ? site : JSON.stringify(site),
  );
  return folder;
}

const sameseed = (cwd, ...words) => spawnSync(process.execPath, [MAIN, ...words], { cwd, encoding: "utf8" });
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test.each([
  [{ nmae: "x" }, 'no field nmae (set to "x")'],
  [[], "must be an object, not []"],
  [{ name: " " }, 'name must be one line of 1 to 60 characters, not " "'],
  [{ name: "a\nb" }, "name must"],
  [{ url: "example.com/games" }, '"example.com/games"'],
  [{ url: "https://example.com/games/?x" }, "url must"],
  [{ url: "https://example.com/games/index.html" }, "url must"],
  [{ url: "https://example.com/:any/" }, "url must"],
  [{ series: "Bugle" }, "series must"],
  [{ games: [] }, "games must"],
  [{ games: ["bulls", "bulls"] }, "each once"],
  [{ games: ["bulls"], daily: { sudoku: {} } }, "no field daily.sudoku"],
  [{ daily: { sudoku: { monday: {} } } }, "no field daily.sudoku.monday"],
  [{ daily: { sudoku: { mon: "easy" } } }, 'daily.sudoku.mon must be an object, not "easy"'],
  [{ daily: { sudoku: { mon: { levle: "easy" } } } }, 'The nearest is "level"'],
  [{ daily: { sudoku: { mon: { size: 4, variant: "killer" } } } }, "daily.sudoku.mon"],
  [{ daily: { endgame: { mon: { hands: "A-3" } } } }, "cannot go with seed"],
  [{ accent: "red" }, 'accent must be a colour written as #rrggbb, not "red"'],
  [{ icon: "missing.png" }, "missing.png"],
  [{ icon: "site.json" }, "neither a PNG nor an SVG"],
  [{ lang: null }, "lang must be en or zh, not null"],
  [Buffer.from('{"name": "\xc3\xd5\xcc\xe2"}', "latin1"), "not JSON in UTF-8"],
])("the site file %j is refused", (site, cause) => {
  expect(() => readSiteFile(join(withFile(site), "site.json"))).toThrow(cause);
});

test("the JSON Schema knows each game's options", () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync("dist/site.schema.json", "utf8")));
  expect(isValid({ ...BUGLE, $schema: "x", daily: { sudoku: { sat: { size: 6, variant: "killer" } } } })).toBe(true);
  for (const wrong of [{ nmae: "x" }, { games: ["chess"] }, { daily: { sudoku: { mon: { level: "tricky" } } } }]) {
    expect(isValid(wrong)).toBe(false);
  }
});

test("an export replaces its own files, and touches no other", () => {
  const folder = withFile({});
  const out = join(folder, "out");
  expect(sameseed(folder, "export", "out").status).toBe(0);
  writeFileSync(join(out, "CNAME"), "example.com");
  writeFileSync(join(out, "doudizhu/notes.txt"), "mine");
  writeFileSync(join(out, ".sameseed-export"), "\n/../site.json", { flag: "a" });
  writeFileSync(join(folder, "site.json"), JSON.stringify(BUGLE));
  for (const name of ["out", "fresh"]) expect(sameseed(folder, "export", name, "--config", "site.json").status).toBe(0);
  const own = ["CNAME", "doudizhu", join("doudizhu", "notes.txt")];
  expect(filesIn(out)).toEqual([...filesIn(join(folder, "fresh")), ...own].sort());
  expect(existsSync(join(folder, "site.json"))).toBe(true);

  mkdirSync(join(out, "bulls"));
  writeFileSync(join(out, "bulls/index.html"), "mine");
  const before = filesIn(out);
  for (const [name, cause] of [
    ["out", "not from the earlier export"],
    [".", "no earlier export"],
    ["site.json", "Cannot write"],
  ]) {
    expect(sameseed(folder, "export", name)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(filesIn(out)).toEqual(before);

  const html = readFileSync(join(out, "sudoku/daily/index.html"), "utf8");
  expect(html).not.toMatch(/<b>|og:url|Sameseed/);
  expect(html).toContain(`og:image" content="https://example.com${ROOT}/assets/`);
  expect(JSON.parse(html.match(/id="site">(.*?)<\/script>/)[1]).name).toBe(NAME);
  expect(() => new Function(readFileSync(join(out, "floor.js"), "utf8"))).not.toThrow();
  expect(JSON.parse(readFileSync(join(out, "manifest.webmanifest"), "utf8"))).toMatchObject({
    name: NAME,
    start_url: `${ROOT}/`,
    theme_color: "#b3261e",
    icons: [{ sizes: "192x192", type: "image/png" }],
  });
});

test("a site's name does not replace the word Sameseed in its path", () => {
  const files = readFolder("dist/page");
  const site = { name: "The Bugle", url: "https://example.com/Sameseed/" };
  brandPage(files, readSiteFile(join(withFile(site), "site.json")));
  for (const document of ["/index.html", "/docs/index.html"]) {
    const folders = [...files.get(document).matchAll(/(?:src|href)="\/(.*?)\//g)].map(([, folder]) => folder);
    expect(new Set(folders)).toEqual(new Set(["Sameseed"]));
    expect(files.get(document)).toMatch(/<title>.*The Bugle/);
  }
});

test("serve gives the site under its path, with its own dailies", async () => {
  const server = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--config", "site.json"], {
    cwd: withFile(BUGLE),
  });
  onTestFinished(() => void server.kill());
  const [home] = String((await once(server.stderr, "data"))[0]).match(/http\S+/);
  const get = (link, init) => fetch(new URL(link, home), { redirect: "manual", ...init });
  const linksOn = async (query) => (await (await get(`v1/daily?${query}`)).json()).puzzles.map(({ link }) => link);

  expect(await linksOn("date=2027-01-03")).toEqual([
    "/sudoku?seed=bugle-2027-01-03&edition=1&level=easy&variant=killer",
    "/tilelink?seed=bugle-2027-01-03&edition=1",
  ]);
  expect((await linksOn("date=2027-01-04&series=club"))[0]).toBe("/sudoku?seed=club-2027-01-04&edition=1");
  expect((await (await get("v1/daily?series=A")).json()).args.cause).toBe("not_a_series");
  expect((await (await get("v1/bulls/play", { method: "POST", body: "{}" })).json()).code).toBe("not_found");
  expect(Object.keys((await (await get("v1/openapi.json")).json()).paths).join()).not.toContain("bulls");
  for (const link of ["/", ROOT])
    expect((await get(`${link}?lang=en`)).headers.get("location")).toBe(`${ROOT}/?lang=en`);
  for (const link of ["/sudoku", "/v1/games", "bulls"]) expect((await get(link)).status).toBe(404);

  const html = await (await get("sudoku/daily?seed=club&level=hard")).text();
  expect(html).toContain("<title>数独 · ");
  expect(html).toMatch(new RegExp(`"url":"${ROOT}/v1/sudoku\\?seed=club-[\\d-]{10}&level=hard&edition=1"`));
  for (const [, file] of html.matchAll(/(?:src|href)="(.*?)"/g))
    expect([file, (await get(file)).status]).toEqual([file, 200]);
});
