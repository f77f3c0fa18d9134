import { counted } from "../../../../../worker/kit/plural.ts";

const wins = (chance?: number): string => (chance === undefined ? "" : ` (wins ${chance}%)`);

export const en = {
  asking: "Asking the expert…",
  noChoice: "You never had a choice in this deal.",
  agreed: "The expert would have played every turn as you did.",
  differed: (turns: number, all: number, slips: number) =>
    `The expert differs on ${turns} of your ${counted(all, "choice")}, and sees ${slips ? counted(slips, "slip") : "no slip"} in the play.`,
  turn: (turn: number) => `Choice ${turn}.`,
  yours: (move: string, chance?: number) => `You${wins(chance)}: ${move}.`,
  verdicts: {
    same: "The expert agrees.",
    taste: "A matter of taste.",
    slip: "A slip.",
    call: "Not the expert’s call.",
  },
  expert: (reason: string, chance?: number) => `Expert${wins(chance)}: ${reason}`,
  fair: "The expert sees only your cards, as you did.",
};
