import type { ComponentType, VNode } from "preact";
import type { GameId, Input } from "../../package/types.ts";
import type { Hint, Position, Status } from "../../worker/kit/game.ts";
import type { Translations } from "../../worker/kit/language.ts";
import type { Templates } from "../../worker/kit/message.ts";
import type { Result } from "../../worker/kit/result.ts";
import type { GameApi } from "./api.ts";
import type { Session } from "./session/session.ts";
import type { Step } from "./session/timeline.ts";

export interface Names {
  readonly title: string;
  /** One short line for the home page. */
  readonly tagline: string;
  /** A name for each of the entry's `dailies`. */
  readonly dailies?: readonly string[];
  /** A personal best in words, for a game that has a `score`: "4 guesses". */
  readonly score?: (value: number) => string;
  /** The game's word for a hint, if the usual word means something else in it. */
  readonly hint?: string;
}

export interface Screen {
  /** A `<Frame>` with all that is in it. */
  readonly content: VNode;
  /** What the address bar should hold, if that differs from the link that was opened. */
  readonly link?: string;
}

/** Opens a screen for a link. It fetches what it needs first, and may throw what the API throws. */
type OpenScreen = (parameters: URLSearchParams, entry: GameEntry) => Promise<Screen>;

/** A game's entry in the list of games: what the page needs before the game's own code has loaded. */
export interface GameEntry {
  readonly id: string;
  readonly names: Translations<Names>;
  /** The hue, in OKLCH degrees, that tints its card and its screen. */
  readonly hue: number;
  /** The API's options. */
  readonly options: readonly string[];
  /** Parameters of the page that go in the body of `play`, each with its values, the default first. */
  readonly settings?: Readonly<Record<string, readonly string[]>>;
  /** The options with which the daily is offered, if there is a choice. Any of them keeps the streak. */
  readonly dailies?: readonly Readonly<Record<string, string>>[];
  /** The edition of a date's daily, if that is not always 1. */
  dailyEdition?(date: string): number;
  /**
   * Set if different seeds can give one puzzle. A new game then avoids those that were met, and only a reveal under a
   * daily's own seed counts against its streak.
   */
  readonly comesRound?: boolean;
  /** Tells a bot's move in a saved game from the player's own. */
  isBotMove?(move: string): boolean;
  /** True if the higher `score` is the better one. */
  readonly highScoreWins?: boolean;
  game(): Promise<{ game: AnyGame }>;
  /** Imports what answers in the API's place when that says `too_hard`. It gives and throws what the API would. */
  whenTooHard?(): Promise<{ solveHere(operation: keyof GameApi, input: object): Promise<object> }>;
  /** Further screens, each at /{game}/{name} and in a file of that name. One that lists its own `parameters` drops no unknown one in silence. */
  readonly screens?: Readonly<Record<string, () => Promise<{ open: OpenScreen; parameters?: readonly string[] }>>>;
}

/** A game's options, as the API's schema has them. */
type OptionsOf<Id extends GameId> = Required<Omit<Input<Id, "position">, "seed" | "edition" | "moves" | "lang">>;

/** Makes a list of options that is incomplete fail to compile, with the missing names in the error. */
type Complete<All, Listed> = [All] extends [Listed] ? unknown : { missingOptions: Exclude<All, Listed> };

/** Checks an entry's `options` against the game's schema: a misspelt or missing name does not compile. */
export const defineEntry = <Id extends GameId, Name extends keyof OptionsOf<Id> & string>(
  entry: Omit<GameEntry, "id" | "options"> & {
    readonly id: Id;
    readonly options: readonly Name[] & Complete<keyof OptionsOf<Id>, NoInfer<Name>>;
  },
): GameEntry => entry;

/** The part of a position that a move changes. */
export interface ViewState<View> {
  readonly view: View;
  readonly status: Status;
}

interface OptionLabel {
  readonly label: string;
  /** The words for its values. "" is "unset". */
  readonly values?: Readonly<Record<string, string>>;
}

/** An option that is a choice among names needs a word for each of them. */
type LabelFor<Value> = OptionLabel &
  (string extends Value ? unknown : [Value] extends [string] ? { values: Record<Value, string> } : unknown);

/** A label for each of a game's options and page settings, or null for one that the new-game form does not offer. */
export type OptionLabels<Id extends GameId, Setting extends string = never> = {
  readonly [Name in keyof OptionsOf<Id>]: LabelFor<NonNullable<OptionsOf<Id>[Name]>> | null;
} & Record<Setting, OptionLabel>;

/** What the shell reads from a game's locale. */
export interface GameLocale {
  /** Its `OptionLabels`, in the order of the new-game form. */
  readonly options: Readonly<Record<string, OptionLabel | null>>;
  /** The name of each preset. */
  readonly presets?: Readonly<Record<string, string>>;
  /** The worker's templates for the game's messages, with those that the page words differently replaced. */
  readonly templates: Templates;
}

/** The types that a game's board works with. */
export interface GameTypes {
  view: unknown;
  options: object;
  /** The player's own marks, as JSON. They are saved and undone with the moves, and never sent. */
  notes: unknown;
  hint: Hint;
}

/** A puzzle before its first move. */
interface Start<Types extends GameTypes> {
  readonly seed: string | null;
  readonly edition: number;
  readonly options: Types["options"];
  readonly view: Types["view"];
}

export interface BoardProps<Types extends GameTypes> {
  readonly session: Session<Types>;
}

export interface FieldProps {
  /** The form's options, as they stand in a link. */
  readonly chosen: Readonly<Record<string, string>>;
  /** "" unsets an option. */
  choose(changes: Record<string, string>): void;
}

/** Actions and links are plain links and buttons. In the menu, a button with `aria-pressed` is drawn as a switch. */
export interface GameMenu<Types extends GameTypes> {
  readonly Actions?: ComponentType<BoardProps<Types>>;
  /** Its preferences, which a run shows too. */
  readonly Switches?: ComponentType;
  /** Other ways to begin. `link` is the puzzle that the player is at, if any, and `chosen` the form's options. */
  readonly NewGameLinks?: ComponentType<{ link?: string; chosen: FieldProps["chosen"] }>;
  /** By option: what the new-game form shows under the presets, in the place of a list. */
  readonly fields?: Readonly<Record<string, ComponentType<FieldProps>>>;
}

/** What a game supplies to the shell, which does the rest: requests, undo, saving, the clock, sharing and replays. */
export interface WebGame<Types extends GameTypes> {
  /** Draws `session.view`, sends moves with `session.play`, and is a `<Layout>` with `<Controls>` in it. */
  readonly Board: ComponentType<BoardProps<Types>>;
  /** Loads what the board shows only at the end. The shell calls it when it loads its own result card. */
  loadEnding?(): Promise<void>;
  /** Imports the rules in a few lines, with an example. */
  howToPlay(): Promise<{ HowToPlay: ComponentType<BoardProps<Types>> }>;
  /** Imports what it adds to the menu and to the new-game form. */
  menu?(): Promise<GameMenu<Types>>;
  readonly locale: GameLocale;
  /** Judges a move before the API does, with the game's own rules. Null when only the API can tell. */
  predict?(view: Types["view"], move: string, options: Types["options"]): Result<ViewState<Types["view"]>> | null;
  readonly canUndo: boolean;
  /** May a move be queued while the view is still to come? If not, `play` does nothing until then. */
  readonly typesAhead?: boolean;
  /** Offer to watch the API's solution after the end? With "link" only a link does, since every end shows it. */
  readonly showsSolution?: boolean | "link";
  /** The solution to watch in its place, as steps whose notices give the reasons. */
  explainSolution?(session: Session<Types>): Promise<Step[]>;
  /** The facts, as JSON, that are the same under every link to the same cards, secret or grid. They are stored. */
  identify(start: Start<Types>): unknown;
  /** For a game that `comesRound`: the puzzle to open where a link has no seed, given the one that the API drew. */
  drawAgain?(drawn: Position): Promise<Position>;
  /** For a game in which links to one puzzle show different parts of it before any move: what this one shows. */
  exposes?(options: Types["options"]): unknown;
  readonly notes?: { readonly blank: Types["notes"]; isValid(saved: unknown): boolean };
  /** Option sets that the new-game form offers first. */
  readonly presets?: Readonly<Record<string, Partial<Types["options"]>>>;
  /** The options in a word or two, such as "Hard"; empty when there is nothing to say. */
  variant(options: Types["options"]): string;
  /** Lines about a finished game to paste in a chat. They spoil nothing, and read without colour. */
  summary(view: Types["view"], options: Types["options"]): string[];
  /** What a personal best counts, for a game that was won. The default is seconds. */
  score?(view: Types["view"], options: Types["options"]): number;
}

export type AnyGame = WebGame<GameTypes>;

/** Checks a game against its own types, then hides them: the shell treats views, options and notes as opaque. */
export const defineWebGame = <Types extends GameTypes>(game: WebGame<Types>): AnyGame => game as unknown as AnyGame;
