import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { FIXED } from "./cases.ts";
import { ADVICE, changedVectors, readFrom } from "./check.ts";
import vectors from "./vectors.json";

test("every seed gives the puzzle that it always gave", async () => {
  expect(await changedVectors(vectors, readFrom(app)), ADVICE).toEqual([]);
});

test("every case has its vector", () => {
  expect(Object.keys(vectors)).toEqual(expect.arrayContaining(FIXED));
});
