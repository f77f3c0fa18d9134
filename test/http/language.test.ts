import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { createClient } from "../../package/client.ts";
import { bulls, games, sudoku } from "../../package/index.ts";

const detailOf = async (path, init) => (await (await app.request(path, init)).json()).detail;
const post = (body) => ({ method: "POST", body });

test.each([
  ["/v1/chess?lang=zh", undefined, "没有 /v1/chess 这个路径"],
  ["/v1/bulls/play?lang=zh", undefined, "要用 POST"],
  ["/v1/bulls?lenght=5&lang=ZH", undefined, "最接近的是“length”"],
  ["/v1/bulls?seed=%E4&lang=zh", undefined, "可能被截断了"],
  ["/v1/bulls/play?lang=zh", post("x".repeat(70_000)), "最多 65536 字节"],
  ["/v1/bulls/play?lang=zh", post("{"), "不是 JSON"],
  ["/v1/bulls/play?lang=zh", post('{"moves":5}'), "moves 的格式不对，应为 array。"],
  ["/v1/bulls/play?lang=zh", post('{"move":[]}'), "请求体里没有“move”这个字段。"],
])("%s is refused in Chinese before any game sees it", async (path, init, words) => {
  expect(await detailOf(path, init)).toContain(words);
});

test("an unknown language is refused in English, and Accept-Language is not read", async () => {
  expect(await detailOf("/v1/bulls?lang=tlh")).toBe('lang must be en or zh, not "tlh".');
  expect(await detailOf("/v1/chess", { headers: { "accept-language": "zh" } })).toMatch(/^There is no route/);
});

test.each(Object.keys(games))("the picture of %s has no English in Chinese", (id) => {
  const words = games[id].svg({ seed: "fig", lang: "zh" }).replace(/<style>.*<\/style>|<[^>]*>/g, " ");
  expect(words).toMatch(/\p{Script=Han}/u);
  expect(words + games[id].text({ seed: "fig", lang: "zh" })).not.toMatch(/[a-z]{3}/);
});

test("the library takes lang", () => {
  expect(() => bulls.play({ seed: "fig", moves: ["1123"], lang: "zh" })).toThrow("1 重复了");
  expect(() => sudoku.solve({ grid: "123", lang: "zh" })).toThrow("没有找到盘面");
  expect(bulls.solve({ history: [], lang: "zh" }).reason.text).toContain("5040 种可能");
});

test("a client has a language, and a call may name another", async () => {
  const client = createClient("http://sameseed.test", { lang: "zh", fetch: app.request });
  expect((await client.games()).games[0].title).toBe("几A几B");
  expect((await client.games({ lang: "en" })).games[0].title).toBe("Bulls and Cows");
  await expect(client.bulls.play({ seed: "fig", moves: ["12"] })).rejects.toThrow("要猜 4 位数字");
});
