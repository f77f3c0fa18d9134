import type { ComponentType } from "preact";
import type { Status } from "../../../worker/kit/game.ts";
import type { GameTypes, WebGame } from "../game.ts";
import type { Attempt } from "../history/attempt.ts";
import { unfinishedIn } from "../history/records.ts";
import { type Query, readLink } from "../puzzle-ref.ts";
import type { Session } from "../session/session.ts";
import { playerHistory } from "../store/history.ts";

/** One puzzle of a run. */
export interface Stage<Options = object> {
  /** With the run's seed it decides the puzzle's, so the same label is the same puzzle for everyone. */
  readonly label: string;
  readonly options: Partial<Options>;
}

/** How a run stands. */
export interface Standing<Result> {
  /** The result of each stage, in the order of play. */
  readonly results: readonly Result[];
  /** The run's own parameters, and the game's settings. */
  readonly choices: Query;
}

export interface SheetProps<Types extends GameTypes, Result> extends Standing<Result> {
  /** The stage that has just ended. Its result is the last. */
  readonly session: Session<Types>;
}

/**
 * A row of puzzles from one seed. A game says what comes next and how it is scored, and the shell does the link, the
 * saved place, the ending card and sharing. `next`, `total` and the form of a `Result` belong to the run's edition.
 */
export interface Run<Types extends GameTypes, Result> {
  /** Its screen is /{game}/{name}. */
  readonly name: string;
  /** The parameters of its link, each with its values, the default first. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** What is different about the game within a run, such as its `Board`. That can call `useStanding`. */
  readonly game?: Partial<WebGame<Types>>;
  /** The stage that follows these results, or else how the run has ended. */
  next(standing: Standing<Result>): Stage<Types["options"]> | Exclude<Status, "playing">;
  /** A stage's result, as JSON. Called once, when the API has confirmed its end. */
  resultOf(session: Session<Types>): Result;
  isResult(saved: unknown): boolean;
  /** The player's running total. Higher is better. */
  total(standing: Standing<Result>): number;
  /** The score sheet on the card after each stage. */
  readonly Sheet: ComponentType<SheetProps<Types, Result>>;
  readonly words: {
    /** "Classic run" */
    title(choices: Query): string;
    /** The stage that follows these results: "Level 3 of 11". */
    place(standing: Standing<Result>): string;
    /** The card's heading after the last of these results. */
    heading(standing: Standing<Result>): string;
    /** The main button: "Next level". */
    next(standing: Standing<Result>): string;
    /** Lines about a finished run to paste in a chat. */
    summary(standing: Standing<Result>): string[];
    /** A total: "1240 points". */
    score(total: number): string;
  };
}

export type AnyRun = Run<GameTypes, unknown>;

/** The latest run of a game that is not over. New game has loaded the history for it. */
export const unfinishedRun = (game: string): Attempt | undefined =>
  unfinishedIn(playerHistory.value).find(
    ({ link, stagesPlayed }) => stagesPlayed !== undefined && readLink(link).game === game,
  );
