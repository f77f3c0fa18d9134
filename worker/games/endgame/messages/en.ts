import { en as deck } from "../../../cards/messages/en.ts";
import { counted } from "../../../kit/plural.ts";

type Ranks = { ranks: string };
/** A play of the player's, and the defender's answer to it. */
type Exchange = Ranks & { answer: string };
type Previous = { previous: string };

/** Why a move or an endgame is refused; then why a hint's move wins. */
const templates = {
  ...deck.templates,
  unreadable_move: ({ move }: { move: string }) =>
    `"${move}" is not a move. Write pass, or ranks from 3456789TJQKA2BR, such as 33344.`,
  not_two_hands: () => "Write your cards, a dash, and the defender's cards, such as 5TTJJQQ-22.",
  unreadable_hand: ({ hand }: { hand: string; side: string }) =>
    `"${hand}" is not a hand. Write ranks from 3456789TJQKA2, with B and R for the black and red jokers.`,
  too_many_cards: ({ count, max }: { count: number; max: number; side: string }) =>
    `A hand holds at most ${max} cards, not ${count}.`,
  not_one_deck: ({ ranks, count, max }: Ranks & { count: number; max: number }) =>
    `There are ${count} cards of rank ${ranks}, and a deck has only ${max}.${max === 1 ? " X, Y, Z and D are read as jokers too." : ""}`,
  previous_needs_hands: () => "previous is the play to beat in an endgame of your own, so it needs hands.",
  no_solution: () => "This endgame cannot be won: the defender has an answer to every move. Check both hands.",
  too_hard: ({ link }: { link: string }) =>
    `This endgame is too large to solve in one request. Its page solves it in the browser: ${link}`,
  too_many_steps: ({ max }: { max: number }) => `This endgame takes more than ${max} steps to solve.`,

  goes_out: ({ ranks }: Ranks) => `Play ${ranks}, and you are out of cards.`,
  keeps_lead: ({ ranks, left }: Ranks & { left: number }) =>
    `Play ${ranks}. The defender cannot beat it, so you lead next, with ${counted(left, "play")} to go.`,
  breaks_up: ({ ranks, answer, broken }: Exchange & { broken: string }) =>
    `Play ${ranks}. To answer with ${answer}, the defender must break up ${broken}.`,
  beats_back: ({ ranks, answer, reply }: Exchange & { reply: string }) =>
    `Play ${ranks}. If the defender answers with ${answer}, you beat that with ${reply}.`,
  draws_out: ({ ranks, answer }: Exchange) =>
    `Play ${ranks}, to draw out the defender's ${answer}. Then pass, and you still win.`,
  cannot_beat: ({ previous }: Previous) => `Pass. Nothing in your hand beats ${previous}, but you can still win.`,
  would_be_beaten: ({ previous, ranks, answer }: Previous & Exchange) =>
    `Pass, and let ${previous} stand. If you play ${ranks}, the defender answers with ${answer} and wins.`,
  cards_needed: ({ previous, ranks }: Previous & Ranks) =>
    `Pass, and let ${previous} stand. If you spend ${ranks} on it, the rest of your hand cannot get out.`,
  dead_end: ({ moveIndex }: { moveIndex: number; move: string }) =>
    `The defender now wins whatever you play. The win slipped away at your move ${moveIndex + 1}.`,
};

const captions = {
  title: (hand: string, against: string, headline: string) =>
    `Dou Dizhu endgame, ${hand || "no cards"} against ${against || "no cards"}. ${headline}`,
  lead: "Your lead.",
  toBeat: (ranks: string) => `Beat ${ranks}, or pass.`,
  won: "You are out first, and win.",
  lost: "The defender is out first, and wins.",
  pass: "Pass",
  sides: { defender: "Defender", player: "You" },
  /** Padded, so that the hands start in one column. */
  names: { defender: "Defender:", player: "You:     " },
  exchange: (move: string | null, answer: string | null) =>
    `You ${move ? `played ${move}` : "passed"}, and the defender ${answer ? `played ${answer}` : "passed"}.`,
};

export const en = {
  summary: "Both hands are open, and you lead. Find the one way to be first out of cards.",
  captions,
  templates,
};

export type Captions = typeof en.captions;
