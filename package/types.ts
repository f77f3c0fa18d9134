import type { games } from "../worker/games/index.ts";
import type { CommonCode } from "../worker/http/problem.ts";
import type { Catalogue } from "../worker/kit/catalogue.ts";
import type { DrawsSeed, InLanguage, Operation } from "../worker/kit/operation.ts";

/** "bulls", "sudoku" and the rest. */
export type GameId = keyof typeof games;

type OperationsOf<Id extends GameId> = (typeof games)[Id]["operations"];

type Parts<Of> =
  Of extends Operation<infer Takes, infer Gives, infer Code, infer Body>
    ? { takes: Takes; gives: Gives; code: Code; body: Body }
    : never;

type ExcludesOf<Id extends GameId> = NonNullable<(typeof games)[Id]["excludes"]>;

/** The options of a game that hold a whole puzzle, and so stand in for the seed. */
type CustomOption<Id extends GameId, Excludes = ExcludesOf<Id>> = {
  [Name in keyof Excludes]: Excludes[Name] extends readonly (infer Other)[]
    ? "seed" extends Other
      ? Name
      : never
    : never;
}[keyof Excludes];

/** One plain object, so that an editor and the compiler show the fields, and not how they were put together. */
type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] } & {};

/** `Fields`, with those that `Changes` also has taken from there. */
type With<Fields, Changes> = Flat<Omit<Fields, keyof Changes> & Changes>;

type WithCustom<Takes, Custom> = Custom extends keyof Takes
  ? With<Takes, { seed?: null } & Record<Custom, NonNullable<Takes[Custom]>>>
  : never;

/** An operation's schema leaves the seed optional, as a server may draw one, or a custom puzzle may stand in for it. */
type Seeded<Takes, Custom> = "seed" extends keyof Takes
  ? [Custom & keyof Takes] extends [never]
    ? With<Takes, { seed: string }>
    : WithCustom<Takes, Custom> | With<Takes, { seed: string | null }>
  : Flat<Takes>;

type Named<Id extends GameId, Takes, Gives> = Gives extends { game: string; seed: string | null }
  ? With<Gives, { game: Id; seed: [CustomOption<Id> & keyof Takes] extends [never] ? string : string | null }>
  : Gives;

type Takes<Id extends GameId, Name extends keyof OperationsOf<Id>> = Parts<OperationsOf<Id>[Name]>["takes"];

/** What a function takes: `Input<"bulls", "play">`. */
export type Input<Id extends GameId, Name extends keyof OperationsOf<Id>> = Seeded<Takes<Id, Name>, CustomOption<Id>>;

type AnyAnswer<Id extends GameId, Name extends keyof OperationsOf<Id>> = Named<
  Id,
  Takes<Id, Name>,
  Parts<OperationsOf<Id>[Name]>["gives"]
>;

/** The options that stand in for others which are otherwise always there, as a layout does for rows and columns. */
type StandIn<Id extends GameId> = [CustomOption<Id>] extends [never] ? keyof ExcludesOf<Id> : never;

/**
 * Beside a custom puzzle, an option that replaces others types them as `never`. So options that are not a custom puzzle's
 * still narrow to the usual ones. A second signature cannot serve here: `games[id].play` can be called only while at most
 * one game has two.
 */
type Replacing<Id extends GameId, Options, Name = Exclude<keyof ExcludesOf<Id>, CustomOption<Id>>> = [Name] extends [
  never,
]
  ? Options
  : Options extends Record<Name & string, string>
    ? { [Key in keyof Options]-?: Exclude<Options[Key], undefined> }
    : Options;

type UsualOptions<Id extends GameId, Options> = [StandIn<Id>] extends [never]
  ? Replacing<Id, Options>
  : Extract<Options, Partial<Record<StandIn<Id>, undefined>>>;

type WithoutStandIn<Id extends GameId, Gives> = Gives extends { options: infer Options }
  ? With<Gives, { options: UsualOptions<Id, Options> }>
  : Gives;

/** What a function gives: `Answer<"sudoku", "hint">`. */
export type Answer<Id extends GameId, Name extends keyof OperationsOf<Id>> = WithoutStandIn<Id, AnyAnswer<Id, Name>>;

/** One more signature, for a call that gives a stand-in: its `options` then lack what that replaces. */
type WithStandIn<Id extends GameId, Name extends keyof OperationsOf<Id>, Given, Gives> = [StandIn<Id>] extends [never]
  ? unknown
  : AnyAnswer<Id, Name> extends { options: unknown }
    ? (input: With<Given, Record<StandIn<Id>, string>>) => Gives
    : unknown;

/** The code of any refusal. `unexpected_response` is the client's, for an answer that did not come from Sameseed. */
export type ErrorCode =
  | CommonCode
  | "unexpected_response"
  | { [Id in GameId]: Parts<OperationsOf<Id>[keyof OperationsOf<Id>]>["code"] }[GameId];

export type LibraryGame<Id extends GameId> = {
  readonly [Name in keyof OperationsOf<Id>]: WithStandIn<Id, Name, Input<Id, Name>, AnyAnswer<Id, Name>> &
    ((input: Input<Id, Name>) => Answer<Id, Name>);
};

type NameOf<Id> = Id extends GameId ? keyof OperationsOf<Id> : never;
type BodyField<Name> = { [Id in GameId]: Parts<OperationsOf<Id>[Name & keyof OperationsOf<Id>]>["body"] }[GameId];

/** For each operation that is a POST in any game, the fields that go in its body. */
export type BodyFields = {
  readonly [Name in NameOf<GameId> as [BodyField<Name>] extends [never] ? never : Name]: Record<BodyField<Name>, true>;
};

export type ClientGame<Id extends GameId> = {
  readonly [Name in keyof OperationsOf<Id>]: OperationsOf<Id>[Name] extends DrawsSeed
    ? WithStandIn<Id, Name, Takes<Id, Name>, Promise<AnyAnswer<Id, Name>>> &
        ((input?: Flat<Takes<Id, Name>>) => Promise<Answer<Id, Name>>)
    : WithStandIn<Id, Name, Input<Id, Name>, Promise<AnyAnswer<Id, Name>>> &
        ((input: Input<Id, Name>) => Promise<Answer<Id, Name>>);
};

type Listed<Name extends keyof Catalogue> = Parts<Catalogue[Name]>["gives"];

type GameList = { games: With<Listed<"games">["games"][number], { id: GameId }>[] };

export interface ClientCatalogue {
  /** The games, each with its options as a JSON Schema. */
  games(input?: InLanguage): Promise<GameList>;
  /** The same with no parameter, so that it fits wherever a callback does, as in `ready.then(client.games)`. */
  games(): Promise<GameList>;
  /** One puzzle of each game for a calendar date, written as YYYY-MM-DD. The default is today in UTC. */
  daily(input?: { date?: string } & InLanguage): Promise<{
    date: string;
    puzzles: With<Listed<"daily">["puzzles"][number], { game: GameId; seed: string }>[];
  }>;
}
