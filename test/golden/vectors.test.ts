import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { FIXED } from "./cases.ts";
import { ADVICE, changedVectors } from "./check.ts";
import vectors from "./vectors.json";

test("every seed gives the puzzle that it always gave", async () => {
  expect(await changedVectors(vectors, async (url) => (await app.request(url)).json()), ADVICE).toEqual([]);
});

test("every case has its vector", () => {
  expect(Object.keys(vectors)).toEqual(expect.arrayContaining(FIXED));
});
