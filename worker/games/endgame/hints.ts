import type { Solution } from "../../kit/game.ts";
import type { Message } from "../../kit/message.ts";
import { ok, type Result } from "../../kit/result.ts";
import { defend, inOrder } from "./defender.ts";
import { message } from "./messages/index.ts";
import { moveText, type State, unlessTooHard } from "./referee.ts";
import type { Hint } from "./schemas.ts";
import type { Play } from "./solver/hand.ts";
import { after, goingOut, type Move, movesAt, type Solver, type Turn } from "./solver/solver.ts";

/** The winning move that leaves the fewest plays, or a pass if no play wins. */
function bestMove(solver: Solver, turn: Turn): Move {
  const legal = movesAt(turn);
  return turn.hand.choices.find(({ play }) => legal.includes(play) && solver.winsWith(turn, play))?.play ?? null;
}

/** Says what the defender can do about a winning play, and why that is not enough. */
function explainPlay(solver: Solver, turn: Turn, play: Play): Message {
  const { ranks } = play;
  const next = after(turn, play);
  const answer = defend(solver, next);
  if (!answer) return message("keeps_lead", { ranks, left: next.other.fewestPlays });
  const reply = bestMove(solver, after(next, answer));
  const args = { ranks, answer: answer.ranks };
  if (next.hand.without(answer).fewestPlays >= next.hand.fewestPlays) {
    const broken = next.hand.choices.find(({ play }) => play.body & answer.body && play !== answer);
    if (broken) return message("breaks_up", { ...args, broken: broken.play.ranks });
  }
  return reply ? message("beats_back", { ...args, reply: reply.ranks }) : message("draws_out", args);
}

function explainPass(solver: Solver, turn: Turn): Message {
  const [play] = inOrder(turn);
  const previous = moveText(turn.previous);
  if (!play) return message("cannot_beat", { previous });
  const answer = defend(solver, after(turn, play));
  const args = { previous, ranks: play.ranks };
  return answer ? message("would_be_beaten", { ...args, answer: answer.ranks }) : message("cards_needed", args);
}

export function advise(state: State): Result<Omit<Hint, "reason"> & { reason: Message }, "too_hard"> {
  const { solver, turn, mistake, table } = state;
  const last = goingOut(turn);
  if (last) return ok({ move: last.ranks, reason: message("goes_out", { ranks: last.ranks }), outlook: "winnable" });
  if (mistake !== null) {
    const reason = message("dead_end", { moveIndex: mistake, move: table.history[2 * mistake].move });
    return unlessTooHard(state, { move: moveText(inOrder(turn)[0]), reason, outlook: "dead_end" });
  }
  const move = bestMove(solver, turn);
  const reason = move ? explainPlay(solver, turn, move) : explainPass(solver, turn);
  return unlessTooHard(state, { move: moveText(move), reason, outlook: "winnable" });
}

export function findSolution(state: State): Result<Solution, "too_hard"> {
  const { solver, turn } = state;
  const moves: string[] = [];
  for (let now = turn; ; ) {
    const last = goingOut(now);
    if (last) return ok({ moves: [...moves, last.ranks] });
    const move = bestMove(solver, now);
    const next = after(now, move);
    now = after(next, defend(solver, next));
    if (solver.gaveUp) return state.tooHard;
    moves.push(moveText(move));
  }
}

/** Every move that wins by force, in the defender's order. */
export function winningMoves(state: State): Result<string[], "too_hard"> {
  const { solver, turn } = state;
  const winning = inOrder(turn).filter((move) => solver.winsWith(turn, move));
  return unlessTooHard(state, winning.map(moveText));
}
