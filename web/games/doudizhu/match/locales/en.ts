export const en = {
  title: (deals: number) => `Match of ${deals}`,
  deal: (deal: number, deals: number) => `Deal ${deal} of ${deals}`,
  won: "You won the match!",
  lost: "Match over",
  drawn: "The match is tied",
  next: "Next deal",
  dealNumber: (deal: number) => `Deal ${deal}`,
  total: "Total",
  points: (points: string) => `${points} points`,
  expert: (points: string) => `The expert, in your seat: ${points}`,
  noExpert: "The expert’s score needs a connection.",
  rules:
    "A match is three or six deals from one seed. Your seat moves round, so each player speaks first in turn, and a deal that all pass is dealt again. The highest total wins. Friends who open the link get the same deals.",
};
