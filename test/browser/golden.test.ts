import { expect, test } from "vitest";
import { ADVICE, changedVectors } from "../golden/check.ts";
import vectors from "../golden/vectors.json";
import { openInstalled } from "./installed.ts";

test("with no server, Chromium makes the same puzzles", async () => {
  const { proxy, page } = await openInstalled();
  proxy.unplug();
  const read = (url) => page.evaluate(async (link) => (await fetch(link)).json(), url);
  expect(await changedVectors(vectors, read), ADVICE).toEqual([]);
});
