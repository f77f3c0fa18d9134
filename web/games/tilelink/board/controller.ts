import { signal } from "@preact/signals";
import { faceOf } from "../../../../worker/games/tilelink/picture/art.ts";
import { formatMove } from "../../../../worker/games/tilelink/rules/notation.ts";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";
import type { Session } from "../../../shell/session/session.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { explain } from "../../../shell/wording.ts";
import { findRewindPoint } from "../hint.ts";
import { t } from "../locales/index.ts";
import type { Tilelink } from "../types.ts";
import { type Obstacle, obstacleBetween } from "./obstacle.ts";
import { kindAt, pointsOf, samePoint } from "./points.ts";

/** The selection and the player's actions. It reads the session on each call, so no tap acts on a stale board. */
export class Controller {
  /** The cell that the keyboard is at. */
  readonly cursor = signal<Point>([1, 1]);
  readonly picked = signal<Point | null>(null);
  readonly refused = signal<{ ends: Point[]; obstacle?: Obstacle } | null>(null);
  readonly isGoingBack = signal(false);
  readonly session: Session<Tilelink>;
  readonly #notesAfter?: (move: string) => Tilelink["notes"];

  constructor(session: Session<Tilelink>, notesAfter?: (move: string) => Tilelink["notes"]) {
    this.#notesAfter = notesAfter;
    this.session = session;
  }

  /** True if no move is left, or if a hint has proved that the board cannot be cleared. */
  get outlook(): Tilelink["hint"]["outlook"] | undefined {
    return this.session.view.stuck ? "dead_end" : this.session.hint.value?.outlook;
  }

  /** The pair that a hint recommends. There is none in a dead end, where the hint says to undo. */
  get hinted(): readonly Point[] {
    return this.outlook === "dead_end" && this.session.game.canUndo ? [] : pointsOf(this.session.hint.value?.move);
  }

  nameAt(point: Point): string {
    const kind = kindAt(this.session.view.board, point);
    return kind ? t.faces[faceOf(kind)] : t.empty;
  }

  deselect(): void {
    this.picked.value = null;
    this.refused.value = null;
  }

  tap(point: Point): void {
    const { session } = this;
    const { board } = session.view;
    const first = this.picked.value;
    this.cursor.value = point;
    if (!session.isOpen) return;
    this.deselect();
    if (session.notice.value?.isRefusal) session.notice.value = null;
    if (!kindAt(board, point) || samePoint(point, first)) return;
    if (first && this.play(formatMove([first, point]))) return;
    if (!first || kindAt(board, first) !== kindAt(board, point)) {
      this.picked.value = point;
      if (!first) playSound("pick");
      announce(t.picked(this.nameAt(point)));
    } else this.#showObstacle([first, point]);
  }

  /** Shows why two equal tiles cannot be linked. */
  #showObstacle(ends: [Point, Point]): void {
    const { session, refused } = this;
    const obstacle = obstacleBetween(session.view.board, ...ends);
    const { crossed, path } = obstacle;
    refused.value = { ends, obstacle };
    const text = (): string => (crossed.length > 0 ? t.blocked(crossed.length) : t.winding(path.length - 2));
    session.notice.value = { text, isRefusal: true };
  }

  play(move: string): boolean {
    const { session } = this;
    if (!session.play(move, this.#notesAfter?.(move))) return false;
    this.deselect();
    playSound(move === "shuffle" ? "card" : "link");
    announce(move === "shuffle" ? t.shuffled : t.taken(session.view.tilesLeft));
    return true;
  }

  shuffle(): void {
    if (this.session.view.shufflesLeft > 0) this.play("shuffle");
  }

  /** Shows a hint, or shows it again. With `take`, a pair that it already shows is taken. It never spends a shuffle. */
  async hint(take = false): Promise<void> {
    const { session, hinted } = this;
    if (take && hinted.length > 0) this.play(formatMove([hinted[0], hinted[1]]));
    else if (await session.askHint()) {
      this.deselect();
      const [first, second] = this.hinted;
      if (!first) return;
      announce(`${t.cell(this.nameAt(first), ...first)}; ${t.cell(this.nameAt(second), ...second)}`);
    }
  }

  /** Undoes to a board that can be cleared. Finding it takes the solver, so it counts as a hint. */
  async goBack(): Promise<void> {
    const { session, outlook } = this;
    const { moves } = session;
    if (!outlook || this.isGoingBack.value) return;
    this.isGoingBack.value = true;
    try {
      const { keep, isLatest } = await findRewindPoint(moves, outlook, (earlier) => session.hintAfter(earlier));
      if (session.moves !== moves) return;
      session.hintsUsed.value++;
      session.rewind(keep);
      session.notice.value = { text: () => (isLatest ? t.backAtLatest : t.backAtSure)(moves.length - keep) };
    } catch (error) {
      session.notice.value = { text: () => explain(error, t), isRefusal: true };
    } finally {
      this.isGoingBack.value = false;
    }
  }
}
