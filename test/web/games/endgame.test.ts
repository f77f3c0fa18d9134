import { expect, onTestFinished, test, vi } from "vitest";
import { endgame } from "../../../package/index.ts";
import { bestsOf } from "../../../web/shell/history/records.ts";
import { streakOf } from "../../../web/shell/history/streaks.ts";
import { newProfile, newTab } from "../browser.ts";

/** A tab with the endgames' own entry, but no board. `solveHere` stands in for the browser's search. */
async function endgameTab(solveHere) {
  const tab = await newTab();
  const { endgame: real } = await import("../../../web/games/endgame/entry.ts");
  const { Stopped } = await import("../../../web/shell/api.ts");
  const game = {
    locale: { templates: {} },
    canUndo: true,
    ...(await import("../../../web/games/endgame/identify.ts")),
  };
  const entry = { ...real, game: async () => ({ game }), whenTooHard: async () => ({ solveHere }) };
  const open = async (query) => {
    const [session, autosave] = await tab.openPuzzle(entry, new URLSearchParams(query));
    onTestFinished(autosave.start(() => false));
    return session;
  };
  return { ...tab, entry, open, Stopped };
}

async function play(session, moves) {
  for (const move of moves) {
    session.play(move);
    await session.sync.flush();
  }
}

test("the page offers the daily that the API names, on both sides of the change of edition", async () => {
  newProfile();
  const tab = await endgameTab();
  for (const [date, edition] of [
    ["2027-01-14", 1],
    ["2027-01-15", 2],
  ]) {
    const { puzzles } = await (await fetch(`/v1/daily?date=${date}`, {})).json();
    const link = tab.dailyLink(tab.entry, date);
    expect(puzzles.find(({ game }) => game === "endgame")).toMatchObject({ link, edition });
  }
});

test("dailies of either edition keep the streak, and share one personal best", async () => {
  newProfile();
  const tab = await endgameTab();
  for (const [day, edition] of [
    [13, 2],
    [14, 1],
    [15, 2],
    [16, 1],
  ]) {
    tab.today.value = `2027-01-${day}`;
    const puzzle = { seed: `daily-${tab.today.value}`, edition, level: "easy" };
    await play(await tab.open(puzzle), endgame.solution(puzzle).moves);
  }
  const history = await tab.history();
  expect([streakOf([tab.entry], history, "2027-01-16").current, bestsOf(tab.entry, history).length]).toEqual([4, 1]);
});

test("a new game passes over an endgame that was met under another seed, and a named seed does not", async () => {
  newProfile();
  const viewOf = (seed) => JSON.stringify(endgame.position({ seed }).view);
  const met = viewOf("met");
  const twin = Array.from({ length: 10_000 }, (_, i) => `twin-${i}`).find((seed) => viewOf(seed) === met);
  const first = await endgameTab();
  const session = await first.open({ seed: "met" });
  await play(session, [session.view.legal[0]]);
  await first.history();

  const [serve, drawn] = [fetch, [twin, "met", "fresh"]];
  vi.stubGlobal("fetch", (url, init) => serve(url.includes("seed=") ? url : `/v1/endgame?seed=${drawn.shift()}`, init));
  const tab = await endgameTab();
  expect([(await tab.open({})).seed, (await tab.open({ seed: twin })).seed]).toEqual(["fresh", twin]);
});

test("a search that is stopped loses no move: at a move, at undo, or while a saved game opens", async () => {
  newProfile();
  const puzzle = { hands: "448999TJJQQAR-336688TAA22B" };
  const moves = endgame.solution(puzzle).moves.slice(0, 3);
  let stops = () => false;
  const solveHere = vi.fn(async (operation, input) => {
    if (stops(operation)) throw new tab.Stopped("Stopped.");
    return endgame[operation]({ ...input, edition: 1 });
  });
  const stoppedOnce = async (act) => {
    stops = (operation) => operation === "play";
    solveHere.mockClear();
    await act();
    expect(solveHere.mock.calls.filter(([operation]) => operation === "play")).toHaveLength(1);
    stops = () => false;
  };

  let tab = await endgameTab(solveHere);
  let session = await tab.open(puzzle);
  await play(session, moves.slice(0, 2));
  await stoppedOnce(() => play(session, moves.slice(2)));
  expect([session.board.moves, session.board.undone, session.notice.value.text()]).toEqual([
    moves.slice(0, 2),
    moves.slice(2),
    "Stopped.",
  ]);
  await tab.history();

  tab = await endgameTab(solveHere);
  await stoppedOnce(() => expect(tab.open(puzzle)).rejects.toBeInstanceOf(tab.Stopped));
  session = await tab.open(puzzle);
  expect(session.moves).toEqual(moves.slice(0, 2));

  await stoppedOnce(() => {
    session.rewind(1);
    return session.sync.flush();
  });
  expect([session.timeline.value.steps.at(-1).moves, session.isConfirmed]).toEqual([moves, true]);
});
