import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { medianAndWorst, timeCold } from "./cold.ts";
import { percent, quantile, type Row, type Section } from "./table.ts";
import { bundle } from "./workerd.ts";
import { USUAL } from "./workloads.ts";

const STARTS = 7;
/** The peer: release 1.0.0, from this repository's history. */
const RELEASE = "a14e019";

async function bundleRelease(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  try {
    execFileSync("tar", ["-x", "-C", folder], { input: execFileSync("git", ["archive", RELEASE], { maxBuffer: 1e8 }) });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
    mkdirSync(join(folder, "dist/page"), { recursive: true });
    return await bundle("worker/index.ts", folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The usual requests, each as the first to a fresh Worker. Release 1.0.0 starts in turn with them. */
export const start: Section = async () => {
  const [script, released] = [await bundle(), await bundleRelease()];
  const rows: Row[] = [];
  const ours: number[] = [];
  const theirs: number[] = [];
  for (const [name, prepare] of Object.entries(USUAL)) {
    const answers: number[] = [];
    for (let i = 0; i < STARTS; i++) {
      const { load, answer } = await timeCold(script, prepare(`bench-${i}`));
      answers.push(answer);
      ours.push(load + answer);
    }
    const { load, answer } = await timeCold(released, { url: `/v1/sudoku?seed=bench-${rows.length}` });
    theirs.push(load + answer);
    rows.push({ measure: `First request: ${name}`, value: medianAndWorst(answers) });
  }
  const share = percent(quantile(ours, 0.5) / quantile(theirs, 0.5));
  const beside = `${share} of release 1.0.0's ${medianAndWorst(theirs)}`;
  return [{ measure: "Start-up and first answer", value: medianAndWorst(ours), beside }, ...rows];
};
