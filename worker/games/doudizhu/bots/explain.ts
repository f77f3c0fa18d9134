import { TYPES } from "../../../cards/combinations.ts";
import type { Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import type { View } from "../schemas.ts";
import { type Choice, choicesOf, isBombOrRocket, lengthOf, mayBeTopped, PASS } from "./choices.ts";
import { ranksOf } from "./determinize.ts";
import {
  FIRST_PEASANT,
  followsPartner,
  type GameState,
  opponentsLeast,
  opponentsMost,
  SECOND_PEASANT,
} from "./game-state.ts";
import { sizeOf } from "./hand.ts";
import { unseenIn } from "./policy-network.ts";

/** A player with this few cards may go out in one play. */
const NEARLY_OUT = 2;

/** How many plays a hand is from empty, with its bombs. */
const playsLeft = ({ rest: { plays, loose } }: Choice): number => plays + sizeOf(loose.fours) + Number(loose.hasRocket);

function whyPass(view: View, state: GameState): Message {
  const previous = view.previous?.ranks ?? "";
  const [, ...plays] = choicesOf(state.mover.split, state.previous);
  if (followsPartner(state)) return message("let_partner_lead", { previous });
  if (view.legal.length === 1) return message("cannot_beat", { previous });
  return message(plays.every(isBombOrRocket) ? "save_bomb" : "keep_hand", { previous });
}

/** The simplest true reason for a choice. It reads nothing of the state that the view does not show. */
export function explain(view: View, state: GameState, choice: Choice): Message {
  if (choice.kind === PASS) return whyPass(view, state);
  const { role, mover, next, previous } = state;
  const [ranks, type, left] = [ranksOf(view, choice), TYPES[choice.kind], playsLeft(choice)];
  const count = opponentsLeast(state);
  if (isBombOrRocket(choice)) return message("bomb_for_lead", { ranks, type, left });
  if (!mayBeTopped(choice, unseenIn(state), opponentsMost(state))) {
    return message(previous ? "take_lead" : "keep_lead", { ranks, type });
  }
  if (
    !previous &&
    role === FIRST_PEASANT &&
    next.split.hand.size === lengthOf(choice) &&
    lengthOf(choice) <= NEARLY_OUT
  ) {
    return message("feed_partner", { ranks, count: next.split.hand.size });
  }
  if (count <= NEARLY_OUT && (previous || lengthOf(choice) !== count))
    return message("block_opponent", { ranks, count });
  if (!previous) return message("shed_cards", { ranks, type, left });
  if (choice.rest.plays < mover.split.plays) return message("follow_freely", { ranks, left });
  return message(role === SECOND_PEASANT ? "guard_landlord" : "contest_lead", { ranks });
}
