import type { Problem } from "../worker/http/problem.ts";
import type { Language } from "../worker/kit/language.ts";
import { SameseedError } from "./error.ts";
import type { BodyFields, ClientCatalogue, ClientGame, GameId } from "./types.ts";

export type { Answer, ErrorCode, GameId, Input } from "./types.ts";
export { SameseedError };

/** What `createClient` gives: each game by its id, and `games` and `daily`. */
export type Client = ClientCatalogue & { readonly [Id in GameId]: ClientGame<Id> };

export interface ClientOptions {
  /** The language of every answer and refusal, unless a call names its own. */
  lang?: Language;
  /** Sends the requests in place of the global `fetch`: to add a timeout or a header, or to use a service binding. */
  fetch?(url: string, init: RequestInit): Response | Promise<Response>;
}

const PATHS: Readonly<Record<string, string>> = {
  position: "",
  svg: "/board.svg",
  png: "/board.png",
  text: "/board.txt",
};

/** The client carries no game's code, so it has this list, which the compiler checks against the games. */
const BODY_FIELDS: Readonly<Record<string, object>> = {
  play: { moves: true, bot: true },
  hint: { moves: true, known: true, compare: true },
  advise: { hand: true, plays: true, kitty: true },
  explain: { grid: true, known: true, puzzle: true },
  solve: { grid: true, history: true, compare: true },
} satisfies BodyFields;

async function read(response: Response): Promise<unknown> {
  const { status, headers } = response;
  const type = headers.get("content-type")?.split(";")[0];
  if (type === "application/problem+json") throw new SameseedError((await response.json()) as Problem);
  if (response.ok && type === "application/json") return response.json();
  if (response.ok && (type === "image/svg+xml" || type === "text/plain")) return response.text();
  if (response.ok && type === "image/png") return new Uint8Array(await response.arrayBuffer());
  await response.body?.cancel();
  const detail = `The server answered ${status} with ${type ?? "no content type"}, which is no answer of Sameseed's.`;
  throw new SameseedError({ status, detail, code: "unexpected_response", args: { status } });
}

/** In a query a comma ends a move. So one inside a move goes as a full-width comma, which a move reads as the same. */
const joinMoves = (moves: readonly unknown[]): string =>
  moves.map((move) => String(move).replaceAll(",", "，")).join(",");

/** `await` and `JSON.stringify` call these if they exist, which would send a request. */
const PROBES = ["then", "toJSON"];

/** An object that makes each member when it is first asked for, and is an ordinary object otherwise. */
const members = (make: (name: string) => unknown): object =>
  new Proxy<Record<PropertyKey, unknown>>(
    {},
    {
      get(made, name) {
        if (typeof name === "string" && !(name in made) && !PROBES.includes(name)) made[name] = make(name);
        return made[name];
      },
    },
  );

/**
 * A typed client for the Sameseed at `baseUrl`, which is whatever comes before `/v1`.
 * Each function takes one object and gives the API's document. A refusal is thrown as a `SameseedError`.
 *
 * @example
 * const client = createClient("http://127.0.0.1:8787");
 * const { view } = await client.bulls.play({ seed: "banana", moves: ["0123"] });
 */
export function createClient(baseUrl: string | URL, options: ClientOptions = {}): Client {
  const base = `${String(baseUrl).replace(/\/+$/, "")}/v1`;
  const send = options.fetch ?? fetch;

  const call =
    (path: string, bodyFields?: object) =>
    async (input: { lang?: Language } = {}): Promise<unknown> => {
      const query = new URLSearchParams();
      const body: Record<string, unknown> = {};
      for (const [name, value] of Object.entries({ ...input, lang: input.lang ?? options.lang })) {
        if (value === undefined || value === null) continue;
        if (bodyFields && Object.hasOwn(bodyFields, name)) body[name] = value;
        else query.set(name, Array.isArray(value) ? joinMoves(value) : String(value));
      }
      // With no JSON content type a browser needs no preflight request, and the server reads JSON all the same.
      const init = bodyFields ? { method: "POST", body: JSON.stringify(body) } : {};
      return read(await send(`${base}${path}?${query}`.replace(/\?$/, ""), init));
    };

  return members((name) =>
    name === "games" || name === "daily"
      ? call(`/${name}`)
      : members((operation) => call(`/${name}${PATHS[operation] ?? `/${operation}`}`, BODY_FIELDS[operation])),
  ) as Client;
}
