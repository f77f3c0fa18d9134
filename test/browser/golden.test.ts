import { expect, test } from "vitest";
import { ADVICE, changedVectors } from "../golden/check.ts";
import vectors from "../golden/vectors.json";
import { openInstalled } from "./installed.ts";

test("with no server, Chromium makes the same puzzles", async () => {
  const { proxy, page } = await openInstalled();
  proxy.unplug();
  const read = async (urls) => {
    const texts = await page.evaluate(
      (links) => Promise.all(links.map(async (link) => (await fetch(link)).text())),
      urls,
    );
    return texts.map((text) => JSON.parse(text));
  };
  expect(await changedVectors(vectors, read), ADVICE).toEqual([]);
});
