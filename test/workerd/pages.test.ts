import { exports } from "cloudflare:workers";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { games } from "../../worker/games/index.ts";

const send = (path, init) => exports.default.fetch(`https://sameseed.example${path}`, init);

/** The page's Open Graph properties, as a real HTML parser reads them. */
async function previewOf(response) {
  const properties = {};
  const element = (meta) => {
    const content = meta.getAttribute("content").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    properties[meta.getAttribute("property")] = content;
  };
  await new HTMLRewriter().on("meta[property]", { element }).transform(response).text();
  return properties;
}

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

test.each(Object.values(games))("a link to $id previews that very puzzle", async ({ id, title, operations }) => {
  const page = await send(`/${id}?seed=Fig&fbclid=1`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const preview = await previewOf(page);
  expect(preview["og:title"]).toBe(`${title.en} · fig`);
  expect(preview["og:url"]).toBe(`https://sameseed.example/${id}?seed=fig&edition=1`);
  const picture = await exports.default.fetch(preview["og:image"]);
  expect(picture.headers.get("content-type")).toBe("image/png");
  const { data, width } = decode(await bytesOf(picture), { checkCrc: true });
  const { rows } = operations.png.call({ seed: "fig" }).value;
  expect(data.join()).toBe(rows.filter((_, at) => at % (width + 1) > 0).join());
});

test("a preview keeps the options and the language, and gives no move away", async () => {
  const preview = await previewOf(await send("/bulls?seed=fig&length=3&moves=012&lang=zh"));
  expect(preview["og:title"]).toBe("几A几B · fig · 回放");
  expect(preview["og:image"]).toBe("https://sameseed.example/v1/bulls/board.png?seed=fig&edition=1&length=3&lang=zh");
});

test.each([
  "/",
  "/docs",
  "/archive",
  "/chess",
  "/sudoku",
  "/sudoku/daily?seed=fig",
  "/sudoku?seed=fig&level=tricky",
  "/sudoku?seed=%E4",
  `/sudoku?givens=${"0".repeat(81)}`,
])("%s names no puzzle, and previews the icon", async (path) => {
  expect((await previewOf(await send(path)))["og:image"]).toBe("https://sameseed.example/icon-512.png");
});

test("behind a proxy, the preview's picture has the address that the visitor used", async () => {
  const page = await exports.default.fetch("http://sameseed.example/bulls", {
    headers: { "x-forwarded-proto": "https" },
  });
  expect((await previewOf(page))["og:image"]).toBe("https://sameseed.example/icon-512.png");
});

test("a seed stays text in the page", async () => {
  const seed = `</title><i>"'&amp;$&$'`;
  const page = await send(`/sudoku?seed=${encodeURIComponent(seed)}`);
  expect(await page.clone().text()).not.toContain("<i>");
  expect((await previewOf(page))["og:title"]).toBe(`Sudoku · ${seed}`);
});

test("a link with a bad seed still gets the page, which explains it", async () => {
  expect((await previewOf(await send("/sudoku?seed=%00")))["og:title"]).toBe("Sudoku");
});

test("an unknown address is a 404: the page for a screen, and plain text for a file", async () => {
  const [screen, file] = [await send("/chess"), await send("/assets/gone.js")];
  expect([screen.status, screen.headers.get("content-type")]).toEqual([404, "text/html; charset=utf-8"]);
  expect([file.status, file.headers.get("cache-control"), await file.text()]).toEqual([
    404,
    "no-store",
    "There is no such file.\n",
  ]);
  expect((await send("/archive")).status).toBe(200);
  expect((await send("/sudoku", { method: "DELETE" })).status).toBe(405);
});

async function firstAnswersOf(path) {
  const pieces = [];
  const text = (chunk) => void pieces.push(chunk.text);
  await new HTMLRewriter()
    .on("#first-answers", { text })
    .transform(await send(path))
    .text();
  return JSON.parse(pieces.join(""));
}

test.each([
  [`/bulls?seed=${encodeURIComponent("</script><!--$&")}`, 1],
  ["/bulls?seed=fig&moves=0123,4567", 2],
  ["/bulls?seed=fig&moves=00", 1],
  ["/doudizhu?seed=fig&landlord=2&utm_source=chat", 2],
  ["/doudizhu?seed=fig&bot=nobody", 1],
  ["/endgame/daily?level=hard", 2],
  ["/endgame?hands=5TTJJQQ-22&moves=5", 1],
  ["/doudizhu/daily", 4],
  ["/doudizhu/daily?landlord=1", 2],
  ["/sudoku?seed=%E4", 0],
  ["/sudoku?seed=fig&level=tricky", 0],
  ["/sudoku/school", 0],
])("%s carries %i answers, each the API's own", async (path, count) => {
  const answers = await firstAnswersOf(path);
  expect(answers).toHaveLength(count);
  for (const { url, body, answer } of answers)
    expect(answer).toEqual(await (await send(url, body && { method: "POST", body })).json());
});

test("a page's files follow the link's language, and then the browser's", async () => {
  async function filesFor(query, language) {
    const page = await send(`/bulls?seed=fig${query}`, { headers: { "accept-language": language } });
    expect(page.headers.get("vary")).toBe("accept-language");
    return (await page.text()).match(/\/assets\/[^"]+/g);
  }
  const [en, zh] = [await filesFor("", "en-GB,zh;q=0.9"), await filesFor("", "fr, ZH-TW;q=0.9, en;q=0.8")];
  expect(zh).not.toEqual(en);
  expect([await filesFor("&lang=zh", "en"), await filesFor("", "fr")]).toEqual([zh, en]);
});
