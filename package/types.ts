import type { games } from "../worker/games/index.ts";
import type { CommonCode, CommonTemplates } from "../worker/http/problem.ts";
import type { Catalogue } from "../worker/kit/catalogue.ts";
import type { Args } from "../worker/kit/message.ts";
import type { DrawsSeed, InLanguage, Operation } from "../worker/kit/operation.ts";
import type { Raster } from "../worker/kit/picture/canvas.ts";

/** "bulls", "sudoku" and the rest. */
export type GameId = keyof typeof games;

type OperationsOf<Id extends GameId> = (typeof games)[Id]["operations"];

type OperationTypes<Of> =
  Of extends Operation<infer Takes, infer Gives, infer Code, infer Body>
    ? { takes: Takes; gives: Gives extends Raster ? Uint8Array<ArrayBuffer> : Gives; code: Code; body: Body }
    : never;

type DeclaredOptions<Id extends GameId> = NonNullable<(typeof games)[Id]["optionTypes"]>;
type CustomOption<Id extends GameId> = DeclaredOptions<Id> extends { custom: infer Name } ? Name : never;
type Reshaping<Id extends GameId> = DeclaredOptions<Id> extends { reshaping: infer Name extends string } ? Name : never;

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

type WithGameAndSeed<Id extends GameId, Takes, Gives> = Gives extends { game: string; seed: string | null }
  ? With<Gives, { game: Id; seed: [CustomOption<Id> & keyof Takes] extends [never] ? string : string | null }>
  : Gives;

type Takes<Id extends GameId, Name extends keyof OperationsOf<Id>> = OperationTypes<OperationsOf<Id>[Name]>["takes"];

/** What a function takes: `Input<"bulls", "play">`. */
export type Input<Id extends GameId, Name extends keyof OperationsOf<Id>> = Seeded<Takes<Id, Name>, CustomOption<Id>>;

type AnyAnswer<Id extends GameId, Name extends keyof OperationsOf<Id>> = WithGameAndSeed<
  Id,
  Takes<Id, Name>,
  OperationTypes<OperationsOf<Id>[Name]>["gives"]
>;

type UsualAnswer<Id extends GameId, Gives> = [DeclaredOptions<Id>, Gives] extends [
  { usual: infer Usual },
  { options: unknown; view: unknown },
]
  ? With<Gives, { options: Usual }>
  : Gives;

/**
 * What a function gives: `Answer<"sudoku", "hint">`. For a call with an option that replaces others, name that too:
 * `Answer<"tilelink", "play", "layout">`.
 */
export type Answer<Id extends GameId, Name extends keyof OperationsOf<Id>, Option extends Reshaping<Id> = never> = [
  Option,
] extends [never]
  ? UsualAnswer<Id, AnyAnswer<Id, Name>>
  : AnyAnswer<Id, Name>;

/**
 * `Value` is inferred from the reshaping options that a call names, and stays unknown if it names none.
 * Every function has this one type parameter and one signature, so `games[id].play` can be called for any `id`.
 */
type WithReshapingValue<Id extends GameId, Given, Value> = [Reshaping<Id>] extends [never]
  ? Given
  : Given & { [Option in Reshaping<Id> & keyof Given]?: Value | Given[Option] };

type AnswerTo<Id extends GameId, Name extends keyof OperationsOf<Id>, Value> = [Reshaping<Id>] extends [never]
  ? Answer<Id, Name>
  : [Value & {}] extends [string | number | boolean]
    ? Answer<Id, Name, [Value & {}] extends [never] ? never : Reshaping<Id>>
    : Answer<Id, Name>;

type CodeIn<Id extends GameId> = OperationTypes<OperationsOf<Id>[keyof OperationsOf<Id>]>["code"];

/** The code of any refusal. `unexpected_response` is the client's, for an answer that did not come from Sameseed. */
export type ErrorCode = CommonCode | "unexpected_response" | { [Id in GameId]: CodeIn<Id> }[GameId];

type ArgsIn<Templates, Code> = Code extends keyof Templates
  ? Templates[Code] extends (args: infer Values) => string
    ? Values
    : never
  : never;

/** The arguments of the code's template, in each game that uses the code. */
type TemplateArgs<Code> =
  | ArgsIn<CommonTemplates, Code>
  | { [Id in GameId]: ArgsIn<(typeof games)[Id]["messages"]["en"]["templates"], Code & CodeIn<Id>> }[GameId];

/**
 * The `args` that always come with a code. A general code, such as `bad_move`, has no template of its own: its `cause`
 * names the specific code that has one.
 */
export type ErrorArgs<Code extends ErrorCode> = Args &
  (Code extends "unexpected_response"
    ? { status: number }
    : Code extends "bad_parameter"
      ? { cause: string; parameter: string }
      : [TemplateArgs<Code>] extends [never]
        ? { cause: string }
        : TemplateArgs<Code>);

type WithLimits<Id extends GameId, Given> =
  DeclaredOptions<Id> extends { limits: infer Limits } ? Given & Limits : Given;

export type LibraryGame<Id extends GameId> = {
  readonly [Name in keyof OperationsOf<Id>]: <Value>(
    input: WithReshapingValue<Id, WithLimits<Id, Input<Id, Name>>, Value>,
  ) => AnswerTo<Id, Name, Value>;
};

type NameOf<Id> = Id extends GameId ? keyof OperationsOf<Id> : never;
type BodyField<Name> = {
  [Id in GameId]: OperationTypes<OperationsOf<Id>[Name & keyof OperationsOf<Id>]>["body"];
}[GameId];

/** For each operation that is a POST in any game, the fields that go in its body. */
export type BodyFields = {
  readonly [Name in NameOf<GameId> as [BodyField<Name>] extends [never] ? never : Name]: Record<BodyField<Name>, true>;
};

export type ClientGame<Id extends GameId> = {
  readonly [Name in keyof OperationsOf<Id>]: OperationsOf<Id>[Name] extends DrawsSeed
    ? <Value>(input?: WithReshapingValue<Id, Flat<Takes<Id, Name>>, Value>) => Promise<AnswerTo<Id, Name, Value>>
    : <Value>(input: WithReshapingValue<Id, Input<Id, Name>, Value>) => Promise<AnswerTo<Id, Name, Value>>;
};

type CatalogueAnswer<Name extends keyof Catalogue> = OperationTypes<Catalogue[Name]>["gives"];

type GameList = { games: With<CatalogueAnswer<"games">["games"][number], { id: GameId }>[] };

export interface ClientCatalogue {
  /** The games, each with its options as a JSON Schema. */
  games(input?: InLanguage): Promise<GameList>;
  /** One puzzle of each game for a calendar date, written as YYYY-MM-DD. The default is today in UTC. */
  daily(input?: { date?: string; series?: string } & InLanguage): Promise<{
    date: string;
    puzzles: With<CatalogueAnswer<"daily">["puzzles"][number], { game: GameId; seed: string }>[];
  }>;
}
