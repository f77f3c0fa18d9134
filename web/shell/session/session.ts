import { batch, computed, signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Position, Status } from "../../../worker/kit/game.ts";
import type { Message } from "../../../worker/kit/message.ts";
import { type ApiRefusal, apiOf, type GameApi, type Stopped } from "../api.ts";
import { dailyIndex, dayOfSeed } from "../calendar.ts";
import { fingerprint, keyOf } from "../fingerprint.ts";
import type { GameEntry, GameTypes, ViewState, WebGame } from "../game.ts";
import type { Attempt, Board, Subject } from "../history/attempt.ts";
import { t } from "../locales/index.ts";
import { identityOf, parametersOf, puzzleQuery, type Query, withQuery } from "../puzzle-ref.ts";
import type { Contest } from "../sharing/challenge.ts";
import { explain, formatMessage } from "../wording.ts";
import { MoveSync } from "./move-sync.ts";
import { addStep, extend, rollBack, startsWith, type Timeline, timelineOf } from "./timeline.ts";

/** What a list of moves leads to, as confirmed by the API or predicted by the board. */
interface KnownState<View> extends ViewState<View> {
  readonly moves: readonly string[];
  /** The moves as the API writes them. Only what the API has confirmed has these. */
  readonly canonical?: readonly string[];
}

/** A hint that takes longer than this says that it is coming. */
const SLOW_HINT_MS = 400;

/** A line for the player. Its text is a function, so that it follows a change of language. */
export interface Notice {
  text(): string;
  /** The same text, where some of its words can be tapped. */
  content?(): ComponentChildren;
  readonly isRefusal?: boolean;
}

/** What a run puts in the place of a puzzle's own name, sharing, Start again and ending. */
export interface RunParts {
  readonly seed: string;
  place(): string;
  contest(): Contest;
  restart(): void;
  readonly Result: ComponentType<{ isFresh?: boolean }>;
}

/**
 * One puzzle being played or replayed: the move list, undo, and what the moves lead to.
 * Its getters read signals, so a component that uses them is drawn again when they change.
 */
export class Session<Types extends GameTypes = GameTypes> {
  readonly entry: GameEntry;
  readonly game: WebGame<Types>;
  readonly seed: string | null;
  readonly options: Types["options"];
  /** The page's own parameters, such as which bot plays. */
  readonly settings: Query;
  readonly link: string;
  /** The same under every link that leads to these cards, this secret or this grid. */
  readonly identity: string;
  readonly subject: Subject & { puzzle: string };
  /** A replay is stepped through. It takes no move, and nothing of it is saved. */
  readonly isReplay: boolean;
  /** Present if the puzzle is one stage of a run. */
  run?: RunParts;

  readonly timeline = signal<Timeline>(timelineOf([], [], null));
  readonly seconds = signal(0);
  readonly hintsUsed = signal(0);
  /** What the history holds of this game, once there is something to keep. */
  readonly attempt = signal<Attempt | undefined>(undefined);
  /** A board sets this when a timer starts, since that begins the attempt. */
  readonly isTimed = signal(false);
  /** Has the player given up? The game is then lost, until its timeline changes. */
  readonly gaveUp = signal(false);
  /** The hint for the moves as they stand, once it has been asked for. */
  readonly hint = signal<Types["hint"] | null>(null);
  /** Shown by `<Controls>` and read out, until the next move. */
  readonly notice = signal<Notice | null>(null);
  readonly sync: MoveSync;

  readonly #api: GameApi;
  readonly #query: Query;
  readonly #known = new Map<string, KnownState<Types["view"]>>();
  readonly #shown;
  readonly #step = computed(() => this.timeline.value.steps[this.timeline.value.at]);
  readonly #moves = computed(() => this.#step.value.moves);

  constructor(entry: GameEntry, game: WebGame<Types>, first: Position, settings: Query, isReplay = false) {
    this.entry = entry;
    this.game = game;
    this.seed = first.seed;
    this.options = first.options;
    this.settings = settings;
    this.link = withQuery(first.link, settings);
    this.isReplay = isReplay;
    this.identity = identityOf(entry.id, game.identify(first));
    const day = dayOfSeed(first.seed);
    const part = game.exposes && fingerprint(JSON.stringify(game.exposes(first.options)));
    const isDaily = day ? dailyIndex(entry, day, this.link) >= 0 : undefined;
    this.subject = { link: this.link, puzzle: keyOf(this.identity), part, day, isDaily };
    this.#api = apiOf(entry);
    this.#query = puzzleQuery(entry, parametersOf(first.link));

    // A setting can change even the first position: a bot may have to open.
    const sent = isReplay ? {} : settings;
    const start = {
      moves: [],
      view: first.view,
      status: first.status,
      canonical: Object.keys(sent).length === 0 ? [] : undefined,
    };
    this.#known.set("", start);
    this.#shown = signal<KnownState<Types["view"]>>(start);
    this.timeline.value = timelineOf([], [], game.notes?.blank ?? null);
    this.sync = new MoveSync({
      unconfirmed: () => (this.#known.get(String(this.moves))?.canonical ? null : this.moves),
      send: (moves) => this.#api.play({ ...this.#query, ...sent, moves }),
      confirmed: (moves, position) => this.#confirm(moves, position),
      refused: (moves, refusal) => this.#refuse(moves, refusal),
      stopped: (error) => this.#backOff(error),
    });
  }

  get view(): Types["view"] {
    return this.#shown.value.view;
  }

  get status(): Status {
    return this.gaveUp.value ? "lost" : this.#shown.value.status;
  }

  /** What a personal best counts: the game's own score, or else the time. */
  get score(): number {
    return this.game.score?.(this.view, this.options) ?? this.seconds.value;
  }

  /** The moves and notes, as they are saved. */
  get board(): Board {
    const { moves, notes, timeline, gaveUp } = this;
    const undone = timeline.value.steps.at(-1)?.moves.slice(moves.length) ?? [];
    return { moves, undone, notes, gaveUp: gaveUp.value || undefined };
  }

  /** Has the player made a move or a note, or taken a hint, or does a timer run? A bot's move does not count. */
  get isBegun(): boolean {
    const hasNotes = JSON.stringify(this.notes) !== JSON.stringify(this.game.notes?.blank ?? null);
    const hasMoved = this.moves.some((move) => !this.entry.isBotMove?.(move));
    return hasMoved || hasNotes || this.hintsUsed.value > 0 || this.isTimed.value;
  }

  /** Every move made, whether or not the view shows it yet. */
  get moves(): readonly string[] {
    return this.#moves.value;
  }

  /** The moves that the view shows. */
  get shownMoves(): readonly string[] {
    return this.#shown.value.moves;
  }

  /** Every move made, in canonical form if the API has answered. */
  get canonicalMoves(): readonly string[] {
    return this.#known.get(String(this.moves))?.canonical ?? this.moves;
  }

  get notes(): Types["notes"] {
    return this.#step.value.notes;
  }

  /** Is the view behind the moves, until the API answers? */
  get isWaiting(): boolean {
    return this.#shown.value !== this.#known.get(String(this.moves));
  }

  /** Has the API confirmed the view? */
  get isConfirmed(): boolean {
    return !this.isWaiting && this.#shown.value.canonical !== undefined;
  }

  /** Would `play` take a move now? */
  get isOpen(): boolean {
    return !this.isReplay && this.status === "playing" && (!this.isWaiting || this.game.typesAhead === true);
  }

  /** Makes a move as an optimistic update, and with `notes` changes those in the same step of undo. Returns whether the move was taken. */
  play(move: string, notes: Types["notes"] = this.notes): boolean {
    if (!this.isOpen) return false;
    const moves = [...this.moves, move];
    const predicted = this.isWaiting ? null : this.game.predict?.(this.view, move, this.options);
    if (predicted && !predicted.ok) {
      this.refuse(predicted);
      return false;
    }
    const key = String(moves);
    if (predicted && !this.#known.has(key)) this.#known.set(key, { ...predicted.value, moves });
    this.setTimeline(addStep(this.timeline.value, { moves, notes }));
    return true;
  }

  /** Changes the notes alone. Where the game has undo, that is a step of its own. */
  note(notes: Types["notes"]): void {
    if (!this.isReplay) this.timeline.value = addStep(this.timeline.value, { moves: this.moves, notes });
  }

  /** Goes to a step of the timeline: one back for undo, one on for redo. */
  goTo(at: number): void {
    const { steps } = this.timeline.value;
    if (at >= 0 && at < steps.length) this.setTimeline({ steps, at });
  }

  /** Undoes until only this many moves are left. Redo brings them back. */
  rewind(moveCount: number): void {
    const { steps, at } = this.timeline.value;
    this.goTo(steps.findLastIndex((step, i) => i <= at && step.moves.length <= moveCount));
  }

  /** Replaces the timeline, shows what is known of it, and has the API confirm it. */
  setTimeline(timeline: Timeline): void {
    batch(() => {
      this.timeline.value = timeline;
      this.gaveUp.value = false;
      this.hint.value = null;
      this.notice.value = this.#step.value.notice ?? null;
      this.#show();
    });
    void this.sync.flush();
  }

  giveUp(): void {
    batch(() => {
      this.gaveUp.value ||= this.status === "playing";
      this.hint.value = null;
      this.notice.value = null;
    });
  }

  /** Tells the player why a move cannot be made. */
  refuse(why: Message): void {
    this.notice.value = { text: () => formatMessage(why, this.game.locale), isRefusal: true };
  }

  /** The API's hint after any moves. It is not shown or counted. */
  hintAfter(moves: readonly string[], fields?: object): Promise<Types["hint"]> {
    return this.#api.hint({ ...this.#query, moves, ...fields });
  }

  /**
   * Asks for a hint, counts it, and shows its reason. Null if that failed, or if the player moved meanwhile.
   * `fields` go in the request beside the moves. They may have changed without a move, so with them it is sent again.
   */
  async askHint(fields?: object): Promise<Types["hint"] | null> {
    const { moves } = this;
    const slow = setTimeout(() => {
      if (this.moves === moves) this.notice.value = { text: () => t.findingHint };
    }, SLOW_HINT_MS);
    try {
      const hint = (!fields && this.hint.value) || (await this.hintAfter(moves, fields));
      if (this.moves !== moves || this.gaveUp.value) return null;
      batch(() => {
        if (this.hint.value?.move !== hint.move) this.hintsUsed.value++;
        this.hint.value = hint;
        this.notice.value = { text: () => formatMessage(hint.reason, this.game.locale) };
      });
      return hint;
    } catch (error) {
      this.notice.value = { text: () => explain(error, this.game.locale), isRefusal: true };
      return null;
    } finally {
      clearTimeout(slow);
    }
  }

  #show(): void {
    this.#shown.value = this.#known.get(String(this.moves)) ?? this.#shown.value;
  }

  #confirm(sent: readonly string[], { moves: canonical, view, status }: Position): void {
    const moves = [...sent, ...canonical.slice(sent.length)];
    // A correctly predicted view is kept, so that the board does not draw and animate it twice.
    const predicted = this.#known.get(String(moves))?.view;
    const same = JSON.stringify(predicted) === JSON.stringify(view);
    const known = { moves, view: same ? predicted : view, status, canonical };
    this.#known.set(String(moves), known);
    batch(() => {
      // A move that was on its way when the player gave up may have ended the game by itself.
      if (status !== "playing") this.gaveUp.value = false;
      if (moves.length > sent.length) this.timeline.value = extend(this.timeline.value, sent, moves);
      if (startsWith(this.moves, moves) && moves.length > this.shownMoves.length) this.#shown.value = known;
      this.#show();
    });
  }

  /** Goes to the last step that is confirmed. Undo and redo still reach the others. */
  #backOff({ message }: Stopped): void {
    this.goTo(this.timeline.value.steps.findLastIndex(({ moves }) => this.#known.get(String(moves))?.canonical));
    this.notice.value = { text: () => message };
  }

  #refuse(sent: readonly string[], refusal: ApiRefusal): void {
    // With no moves there is nothing to roll back, and sending again would get the same answer.
    if (sent.length === 0) this.sync.stop();
    const refused = sent.slice(0, (refusal.moveIndex ?? sent.length - 1) + 1);
    batch(() => {
      this.timeline.value = rollBack(this.timeline.value, refused);
      this.#show();
      // A tap that was queued behind the last move of the game is dropped without a notice.
      if (refusal.code !== "game_over") this.refuse(refusal);
    });
  }
}
