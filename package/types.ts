import type { games } from "../worker/games/index.ts";
import type { CommonCode } from "../worker/http/problem.ts";
import type { Catalogue } from "../worker/kit/catalogue.ts";
import type { Operation } from "../worker/kit/operation.ts";

/** "bulls", "sudoku" and the rest. */
export type GameId = keyof typeof games;

type OperationsOf<Id extends GameId> = (typeof games)[Id]["operations"];

type Parts<Of> =
  Of extends Operation<infer Takes, infer Gives, infer Code> ? { takes: Takes; gives: Gives; code: Code } : never;

/** One plain object, so that an editor and the compiler show the fields, and not how they were put together. */
type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] } & {};

/** `Fields`, with those that `Changes` also has taken from there. */
type With<Fields, Changes> = Flat<Omit<Fields, keyof Changes> & Changes>;

/** An operation's schema leaves the seed optional, as a server may draw one, or `givens` may stand in for it. */
type Seeded<Takes> = "seed" extends keyof Takes
  ? "givens" extends keyof Takes
    ? With<Takes, { seed?: null; givens: string }> | With<Takes, { seed: string | null }>
    : With<Takes, { seed: string }>
  : Flat<Takes>;

type Named<Id, Takes, Gives> = Gives extends { game: string; seed: string | null }
  ? With<Gives, { game: Id; seed: "givens" extends keyof Takes ? string | null : string }>
  : Gives;

type Takes<Id extends GameId, Name extends keyof OperationsOf<Id>> = Parts<OperationsOf<Id>[Name]>["takes"];

/** What a function takes: `Input<"bulls", "play">`. */
export type Input<Id extends GameId, Name extends keyof OperationsOf<Id>> = Seeded<Takes<Id, Name>>;

/** What a function gives: `Answer<"sudoku", "hint">`. */
export type Answer<Id extends GameId, Name extends keyof OperationsOf<Id>> = Named<
  Id,
  Takes<Id, Name>,
  Parts<OperationsOf<Id>[Name]>["gives"]
>;

/** The code of any refusal. `unexpected_response` is the client's, for an answer that did not come from Sameseed. */
export type ErrorCode =
  | CommonCode
  | "unexpected_response"
  | { [Id in GameId]: Parts<OperationsOf<Id>[keyof OperationsOf<Id>]>["code"] }[GameId];

export type LibraryGame<Id extends GameId> = {
  readonly [Name in keyof OperationsOf<Id>]: (input: Input<Id, Name>) => Answer<Id, Name>;
};

/** The operations for which the server draws a seed when none is given. */
type Drawing = "position" | "deal";

export type ClientGame<Id extends GameId> = {
  readonly [Name in keyof OperationsOf<Id>]: Name extends Drawing
    ? (input?: Flat<Takes<Id, Name>>) => Promise<Answer<Id, Name>>
    : (input: Input<Id, Name>) => Promise<Answer<Id, Name>>;
};

type Listed<Name extends keyof Catalogue> = Parts<Catalogue[Name]>["gives"];

export interface ClientCatalogue {
  /** The games, each with its options as a JSON Schema. */
  games(): Promise<{ games: With<Listed<"games">["games"][number], { id: GameId }>[] }>;
  /** One puzzle of each game for a calendar date, written as YYYY-MM-DD. The default is today in UTC. */
  daily(input?: { date?: string }): Promise<{
    date: string;
    puzzles: With<Listed<"daily">["puzzles"][number], { game: GameId; seed: string }>[];
  }>;
}
