import { expect, test, vi } from "vitest";
import { bulls } from "../../package/index.ts";
import { currentAt } from "../../web/shell/history/attempt.ts";
import { unfinishedIn } from "../../web/shell/history/records.ts";
import { resultAt } from "../../web/shell/history/results.ts";
import { streakOf } from "../../web/shell/history/streaks.ts";
import { newProfile, newTab } from "./browser.ts";

const DAY = "2027-05-01";
const seed = `daily-${DAY}`;
const link = `/bulls?seed=${seed}&edition=1`;
const [secret] = bulls.solution({ seed }).moves;
const wrong = [1, 2, 3].map((turn) => secret.slice(turn) + secret.slice(0, turn));
const stored = async () => (await newTab()).history();
const streak = async () => streakOf([{ id: "bulls" }], await stored(), DAY).longest;

async function onScreen(query = {}, game = {}) {
  const tab = await newTab();
  tab.today.value = DAY;
  const visit = await tab.open({ seed, ...query }, game);
  return { ...visit, tab, leave: visit.show() };
}

test.each([
  ["2027-04-30", DAY, 1],
  [DAY, "2027-05-02", 0],
])("a daily that is opened on %s and played on %s makes a streak of %i", async (opened, played, days) => {
  newProfile();
  const { tab, session, play, leave, show } = await onScreen();
  tab.today.value = opened;
  session.seconds.value = 3;
  leave();
  show();
  tab.today.value = played;
  await play(secret);
  expect([await streak(), resultAt(await stored(), link).outcome]).toMatchObject([
    days,
    { seconds: 3, firstTry: true },
  ]);
});

test.each(
  Object.entries({
    "a replay": ({ tab, session }) => tab.markRevealed([session]),
    "a loss under another link": ({ play }) => play(wrong[0]),
  }),
)("after %s, the secret keeps no streak", async (_, look) => {
  newProfile();
  await look(await onScreen({ guesses: 1 }));
  await (await onScreen()).play(secret);
  expect([await streak(), resultAt(await stored(), link).outcome.firstTry]).toEqual([0, false]);
});

test("two tabs play one attempt, and their win is a first try", async () => {
  newProfile();
  const [one, other] = [await onScreen(), await onScreen()];
  await one.play(wrong[0]);
  await other.session.sync.flush();
  await other.play(secret);
  await one.session.sync.flush();
  expect([one.session.moves, one.session.status]).toEqual([[wrong[0], secret], "won"]);
  const history = await stored();
  expect([history.size, resultAt(history, link).outcome.firstTry]).toEqual([1, true]);
});

test("a move made while the same link loads again is kept", async () => {
  newProfile();
  const old = await onScreen();
  const next = await old.tab.open({ seed });
  await old.play(wrong[0]);
  old.leave();
  next.show();
  await next.play(wrong[1]);
  expect(currentAt(await stored(), link).board.moves).toEqual(wrong.slice(0, 2));
});

test("a move is in the storage before anything is awaited, and in the database once it is pending no more", async () => {
  const profile = newProfile();
  const { session } = await onScreen();
  session.play(wrong[0]);
  const atClose = { ...profile.items };
  await vi.waitFor(() => expect(String(Object.keys(profile.items))).not.toContain("pending"));
  expect(currentAt(await stored(), link).board.moves).toEqual([wrong[0]]);
  newProfile(atClose);
  expect((await onScreen()).session.moves).toEqual([wrong[0]]);
});

test.each([
  [{ isFull: true }, false],
  [{ hasDatabase: false }, false],
  [{ isFull: true, hasDatabase: false }, true],
])("with %j play goes on, and that it is not saved is %s", async (faults, isLost) => {
  Object.assign(newProfile(), faults);
  const { tab, session, play } = await onScreen();
  await play(wrong[0]);
  await play(secret);
  const again = await onScreen();
  expect([session.status, tab.isUnsaved.value, again.session.moves.length]).toEqual(["won", isLost, isLost ? 0 : 2]);
});

test("a saved game that the API will not confirm fails to open, and does not load for ever", async () => {
  const profile = newProfile();
  await (await onScreen()).play(wrong[0]);
  profile.refusesPosts = true;
  await expect(onScreen()).rejects.toMatchObject({ status: 429 });
});

test("a loss, undo and then a win is recorded as a win", async () => {
  newProfile();
  const { session, play } = await onScreen({ guesses: 1 }, { canUndo: true });
  await play(wrong[0]);
  session.goTo(0);
  await play(secret);
  expect(resultAt(await stored(), `${link}&guesses=1`).outcome).toMatchObject({ status: "won", firstTry: true });
});

test("after Start again the first result stays, and the new game is unfinished", async () => {
  newProfile();
  const { session, autosave, play } = await onScreen();
  session.giveUp();
  autosave.restart();
  expect([session.status, unfinishedIn(await stored())]).toEqual(["playing", []]);
  await play(wrong[0]);
  expect(unfinishedIn(await stored())).toMatchObject([{ board: { moves: [wrong[0]] } }]);
  await play(secret);
  expect([await streak(), resultAt(await stored(), link).outcome.gaveUp]).toEqual([1, true]);
});

test("a game from another device goes on as a branch, and of two unfinished ones either can be opened", async () => {
  newProfile();
  const phone = await onScreen();
  await phone.play(wrong[0]);
  const backup = await phone.tab.gatherBackup();
  newProfile();
  const laptop = await onScreen();
  await laptop.play(wrong[1]);
  laptop.leave();
  await laptop.tab.mergeBackup(backup);
  expect(unfinishedIn(await stored())).toHaveLength(2);
  const chosen = await onScreen({ attempt: backup.history[0].id });
  await chosen.play(secret);
  const history = await stored();
  expect([chosen.session.moves, history.get(backup.history[0].id)]).toEqual([[wrong[0], secret], backup.history[0]]);
  expect([resultAt(history, link).outcome.firstTry, unfinishedIn(history).length]).toEqual([true, 1]);
});

test("without IndexedDB, a second reveal does not take the place of the first", async () => {
  newProfile().hasDatabase = false;
  const { tab, session, play } = await onScreen();
  tab.markRevealed([session]);
  await play(secret);
  tab.markRevealed([session]);
  expect(await streak()).toBe(0);
});

test("thinking time counts on a game from another device", async () => {
  newProfile();
  const phone = await onScreen();
  await phone.play(wrong[0]);
  const backup = await phone.tab.gatherBackup();
  const profile = newProfile();
  await (await newTab()).mergeBackup(backup);
  (await onScreen()).session.seconds.value = 60;
  profile.hide();
  expect(unfinishedIn(await stored())).toMatchObject([{ seconds: 60, board: { moves: [wrong[0]] } }]);
});
