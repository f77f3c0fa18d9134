import { exports } from "cloudflare:workers";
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

test.each(Object.values(games))("a link to $id has a preview and a picture", async ({ id, title }) => {
  const page = await send(`/${id}?seed=Fig&fbclid=1`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const preview = await previewOf(page);
  expect(preview["og:title"]).toBe(`${title} · fig`);
  const picture = await exports.default.fetch(preview["og:image"]);
  const header = new DataView(await picture.arrayBuffer());
  expect([picture.headers.get("content-type"), header.getUint32(16), header.getUint32(20)]).toEqual([
    "image/png",
    1200,
    630,
  ]);
});

test("behind a proxy, the preview's picture has the address that the visitor used", async () => {
  const page = await exports.default.fetch("http://sameseed.example/bulls", {
    headers: { "x-forwarded-proto": "https" },
  });
  expect((await previewOf(page))["og:image"]).toBe("https://sameseed.example/previews/bulls.png");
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
