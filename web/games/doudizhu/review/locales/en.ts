import { counted } from "../../../../../worker/kit/plural.ts";

export const en = {
  asking: "Asking the expert…",
  noChoice: "You never had a choice in this deal.",
  agreed: "The expert would have played every turn as you did.",
  differed: (turns: number, all: number) => `The expert differs on ${turns} of your ${counted(all, "choice")}.`,
  turn: (turn: number, differs: boolean) => `Choice ${turn}${differs ? ", where the expert differs" : ""}`,
  yours: (move: string) => `You: ${move}.`,
  same: "The expert agrees.",
  expert: (reason: string) => `Expert: ${reason}`,
  fair: "The expert sees only your cards, as you did.",
};
