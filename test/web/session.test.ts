import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { app } from "../../package/app.ts";
import { en } from "../../web/games/bulls/locales/en.ts";

vi.stubGlobal("location", { href: "" });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("navigator", { languages: ["en"] });
const { Session } = await import("../../web/shell/session/session.ts");

afterEach(() => vi.useRealTimers());

/** Bulls and Cows with undo and no prediction: the session shows only what the API confirms. */
const game = { locale: en, typesAhead: true, identify: ({ seed }) => seed };
const entry = { id: "bulls", options: ["guesses"] };
const first = await (await app.request("/v1/bulls?seed=fig&guesses=20")).json();
const [secret] = (await (await app.request("/v1/bulls/solution?seed=fig")).json()).moves;
const guesses = [1, 2, 3].map((turn) => secret.slice(turn) + secret.slice(0, turn));

/** A network on which each request waits until the test lets it through or fails it. */
function holdRequests() {
  const held = [];
  vi.stubGlobal(
    "fetch",
    (url, { method, body }) =>
      new Promise((resolve, reject) => {
        held.push({
          pass: async () => resolve(await app.request(url, { method, body })),
          fail: async () => reject(new TypeError("offline")),
        });
      }),
  );
  return held;
}

async function drain(session, held) {
  let isDone = false;
  session.sync.flush().then(() => {
    isDone = true;
  });
  while (!isDone) {
    await held.shift()?.pass();
    await vi.advanceTimersByTimeAsync(9000);
  }
}

test("under any order of taps, answers and failures, no move is lost or doubled", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const step = fc.constantFrom(...guesses, "undo", "redo", "pass", "fail");
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 19, size: "max" }), async (steps) => {
      const held = holdRequests();
      const session = new Session(entry, game, first, {});
      let [made, undone] = [[], []];
      for (const action of steps) {
        if (action === "pass" || action === "fail") await held.shift()?.[action]();
        else if (action === "undo") {
          session.goTo(session.timeline.value.at - 1);
          undone.push(...made.splice(-1));
        } else if (action === "redo") {
          session.goTo(session.timeline.value.at + 1);
          made.push(...undone.splice(-1));
        } else {
          session.play(action);
          [made, undone] = [[...made, action], []];
        }
        await vi.advanceTimersByTimeAsync(600);
        expect(held.length).toBeLessThanOrEqual(1);
      }
      await drain(session, held);
      expect([session.isConfirmed, session.view.history.map(({ guess }) => guess)]).toEqual([true, made]);
    }),
  );
});

test("a move that the API refuses is taken back with those after it, and the player is told why", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const held = holdRequests();
  const session = new Session(entry, game, first, {});
  for (const guess of [guesses[0], "1123", guesses[1]]) session.play(guess);
  await drain(session, held);
  expect([session.moves, session.view.history.length]).toEqual([[guesses[0]], 1]);
  expect(session.notice.value.text()).toContain("1 comes more than once");
});

test("a tap queued behind the winning move is dropped in silence", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const held = holdRequests();
  const session = new Session(entry, game, first, {});
  for (const guess of [secret, guesses[0]]) session.play(guess);
  await drain(session, held);
  expect([session.moves, session.status, session.notice.value]).toEqual([[secret], "won", null]);
});
