// A run's link and the seeds of its stages are fixed forever; see docs/generators.md.

import { SameseedError } from "../../../package/error.ts";
import { excerpt, type Message } from "../../../worker/kit/message.ts";
import { message } from "../../../worker/kit/messages/index.ts";
import { canonicalSeed, drawSeed } from "../../../worker/kit/seed.ts";
import { sha256 } from "../../../worker/kit/sha256.ts";
import type { GameEntry } from "../game.ts";
import { type Query, withQuery } from "../puzzle-ref.ts";
import type { AnyRun } from "./run.ts";

const EDITIONS = ["1"];

/** A run's link, and the parts of it. */
export interface RunName {
  readonly path: string;
  readonly seed: string;
  readonly choices: Query;
  readonly link: string;
}

const refusal = ({ code, args }: Message): SameseedError =>
  new SameseedError({ status: 400, code: "bad_parameter", detail: code, args: { cause: code, ...args } });

/** A value that is not among the choices would be another run than the one that was meant, so it is refused. */
function choose(parameters: URLSearchParams, parameter: string, choices: readonly string[]): string {
  const value = parameters.get(parameter)?.toLowerCase() ?? choices[0];
  if (choices.includes(value)) return value;
  throw refusal(message("not_a_choice", { parameter, value: excerpt(value), choices: [...choices] }));
}

/** The run that a link names. Without a seed it draws one. Throws as the API would for a link that is wrong. */
export function nameRun(entry: GameEntry, run: Pick<AnyRun, "name" | "choices">, parameters: URLSearchParams): RunName {
  const seed = canonicalSeed(parameters.get("seed") ?? drawSeed(crypto));
  if (!seed.ok) throw refusal(seed);
  const edition = choose(parameters, "edition", EDITIONS);
  const offered = Object.entries({ ...run.choices, ...entry.settings });
  const choices = Object.fromEntries(offered.map(([name, values]) => [name, choose(parameters, name, values)]));
  const chosen = offered.flatMap(([name, [usual]]) => (choices[name] === usual ? [] : [[name, choices[name]]]));
  const path = `/${entry.id}/${run.name}`;
  const link = withQuery(path, { seed: seed.value, edition, ...Object.fromEntries(chosen) });
  return { path, seed: seed.value, choices, link };
}

/** The first 64 bits of a hash, since a run's seed may leave no room to add a label. The choices play no part. */
export function stageSeed({ path, seed }: Pick<RunName, "path" | "seed">, label: string): string {
  const words = [...sha256(`${path}\n${label}\n${seed}`).subarray(0, 2)];
  return words.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
