import { expect, test } from "vitest";
import { DECK, RANKS, spell, tally } from "../../../../worker/cards/cards.ts";
import { decide } from "../../../../worker/games/doudizhu/bots/expert.ts";
import { formatMove } from "../../../../worker/games/doudizhu/rules/notation.ts";
import { Random } from "../../../../worker/kit/random.ts";
import { dealt, endgame, play, viewToMove } from "../tables.ts";

const moveIn = (table) => formatMove(decide(viewToMove(table)).move);
const leadOf = (turn, ...hands) => moveIn({ ...endgame(...hands), turn });

test("with its partner next and on one card, it leads the lowest of its single cards", () => {
  const random = Random.from("feed");
  for (let round = 0; round < 40; round++) {
    const own = spell(tally(random.shuffle([..."3456789TJ"]).slice(0, 4)));
    const others = random.shuffle(DECK.slice(0, 52).filter(([, suit]) => suit !== "S"));
    const hands = [spell(tally([...others.slice(0, 9), "R"])), own, others[9][0]];
    const lead = leadOf(1, ...hands);
    // A higher lead is as good only if no unseen card lies between the two.
    const between = [...RANKS.slice(RANKS.indexOf(own[0]) + 1, RANKS.indexOf(lead) + 1)];
    expect(
      between.filter((rank) => (hands[0] + hands[2]).includes(rank)),
      `${hands}: ${lead}`,
    ).toEqual([]);
  }
});

test.each([
  ["the landlord, with a pair to lead", 0, ["3599", "A", "K2"], "99"],
  ["the landlord, lost whatever it does", 0, ["358Q", "K", "69A"], "Q"],
  ["the peasant before the landlord", 2, ["K", "469A", "358Q"], "Q"],
  ["the peasant before the landlord, with a pair", 2, ["J", "46TA", "388"], "88"],
])("it leads no low single into an opponent with one card: %s", (_, turn, hands, lead) => {
  expect(leadOf(turn, ...hands)).toBe(lead);
});

test.each([
  ["four of a kind", ["AK", "QJ", "3468TTTT"], ["A", "pass"]],
  ["the rocket", ["KK2", "QJJ", "3579BR"], ["KK", "pass"]],
])("it keeps a bomb that would only double a loss: %s", (_, hands, moves) => {
  expect(moveIn(play(endgame(...hands), ...moves))).toBe("pass");
});

test("it spends a bomb that wins", () => {
  expect(moveIn(play(endgame("22K", "334TTTT", "5A"), "22"))).toBe("TTTT");
});

test("it bids on a rocket and two 2s", () => {
  for (const bombs of [0, 1]) {
    const view = { ...viewToMove(dealt("bids", { bombs })), hand: endgame("333445578TJQK22BR").hands[0] };
    expect(decide(view).move.kind).toBe("call");
  }
});
