import { createClient, SameseedError } from "../../package/client.ts";
import type { Hint, Position, Solution } from "../../worker/kit/game.ts";
import type { LocalizedMessage } from "../../worker/kit/message.ts";
import type { GameEntry } from "./game.ts";
import { load } from "./load.ts";
import { firstAnswer } from "./preloaded.ts";
import { hrefOf } from "./puzzle-ref.ts";
import { site } from "./site.ts";

const TIMEOUT_MS = 15_000;

/** The typed client, on this page's own origin, or on an exported site with the engines that run in the browser. */
export const api = createClient(hrefOf(""), {
  fetch: (url, init) =>
    site.engines
      ? load(import("../engine/transport.ts"), { hasText: false }).then(({ askEngine }) => askEngine(url, init))
      : (firstAnswer(url, init) ?? fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) })),
});

/** A game's standard operations, for code that works with any game. */
export interface GameApi {
  position(input: object): Promise<Position>;
  play(input: object): Promise<Position>;
  hint(input: object): Promise<Hint>;
  solution(input: object): Promise<Solution>;
  svg(input: object): Promise<string>;
}

/**
 * The API's operations. Where it refuses with `too_hard` and the game can answer in the browser, that answers.
 * That may take long, so work that the player did not ask for gives the id alone.
 */
export function apiOf({ id, whenTooHard }: Pick<GameEntry, "id" | "whenTooHard">): GameApi {
  const remote = (api as unknown as Record<string, GameApi>)[id];
  if (!whenTooHard) return remote;
  return new Proxy(remote, {
    get: (_, operation: keyof GameApi) => (input: object) =>
      remote[operation](input).catch(async (error) => {
        if (refusalIn(error)?.code !== "too_hard") throw error;
        return (await whenTooHard()).solveHere(operation, input);
      }),
  });
}

/** A search in the browser ended without an answer. That says nothing about the link or the moves, so it is no refusal. */
export class Stopped extends Error {
  /** In the player's language, as the message is. */
  declare title: string;
}

export interface ApiRefusal extends LocalizedMessage {
  readonly moveIndex?: number;
}

/** What the API refused, or null for a temporary failure: no network, too many requests, a server error. */
export function refusalIn(error: unknown): ApiRefusal | null {
  if (!(error instanceof SameseedError) || error.code === "unexpected_response" || error.status >= 429) return null;
  return { code: error.code, text: error.message, args: error.args, moveIndex: error.moveIndex };
}
