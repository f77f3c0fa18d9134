import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve, sep } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { bulls, doudizhu, games, sudoku, tilelink } from "../../package/index.ts";
import { newProject } from "../package/project.ts";

const PROGRAM = "dist/cli/main.js";
const run = (command, input = "") =>
  spawnSync(process.execPath, [PROGRAM, ...command.split(" ")], { input, encoding: "utf8" });

function start(command, program = PROGRAM) {
  const child = spawn(process.execPath, [program, ...command.split(" ")]);
  onTestFinished(() => child.kill());
  return child;
}

const puzzles = [1, 2].map((item) => sudoku.solve({ grid: sudoku.position({ seed: `fig-${item}` }).view.givens }));
const [first, second] = puzzles;
const CONTRADICTION = "11".padEnd(81, "0");
const EMPTY = ".".repeat(81);
const rows = (digits) => digits.replace(/(.)(?=(.*))/g, (_, digit, rest) => digit + (rest.length % 9 ? " " : "\n"));

describe("endgame solve", () => {
  test("prints every winning first move, and then a game that wins", () => {
    const { status, stdout } = run("endgame solve 34589TJQQKA-345668TJKA2");
    const [first, line] = stdout.split("\n").map((moves) => moves.split(" "));
    expect([status, first.join("")]).toEqual([0, "34589T"]);
    expect(games.endgame.play({ hands: "34589TJQQKA-345668TJKA2", moves: line }).status).toBe("won");
    expect(run("endgame solve 3D-45 --previous 2")).toMatchObject({ status: 0, stdout: "R pass\nR 3\n" });
  });

  test.each([
    [" 34-A2", 1, "cannot be won"],
    ["", 2, "Give your cards"],
    [" 34 A2", 2, "both hands as one word"],
    [" 3-4 --previous 56", 2, "56 is not a combination"],
  ])("with %j exits with %i and says why", (words, status, why) => {
    expect(run(`endgame solve${words}`)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(why) });
  });
});

test.each([
  ["333D-44", "333D", "won"],
  ["333Y-4X", "333Y", "won"],
  ["333R-44", "333D", "playing"],
  ["3D3H3SR-4D4H", "3D3H3S", "playing"],
])("play endgame reads a move in the way that the hands %s are written: after %s it is %s", (hands, move, status) => {
  const { stdout } = run(`play endgame --hands ${hands}`, `${move}\n`);
  expect(stdout).toContain(status === "won" ? "Status: won" : "You played 333,");
});

describe("sudoku", () => {
  test("create gives the library's puzzles in each format", () => {
    expect(run("sudoku create --seed fig-1").stdout).toBe(rows(first.givens));
    expect(run("sudoku create --seed=FIG --count 2").stdout).toBe(`${rows(first.givens)}\n${rows(second.givens)}`);
    expect(run("sudoku create --seed fig --count 1 --format LINE").stdout).toBe(`${first.givens}\n`);
    const { givens, solution, level, rating } = first;
    const record = { seed: "fig-1", link: "/sudoku?seed=fig-1&edition=1", givens, solution, level, rating };
    expect(JSON.parse(run("sudoku create --seed fig-1 --format json").stdout)).toEqual(record);
  });

  test("create draws a killer, and refuses to print it as digits", () => {
    const puzzle = { seed: "fig", size: 6, variant: "killer" };
    const create = (format = "") => run(`sudoku create --seed fig --size 6 --variant killer ${format}`.trim());
    expect(create().stdout).toBe(sudoku.text(puzzle));
    const { regions, cages } = sudoku.position(puzzle).view;
    const { grid } = sudoku.solution(puzzle);
    expect(JSON.parse(create("--format json").stdout)).toMatchObject({ regions, cages, solution: grid, rating: null });
    expect(create("--format line")).toMatchObject({ status: 2, stdout: "" });
  });

  test("solve reads what create prints for a diagonal puzzle", () => {
    const { stdout } = run(
      "sudoku solve --variant diagonal",
      run("sudoku create --seed fig --variant diagonal").stdout,
    );
    expect(stdout).toBe(rows(sudoku.solution({ seed: "fig", variant: "diagonal" }).grid));
  });

  test.each(["json", "text"])("a diagonal puzzle as %s is never taken for a classic one", (format) => {
    const puzzle = run(`sudoku create --seed fig --variant diagonal --format ${format}`).stdout;
    for (const command of ["solve", "rate", "explain"]) {
      const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("marks a diagonal Sudoku") };
      expect(run(`sudoku ${command}`, puzzle)).toMatchObject(refusal);
    }
    const { grid } = sudoku.solution({ seed: "fig", variant: "diagonal" });
    expect(run("sudoku solve --variant diagonal", puzzle)).toMatchObject({ status: 0, stdout: rows(grid) });
  });

  test("a drawn seed goes to standard error, and gives the same puzzle again", () => {
    const { stdout, stderr } = run("sudoku create");
    expect(run(`sudoku create --seed ${stderr.match(/^Seed: (\S+)\n$/)[1]}`).stdout).toBe(stdout);
  });

  test("solve answers one grid with rows, and several line for line", () => {
    expect(run("sudoku solve", first.givens)).toMatchObject({ status: 0, stdout: rows(first.solution), stderr: "" });
    expect(run("sudoku solve -", CONTRADICTION)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^This puzzle has no solution.\n.* check r1c1, r1c2.\n$/),
    });
    const several = run("sudoku solve", [rows(first.givens), CONTRADICTION, EMPTY, second.givens].join("\r\n"));
    expect(several).toMatchObject({ status: 1, stdout: `${first.solution}\nnone\nmany\n${second.solution}\n` });
    expect(several.stderr).toMatch(/^Grid 2: .* r1c1, r1c2.\n$/);
  });

  test("explain gives every move with its steps, and says why a grid has none", () => {
    const { givens } = sudoku.position({ seed: "fig", level: "diabolical" }).view;
    const { status, stdout, stderr } = run("sudoku explain --lang zh", `${givens}\n${CONTRADICTION}`);
    const moves = [...stdout.matchAll(/^ ?\d+\. (\S+)\n {4}.*\p{Script=Han}/gmu)].map(([, move]) => move);
    expect(moves.sort()).toEqual(sudoku.solution({ givens }).moves);
    expect([status, stderr]).toEqual([1, expect.stringContaining("r1c1、r1c2")]);
  });

  test("a last write that is cut short is a failure", () => {
    const file = join(newProject(), "out.txt");
    const limited = `trap "" XFSZ; ulimit -f 1; "$0" ${PROGRAM} sudoku solve > "$1"`;
    const input = `${first.givens}\n`.repeat(20);
    const { status, stderr } = spawnSync("sh", ["-c", limited, process.execPath, file], { input, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write")]);
  });

  test("a closed standard error changes no exit status", async () => {
    const child = start("sudoku create");
    child.stderr.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("rate gives grid, level and rating", () => {
    const stdout = `${first.givens}\tmedium\t${first.rating.toFixed(1)}\n${CONTRADICTION}\tnone\t-\n`;
    expect(run("sudoku rate", `${first.givens}\n${CONTRADICTION}`)).toMatchObject({ status: 1, stdout });
  });

  test("UTF-16 is read in both byte orders, across the stream's chunks", () => {
    const little = Buffer.from(`\ufeff${`${first.givens}\r\n`.repeat(2000)}`, "utf16le");
    for (const input of [little, Buffer.from(little).swap16()]) {
      expect(run("sudoku solve", input).stdout).toBe(`${first.solution}\n`.repeat(2000));
    }
  });

  test("a bad puzzle is named by its line, and the answers before it are not lost", () => {
    const { status, stdout, stderr } = run(
      "sudoku solve",
      `${first.givens}\n\n${second.givens.slice(1)}\n${first.givens}`,
    );
    expect([status, stdout]).toEqual([2, `${first.solution}\n`]);
    expect(stderr).toMatch(/line 3\b/i);
  });

  test("solve answers before its input has ended", async () => {
    const child = start("sudoku solve");
    child.stdin.write(`${first.givens}\n${second.givens}\n`);
    expect(String(await once(child.stdout, "data"))).toContain(first.solution);
  });

  test("a closed pipe ends it quietly", async () => {
    const child = start("sudoku create --seed fig --count 1000000");
    const said = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([await once(child, "exit"), await said]).toEqual([[0, null], []]);
  });
});

test("bulls keeps a history, forgives a slip, plays again, and quits at the end of input", () => {
  const [secret] = bulls.solution({ seed: "fig" }).moves;
  const turned = secret.slice(1) + secret[0];
  const { status, stdout, stderr } = run("bulls --seed fig --guesses 2", `11\n${turned}\n?\n${secret}\ny\n`);
  expect([status, stdout.split("\n\n").slice(1)]).toEqual([
    0,
    [`   1  ${turned}  0A4B\n   2  ${secret}  4A0B`, `You found ${secret} in 2 guesses!\n`],
  ]);
  expect(stderr).toMatch(/this one has 2.*9 secrets fit.*Seed: /s);
  expect(run("bulls --seed fig --guesses 1", turned).stdout).toContain(`The secret was ${secret}.`);
});

describe("play", () => {
  const solvable = Object.keys(games).filter((id) => "solution" in games[id]);

  test.each(solvable)("%s is won by its solution, after a hint and a slip that cost nothing", (id) => {
    const { moves } = games[id].solution({ seed: "fig" });
    const { status, stdout, stderr } = run(`play ${id} --seed fig`, `?\n?!\n\n${moves.join("\n")}\n`);
    expect([status, stdout.endsWith(`${games[id].text({ seed: "fig", moves })}\nStatus: won\n`)]).toEqual([0, true]);
    expect(stderr).toContain(`Hint: ${games[id].hint({ seed: "fig", moves: [] }).move}\n`);
  });

  test("bots answer a move, and quit leaves while the input is still open", async () => {
    const child = start("play doudizhu --seed fig --lang zh");
    const printed = child.stdout.toArray();
    child.stdin.write("不叫\nquit\n");
    expect(await once(child, "exit")).toEqual([0, null]);
    const { moves } = doudizhu.play({ seed: "fig", moves: ["pass"], bot: "expert" });
    expect(String(Buffer.concat(await printed))).toContain(doudizhu.text({ seed: "fig", moves, lang: "zh" }));
  });

  test("a custom puzzle needs no seed, and a daily has today's", () => {
    expect(run(`play sudoku --givens ${first.givens}`, first.solution).stdout).toMatch(/Status: won\n$/);
    expect(run("play bulls --daily").stderr).toContain(`daily-${new Date().toLocaleDateString("sv")}`);
  });

  test("a line that never ends is refused", async () => {
    const child = start("play bulls");
    child.stdin.on("error", () => {}).write("0".repeat(200_000));
    expect(await once(child, "exit")).toEqual([2, null]);
  });
});

test("deal and tilelink print the library's documents", () => {
  const deal = doudizhu.deal({ seed: "fig", bombs: 3 });
  expect(JSON.parse(run("deal --json --seed fig --bombs 3").stdout)).toEqual(deal);
  expect(run("deal --seed fig --bombs 3 --json false").stdout).toContain(`Seat 1  ${deal.hands[1].join(" ")}`);
  expect(JSON.parse(run("tilelink --seed fig --gravity up --json").stdout)).toEqual(
    tilelink.position({ seed: "fig", gravity: "up" }),
  );
  expect(run("tilelink --seed fig").stdout).toBe(tilelink.text({ seed: "fig" }));
  expect(run("tilelink --seed fig --layout heart").stdout).toBe(tilelink.text({ seed: "fig", layout: "heart" }));
});

test.each([
  ["sudko create", 'The nearest is "sudoku create"'],
  ["sudoku", "sudoku create, sudoku solve, sudoku rate"],
  ["solve", "There are: sudoku solve, endgame solve"],
  ["doudizhu --seed fig", "play doudizhu, deal"],
  ["play chess", "play bulls, play tilelink"],
  ["play sudoku --daily --seed fig", "daily cannot go with seed"],
  ["sudoku create --difficulty hard", "--level, --symmetry"],
  ["--seed fig deal", "Name a command first"],
  [`sudoku solve ${EMPTY}`, "Pipe it in"],
  ["sudoku create --levl hard", "The nearest is --level"],
  ["sudoku create -n 3", "no option -n"],
  ["sudoku create --level", "--level needs a value"],
  ["sudoku create hard", '"hard" is one word too many'],
  [`sudoku create --count 10 --seed ${"x".repeat(62)}`, "this one has 65"],
  ["sudoku solve missing.txt", 'Cannot read "missing.txt": no such file'],
  ["sudoku solve test", 'Cannot read "test"'],
  ["deal --count 0", "from 1 to"],
  ["deal --bombs 1 --bombs 2", "more than once"],
  ["deal --\x1b[2J", "\\u{1b}[2J"],
  ["serve --host=", "--host is empty"],
])("sameseed %j is explained", (command, cause) => {
  expect(run(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("help lists the commands, and each option with its range and default", () => {
  expect(run("--help").stdout).toMatch(/sudoku create.*sudoku solve.*sudoku rate.*bulls.*deal.*tilelink.*serve/s);
  expect(run("deal --help").stdout.replace(/\s+/g, " ")).toMatch(/--bombs N .*From 0 to 12\. The default is 1\./);
});

test("serve gives the API, the page and the reference, and no other file", async () => {
  const [said] = await once(start("serve --port 0").stderr, "data");
  const [origin, port] = String(said).match(/http:\/\/127\.0\.0\.1:(\d+)/);
  const get = (path) => fetch(origin + path);
  expect(await (await get("/v1/bulls?seed=fig")).json()).toEqual(bulls.position({ seed: "fig" }));
  const page = await (await get("/bulls?seed=fig")).text();
  expect(page).toContain("<title>Bulls and Cows · fig");
  const { headers } = await get(page.match(/<script type="module"[^>]*src="([^"]+)"/)[1]);
  expect([headers.get("content-type"), headers.get("cache-control")]).toEqual([
    expect.stringMatching(/javascript/),
    expect.stringMatching(/immutable/),
  ]);
  expect(await (await get("/docs")).text()).toContain("API reference");
  for (const path of ["/..%2fcli%2fmain.js", "/_headers"]) expect((await get(path)).status).toBe(404);
  expect(run(`serve --port ${port}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("in use") });
});

test("serve compresses, answers a known ETag with 304, and explains what is not HTTP", async () => {
  const [said] = await once(start("serve --port 0").stderr, "data");
  const [origin, port] = String(said).match(/http:\/\/127\.0\.0\.1:(\d+)/);
  for (const path of ["/", "/v1/openapi.json", "/service-worker.js", "/v1/games"]) {
    const first = await fetch(origin + path);
    const { headers } = first;
    expect(headers.get("content-encoding")).toBe("gzip");
    expect(headers.get("vary")).toMatch(/accept-encoding$/i);
    const again = await fetch(origin + path, { headers: { "if-none-match": headers.get("etag") } });
    expect([again.status, again.headers.get("vary")]).toEqual([304, headers.get("vary")]);
    const plain = await fetch(origin + path, { headers: { "accept-encoding": "gzip;q=0" } });
    expect([plain.headers.get("content-encoding"), await plain.text()]).toEqual([null, await first.text()]);
  }
  expect(await (await fetch(`${origin}/v1/chess`)).json()).toMatchObject({ status: 404, code: "not_found" });

  for (const [head, status, detail] of [
    ["GET /v1/bulls?seed=香蕉&lang=zh HTTP/1.1\r\nHost: a", 400, "百分号编码"],
    ["GET /v1/bulls?seed=a b HTTP/1.1\r\nHost: a", 400, "spaces"],
    ["GET /v1/games HTTP/1.1", 400, "Host"],
    ["GET / HTTP/1.1\r\nHost: 999.1.1.1", 400, "Host"],
    ["GET /v1/games HTTP/1.1\r\nHost: 1.2.3.4.5", 400, "Host"],
    [`GET /v1/bulls?moves=${"0123,".repeat(4000)} HTTP/1.1\r\nHost: a`, 431, "by POST"],
  ]) {
    const socket = connect(Number(port), "127.0.0.1");
    socket.write(`${head}\r\n\r\n`);
    const [headers, body] = String(Buffer.concat(await socket.toArray())).split("\r\n\r\n");
    expect(headers).toMatch(new RegExp(`^HTTP/1.1 ${status} .*application/problem\\+json`, "s"));
    expect(JSON.parse(body)).toMatchObject({ status, detail: expect.stringContaining(detail) });
  }
});

test("serve gives every built file, whatever its name starts with, but not Cloudflare's _headers", async () => {
  // Only some builds have a hash that starts with a mark, so a copy of this build is given such chunks.
  const copy = join(newProject(), "copy");
  const page = join(copy, "dist/page");
  cpSync("dist", join(copy, "dist"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  for (const name of ["_chunk.js", "-chunk.js"]) writeFileSync(join(page, "assets", name), `// ${name}`);

  const [said] = await once(start("serve --port 0", join(copy, PROGRAM)).stderr, "data");
  const [origin] = String(said).match(/http:\S+/);
  const withheld = [];
  for (const file of readdirSync(page, { recursive: true }).filter((name) => statSync(join(page, name)).isFile())) {
    const response = await fetch(`${origin}/${file.replaceAll(sep, "/")}`);
    const [built, served] = [readFileSync(join(page, file)), Buffer.from(await response.arrayBuffer())];
    // A document gets its link preview on the way, in its head.
    const bodyOf = (html) => String(html).slice(String(html).indexOf("<body"));
    const isWhole = file.endsWith(".html") ? bodyOf(built) === bodyOf(served) : built.equals(served);
    if (!response.ok || !isWhole) withheld.push(file);
  }
  expect(withheld).toEqual(["_headers"]);
});

test("--lang gives Chinese, in a game and for wrong usage", () => {
  expect(run("bulls --seed fig --lang zh", "1123\n").stderr).toMatch(/^答案是 4 位数字.*1 重复了/s);
  expect(run("sudoku create --levl hard --lang=zh").stderr).toContain("最接近的是 --level");
});
