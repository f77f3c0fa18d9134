import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { endgame } from "../../../package/index.ts";
import { DECK, spell, tally } from "../../../worker/cards/cards.ts";
import { heldBy, laidBy } from "../../../worker/games/endgame/picture/table.ts";
import { movesAt, Solver } from "../../../worker/games/endgame/solver/solver.ts";
import { Random } from "../../../worker/kit/random.ts";
import { prove, tableOf } from "./guarantees.ts";
import { slowSolver, without } from "./slow.ts";

const LEVELS = ["easy", "medium", "hard"];
const refusal = (fields) => expect.objectContaining({ name: "SameseedError", ...fields });

/** Two hands from a few neighbouring ranks and the jokers, so that trios, planes and bombs are common. */
function deal(random, most) {
  const width = 4 * (3 + random.below(11));
  const first = 4 * random.below((52 - width) / 4 + 1);
  const deck = random.shuffle([...DECK.slice(first, first + width), "B", "R"]);
  return [0, 1].map(() => spell(tally(deck.splice(0, 1 + random.below(most)))));
}

test("the solver finds the same winning moves as the slow one", () => {
  const random = Random.from("solver");
  for (let i = 0; i < 150; i++) {
    const [hand, against] = deal(random, 9);
    const [solver, slow] = [new Solver(hand, against), slowSolver()];
    const winning = movesAt(solver.first).filter((move) => solver.winsWith(solver.first, move));
    const expected = slow.movesOf(hand, "pass").filter((move) => slow.winsWith(hand, against, move));
    expect(winning.map(({ ranks }) => ranks).sort(), `${hand}-${against}`).toEqual(expected.toSorted());
    expect(solver.wins(solver.first), `${hand}-${against}`).toBe(expected.length > 0);
  }
});

test("in careless games the defender, the legal moves and the hints agree with the slow solver", () => {
  const random = Random.from("defender");
  const reasons = new Set();
  const puzzles = [
    ...Array.from({ length: 120 }, () => deal(random, 8)),
    ...tableOf("easy").filter((_, i) => i % 10 === 0),
  ];
  for (const [first, second] of puzzles) {
    const [hands, slow] = [`${first}-${second}`, slowSolver()];
    if (!slow.wins(first, second, "pass")) {
      expect(() => endgame.position({ hands })).toThrow(refusal({ code: "no_solution" }));
      continue;
    }
    let mistake = null;
    for (let position = endgame.position({ hands }); position.status === "playing"; ) {
      const {
        moves,
        view: { hand, against, previous, legal },
      } = position;
      expect(legal.toSorted()).toEqual(slow.movesOf(hand, previous ?? "pass").toSorted());
      const hint = endgame.hint({ hands, moves });
      reasons.add(hint.reason.code);
      if (mistake === null) expect([hint.outlook, slow.winsWith(hand, against, hint.move)]).toEqual(["winnable", true]);
      else expect([hint.outlook, hint.reason.args.moveIndex]).toEqual(["dead_end", mistake]);

      const move = random.below(4) ? hint.move : random.pick(legal);
      if (!slow.winsWith(hand, against, move)) mistake ??= moves.length;
      position = endgame.play({ hands, moves: [...moves, move] });
      if (move !== hand)
        expect(position.view.history.at(-1).move, `${hands} ${position.moves}`).toBe(
          slow.defend(against, without(hand, move), move),
        );
      if (position.status !== "playing") expect(position.status).toBe(mistake === null ? "won" : "lost");
    }
  }
  expect([...reasons].sort()).toEqual(
    "beats_back breaks_up cannot_beat cards_needed dead_end draws_out goes_out keeps_lead".split(" "),
  );
});

test("a hint to pass names the answer that a play would meet", () => {
  expect(endgame.hint({ hands: "66778TJAA-8TQKK2", moves: ["T"] })).toMatchObject({
    move: "pass",
    reason: { text: "Pass, and let Q stand. If you play A, the defender answers with 2 and wins." },
  });
  expect(slowSolver().winsWith("8TKK2", "66778JA", "2")).toBe(true);
});

describe("the table", () => {
  test.each(LEVELS)("has 1,000 different %s endgames, and a sample keeps every promise", (level) => {
    const table = tableOf(level);
    expect(new Set(table.map(String)).size).toBe(1000);
    for (const hands of table.filter((_, index) => index % 250 === 0)) prove(hands, level);
  });

  test("is edition 1's, to the last card", () => {
    expect(
      createHash("sha256")
        .update(JSON.stringify(LEVELS.map(tableOf)))
        .digest("hex"),
    ).toBe("2652738232aaffad3709d8af1ba4ff9f762d4c328bb749e09ac3caa591791021");
  });
});

describe("an endgame of one's own", () => {
  test("is read as people write it, and echoed in canonical form", () => {
    const { seed, options, link } = endgame.position({ hands: "qq jj 10 10 ５ — 2s2h" });
    expect([seed, options, link]).toEqual([null, { hands: "5TTJJQQ-22" }, "/endgame?edition=1&hands=5TTJJQQ-22"]);
  });

  test.each([
    ["345", "not_two_hands"],
    ["3-", "not_two_hands"],
    ["3-4-5", "not_two_hands"],
    ["3w-4", "unreadable_hand"],
    ["333344445555666677778-9", "too_many_cards"],
    ["333-33", "not_one_deck"],
    ["3B-B", "not_one_deck"],
  ])("%s is refused as %s", (hands, cause) => {
    const args = expect.objectContaining({ cause });
    expect(() => endgame.position({ hands })).toThrow(refusal({ code: "bad_parameter", parameter: "hands", args }));
  });

  test.each([
    ["5QQK2-558AD", "K"],
    ["2KQQ5-ZA855", "K"],
  ])("%s keeps its joker, so only %s wins", (hands, move) => {
    expect(endgame.position({ hands }).options).toEqual({ hands: "5QQK2-558AR" });
    expect(endgame.solution({ hands }).moves[0]).toBe(move);
  });

  test.each([
    [["pass"], "must_lead"],
    [["不出"], "must_lead"],
    [["33"], "not_in_hand"],
    [["5T"], "not_a_combination"],
    [["5", "T"], "does_not_beat"],
    [["five"], "bad_move"],
    [["D"], "bad_move"],
    [["Y"], "bad_move"],
  ])("refuses %j with %s", (moves, code) => {
    expect(() => endgame.play({ hands: "5TTJJQQ-22", moves })).toThrow(refusal({ code, moveIndex: moves.length - 1 }));
  });

  test.each([
    ["0", "T"],
    ["10 0 0 x", "TTTB"],
    ["000Z", "TTTR"],
    ["大小王", "BR"],
    ["双王", "BR"],
    ["TTTD", "TTT"],
  ])("reads the move %s as %s", (typed, move) => {
    expect(endgame.play({ hands: "000XZ-3", moves: [typed] }).moves).toEqual([move]);
  });
});

describe("an endgame with a play to beat", () => {
  test("is won, played and defended as the slow solver has it", () => {
    const random = Random.from("previous");
    let won = 0;
    for (let i = 0; i < 150; i++) {
      const [[hand, held], slow] = [deal(random, 9), slowSolver()];
      const previous = random.pick(slow.movesOf(held, "pass"));
      if (previous === held) continue;
      const against = without(held, previous);
      const puzzle = { hands: `${hand}-${against}`, previous };
      if (!slow.wins(hand, against, previous)) {
        expect(() => endgame.position(puzzle)).toThrow(refusal({ code: "no_solution" }));
        continue;
      }
      won++;
      const { legal } = endgame.position(puzzle).view;
      expect(legal.toSorted()).toEqual(slow.movesOf(hand, previous).toSorted());
      expect(endgame.play({ ...puzzle, ...endgame.solution(puzzle) }).status).toBe("won");
      for (const move of legal.filter((move) => move !== hand)) {
        const answer = endgame.play({ ...puzzle, moves: [move] }).view.history[1].move;
        expect(answer).toBe(slow.defend(against, without(hand, move), move));
      }
    }
    expect(won).toBeGreaterThan(30);
  });

  test("reads it together with the hands, and shows it on the table", () => {
    const { link, view } = endgame.position({ hands: "3Y-45", previous: "x" });
    expect(link).toBe("/endgame?edition=1&hands=3R-45&previous=B");
    expect([laidBy("defender", view), laidBy("player", view)]).toEqual([["B"], null]);
  });

  test.each([
    [{ seed: "a", previous: "3" }, "previous_needs_hands"],
    [{ hands: "A-3", previous: "45" }, "not_a_combination"],
    [{ hands: "A-3", previous: "pass" }, "unreadable_cards"],
    [{ hands: "AAA-3", previous: "AA" }, "not_one_deck"],
  ])("%j is refused as %s", (puzzle, cause) => {
    const args = expect.objectContaining({ cause });
    expect(() => endgame.position(puzzle)).toThrow(refusal({ code: "bad_parameter", parameter: "previous", args }));
  });
});

describe("edition 2", () => {
  const dateOf = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);
  const handsOf = (seed, level) => {
    const { view } = endgame.position({ seed, level, edition: 2 });
    return [view.hand, view.against];
  };

  test.each([
    ["daily-", "easy", 20_800],
    ["", "medium", -500],
    ["班级 3 ", "hard", 47_000],
  ])("the seeds %j and a date go once through the %s table in 1,000 days", (series, level, first) => {
    const table = tableOf(level);
    const order = Random.from(`endgame\n2\n${series}\norder ${level}`).shuffle([...table]);
    const days = Array.from({ length: 1000 }, (_, i) => first + i);
    const met = days.map((day) => handsOf(series + dateOf(day), level));
    expect(new Set(met.map(String)).size).toBe(1000);
    expect(met).toEqual(days.map((day) => order[(day + 1000) % 1000]));
  });

  test.each(["banana", "daily-2027-02-29"])("%s ends in no date, and draws from the table", (seed) => {
    expect(handsOf(seed, "easy")).toEqual(Random.from(`endgame\n2\n${seed}\nendgame easy`).pick(tableOf("easy")));
  });
});

test("the text board shows both hands and the last exchange, in both languages", () => {
  const position = { hands: "5TTJJQQ-22", moves: ["5"] };
  expect(endgame.text(position)).toBe(
    "Defender: 2\nYou:      T T J J Q Q\n\nYou played 5, and the defender played 2.\nBeat 2, or pass.\n",
  );
  expect(endgame.text({ ...position, lang: "zh" })).toContain("你出 5，对手出 2。");
});

test("no card is drawn twice", () => {
  const { view } = endgame.play({ hands: "3344KKAA-3344KK", moves: ["33"] });
  const cards = ["player", "defender"].flatMap((side) => [...heldBy(side, view), ...laidBy(side, view)]);
  expect(new Set(cards).size).toBe(14);
});
