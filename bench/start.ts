import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { games } from "../package/index.ts";
import { medianAndWorst, timeCold } from "./cold.ts";
import { percent, quantile, type Row, type Section } from "./table.ts";
import { bundle } from "./workerd.ts";
import { type Call, LARGEST_PNG, PNGS, USUAL } from "./workloads.ts";

const STARTS = 7;
const WARM_REQUESTS = 40;

/** The Worker of a commit in this repository's history, with today's dependencies. */
async function bundleCommit(commit: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  try {
    execFileSync("tar", ["-x", "-C", folder], { input: execFileSync("git", ["archive", commit], { maxBuffer: 1e8 }) });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
    mkdirSync(join(folder, "dist/page"), { recursive: true });
    return await bundle("worker/index.ts", folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const callsOf = (prepare: (seed: string) => Call, count: number): Call[] =>
  Array.from({ length: count }, (_, i) => prepare(`bench-${i}`));

/** Start-up, PNGs and the usual requests, each as the first to a fresh Worker. The peer's Worker starts in turn with ours. */
export const start: Section = async (_files, commit) => {
  const [script, peer] = [await bundle(), await bundleCommit(commit)];
  const compared = (measure: string, ours: readonly number[], theirs: readonly number[]): Row => {
    const share = percent(quantile(ours, 0.5) / quantile(theirs, 0.5));
    const beside = theirs.length > 0 ? `${share} of ${commit}'s ${medianAndWorst(theirs)}` : "";
    return { measure, value: medianAndWorst(ours), beside };
  };

  const rows: Row[] = [];
  const startUps: [ours: number[], theirs: number[]] = [[], []];
  for (const [name, prepare] of Object.entries({ ...PNGS, ...USUAL })) {
    const isPosition = name in games;
    const answers: typeof startUps = [[], []];
    for (const call of callsOf(prepare, STARTS)) {
      for (const [side, worker] of (isPosition || name in PNGS ? [script, peer] : [script]).entries()) {
        // An older commit may lack a game.
        const timed = await timeCold(worker, call).catch((error) => (side === 0 ? Promise.reject(error) : null));
        if (timed) answers[side].push(timed.answer);
        if (timed && isPosition) startUps[side].push(timed.load + timed.answer);
      }
    }
    rows.push(compared(`First request: ${name}`, ...answers));
  }

  const largest = callsOf(PNGS[LARGEST_PNG], WARM_REQUESTS);
  const warm = async (worker: string): Promise<number[]> =>
    (await timeCold(worker, ...largest)).later.slice(WARM_REQUESTS / 2);
  return [
    compared("Start-up and a first position", ...startUps),
    compared(`Warm: ${LARGEST_PNG}`, await warm(script), await warm(peer).catch(() => [])),
    ...rows,
  ];
};
