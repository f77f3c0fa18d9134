import { expect, test } from "vitest";
import { app } from "../../../package/app.ts";
import { bulls, endgame } from "../../../package/index.ts";

/** WeChat's expert level 50. Only the 8 wins. */
const LARGE = "448999TJJQQAR-336688TAA22B";

const ask = async (path, body) =>
  (await app.request(`/v1/endgame${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();

test("the library solves what a request refuses, and the refusal has the page's link", async () => {
  expect(endgame.solution({ hands: LARGE }).moves[0]).toBe("8");
  const link = `/endgame?edition=1&hands=${LARGE}`;
  const refused = { code: "too_hard", args: { link }, detail: expect.stringContaining(link) };
  expect(await ask(`?hands=${LARGE.toLowerCase()}`)).toMatchObject(refused);
});

test("maxSteps lowers the library's bound, and its refusal speaks of steps", () => {
  expect(() => endgame.hint({ hands: LARGE, moves: [], maxSteps: 5000 })).toThrow(
    expect.objectContaining({ code: "too_hard", message: "This endgame takes more than 5000 steps to solve." }),
  );
  expect(endgame.position({ hands: LARGE, maxSteps: 200_000 })).toEqual(endgame.position({ hands: LARGE }));
  expect(endgame.position({ seed: "a", level: "hard", maxSteps: 1 }).status).toBe("playing");
});

test("maxSteps is a whole number within the bound, for the endgames' library alone", async () => {
  for (const maxSteps of [0, 1.5, "many", 1e9])
    expect(() => endgame.position({ hands: LARGE, maxSteps })).toThrow(
      expect.objectContaining({ code: "bad_parameter", parameter: "maxSteps" }),
    );
  expect(() => bulls.position({ seed: "a", maxSteps: 9 })).toThrow(
    expect.objectContaining({ code: "unknown_parameter" }),
  );
  expect((await ask(`?hands=${LARGE}&maxSteps=200000`)).code).toBe("unknown_parameter");
});

test("an endgame that only just opens in a request can still be played", async () => {
  const moves = "4,6,pass,AA,77222,8,J,pass".split(",");
  expect((await ask("/play?hands=467789JAA222-58899TQKB", { moves })).moves).toEqual(moves);
});

test.each([
  ["333444555666777888-9", ""],
  ["A-33344455566677788899", "K"],
])("no host refuses %s, which one play wins", async (hands, previous) => {
  const [move] = hands.split("-");
  const query = `?hands=${hands}${previous && `&previous=${previous}`}`;
  expect(await ask(`/solution${query}`)).toEqual({ moves: [move] });
  expect(await ask(`/hint${query}`, { moves: [] })).toMatchObject({ move, reason: { code: "goes_out" } });
  expect((await ask(`/play${query}`, { moves: [move] })).status).toBe("won");
  expect(endgame.solution({ hands, previous: previous || null, maxSteps: 1 })).toEqual({ moves: [move] });
});
