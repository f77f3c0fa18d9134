import type { games } from "../worker/games/index.ts";
import type { CommonCode } from "../worker/http/problem.ts";
import type { Operation } from "../worker/kit/operation.ts";

/** "bulls", "sudoku" and the rest. */
export type GameId = keyof typeof games;

export type OperationsOf<Id extends GameId> = (typeof games)[Id]["operations"];

type Parts<Of> = Of extends Operation<infer Input, infer Output, infer Code> ? [Input, Output, Code] : never;

/** What a function takes: `Input<"bulls", "play">`. */
export type Input<Id extends GameId, Name extends keyof OperationsOf<Id>> = Parts<OperationsOf<Id>[Name]>[0];

/** What a function gives: `Answer<"sudoku", "hint">`. */
export type Answer<Id extends GameId, Name extends keyof OperationsOf<Id>> = Parts<OperationsOf<Id>[Name]>[1];

/** The code of any refusal. `unexpected_response` is the client's, for an answer that did not come from Sameseed. */
export type ErrorCode =
  CommonCode | "unexpected_response" | { [Id in GameId]: Parts<OperationsOf<Id>[keyof OperationsOf<Id>]>[2] }[GameId];

type Arguments<Of> = Record<never, never> extends Parts<Of>[0] ? [input?: Parts<Of>[0]] : [input: Parts<Of>[0]];

export type Functions<Operations> = {
  readonly [Name in keyof Operations]: (...input: Arguments<Operations[Name]>) => Parts<Operations[Name]>[1];
};

export type AsyncFunctions<Operations> = {
  readonly [Name in keyof Operations]: (...input: Arguments<Operations[Name]>) => Promise<Parts<Operations[Name]>[1]>;
};
