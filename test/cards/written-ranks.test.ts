import { expect, test, vi } from "vitest";
import { DECK, spell, tally } from "../../worker/cards/cards.ts";
import { ranksReader, saysPass } from "../../worker/cards/written-ranks.ts";
import { Random } from "../../worker/kit/random.ts";

/** Reads the parts between dashes as one request, and shows a refusal as its code. */
function read(request, options) {
  const texts = request.split("-");
  const results = texts.map(ranksReader(texts, options));
  return results.map((result) => (result.ok ? result.value : result.code)).join("-");
}

test.each([
  ["5QQK2-558AD", "5QQK2-558AR"],
  ["0 10 100-对0", "TTTT-TT"],
  ["x3-Z", "3B-R"],
  ["Y3-4", "3B-4"],
  ["Y3-Z", "3B-R"],
  ["Y3-4X", "3R-4B"],
  ["3D-4H", "3-4"],
  ["10D 3D-4D 小王", "3T-4B"],
  ["3DD-4D", "3R-4"],
  ["3S 5 D-4H", "35R-4"],
  ["3D-4♠️", "3R-4"],
  ["♦3 ♠4 D-5", "34R-5"],
  ["３，大小王，-双王", "3BR-BR"],
  ["3,,4-1-", "unreadable_cards-unreadable_cards-unreadable_cards"],
  ["3D4-pass", "34R-unreadable_cards"],
  ["3D-PASS-不要", "3-unreadable_cards-unreadable_cards"],
])("%s is read as %s", (request, ranks) => expect(read(request)).toBe(ranks));

test("while a deal is in play, Y needs the other joker to tell which it is", () => {
  const results = ["3Y-4", "3Y-X", "3Y-Z"].map((request) => read(request, { inPlay: true }));
  expect(results).toEqual(["ambiguous_joker-4", "3R-B", "3B-R"]);
});

test("a pass may be typed loosely", () => {
  expect([" Pass ", "不出，", "A"].map(saysPass)).toEqual([true, true, false]);
});

test("no card is lost or gained, in any way of writing two hands", () => {
  const random = Random.from("written");
  const styles = [
    (card) => card,
    (card) => ({ B: "X", R: "D" })[card] ?? card,
    (card) => ({ B: "X", R: "D", T: "10" })[card[0]] ?? card[0],
    (card) => ({ B: "Y", R: "Z", T: "0" })[card[0]] ?? card[0],
    (card) => ({ B: "小王", R: "D" })[card] ?? card[0] + "♦♣♥♠"["DCHS".indexOf(card[1])],
  ];
  for (let i = 0; i < 500; i++) {
    const deck = random.shuffle([...DECK]);
    const hands = [0, 1].map(() => deck.splice(0, 2 + random.below(19)));
    const [style, between] = [random.pick(styles), random.pick(["", " ", ","])];
    const written = hands.map((hand) => hand.map(style).join(between)).join("-");
    expect(read(written), written).toBe(hands.map((hand) => spell(tally(hand))).join("-"));
  }
});

test("a text far too long for a hand is refused without being normalised", () => {
  const text = `3${"\u0301\u0316".repeat(10_000)}`;
  const normalize = vi.spyOn(String.prototype, "normalize");
  const { code } = ranksReader([text])(text);
  const calls = normalize.mock.calls.length;
  normalize.mockRestore();
  expect([code, calls]).toEqual(["unreadable_cards", 0]);
});
