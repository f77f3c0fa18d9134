// npm run golden: adds a vector for each case that has none. It never changes one that exists.

import { readFileSync, writeFileSync } from "node:fs";
import { app } from "../../package/app.ts";
import { FIXED, PLAYED } from "./cases.ts";
import { readFrom, vectorFor } from "./check.ts";

const FILE = "test/golden/vectors.json";
const vectors = JSON.parse(readFileSync(FILE, "utf8"));
const unplayed = PLAYED.filter(([start]) => !Object.keys(vectors).some((url) => url.startsWith(start)));

for (const url of [...FIXED, ...unplayed.map(([start, findMoves]) => start + findMoves())]) {
  vectors[url] ??= await vectorFor(url, readFrom(app));
}
writeFileSync(FILE, `${JSON.stringify(vectors, null, 2)}\n`);
console.log(`${FILE} has ${Object.keys(vectors).length} vectors.`);
