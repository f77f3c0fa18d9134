import { expect, test } from "vitest";
import { BLANK_STUDY, readStudy, studyLink, undone, viewOf } from "../../../web/games/doudizhu/advice/study.ts";
import { verdictOn } from "../../../web/games/doudizhu/review/turns.ts";

const hand = "34456789TTJQQKA2R";
const study = { hand, seat: 1, kitty: "5KB", plays: ["33", "44", "pass", "pass"] };
const read = (query) => readStudy(new URLSearchParams(query));

test("undo leads back to the hand, and every step on the way has a link that opens it", () => {
  const steps = [study];
  while (steps[0].seat !== null) steps.unshift(undone(steps[0]));
  expect(steps.map(({ plays }) => plays?.length)).toEqual([undefined, undefined, 0, 1, 2, 3, 4]);
  const landlord = { hand: `333${hand.slice(1)}`.replace("R", "BR"), seat: 0, kitty: "", plays: [] };
  for (const step of [BLANK_STUDY, landlord, { ...steps[1], kitty: "5" }, ...steps])
    expect(read(studyLink(step).split("?")[1])).toEqual({ study: step });
});

test("the player's own plays leave the hand, and a last card ends the game", () => {
  expect(viewOf(study).value).toMatchObject({ turn: 1, counts: [18, 15, 17], previous: null });
  expect(viewOf({ ...study, plays: ["33", "55"] }).code).toBe("not_in_hand");
  const plays = ["55667788", "pass", "pass", "999K", "pass", "pass", "JJJT", "pass", "pass", "222B"];
  expect(viewOf({ ...study, plays }).value).toMatchObject({ phase: "over", turn: null, counts: [0, 17, 17] });
});

test.each([
  ["hand=hello", "unreadable_cards", BLANK_STUDY],
  ["hand=33333", "not_one_deck", BLANK_STUDY],
  ["hand=3334445556667778889999", "hand_size", BLANK_STUDY],
  ["hand=345&seat=1", "hand_size", { hand: "345", seat: null }],
  [`hand=${hand}&seat=1&kitty=55&plays=33`, "kitty_size", { seat: 1, plays: null }],
  [`hand=${hand}&seat=1&plays=33-pass-3-pass`, "does_not_beat", { plays: ["33", "pass"] }],
])("%s opens as far as it makes sense, and says %s", (query, code, kept) => {
  expect(read(query)).toMatchObject({ study: kept, fault: { code } });
});

test("the review tells a slip from a matter of taste", () => {
  const moves = [
    { move: "33", chance: 60 },
    { move: "4", chance: 55 },
    { move: "pass", chance: 31 },
  ];
  const verdict = (entry) => verdictOn({ type: "solo", cards: [], ...entry }, { move: "33", moves });
  expect(verdict({ cards: ["3H", "3S"] }).kind).toBe("same");
  expect(verdict({ cards: ["4D"] })).toEqual({ kind: "taste", own: 55, best: 60 });
  expect(verdict({ type: null, move: "pass" })).toEqual({ kind: "slip", own: 31, best: 60 });
  expect(verdictOn({ type: null, move: "rob" }, { move: "pass" }).kind).toBe("call");
});
