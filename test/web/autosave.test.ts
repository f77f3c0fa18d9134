import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { app } from "../../package/app.ts";
import { bulls } from "../../package/index.ts";

const items = new Map();
const world = { isFull: false, refusesPosts: false };
const page = new EventTarget();

vi.stubGlobal("location", { search: "" });
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("document", page);
vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
vi.stubGlobal("localStorage", {
  getItem: (key) => items.get(key) ?? null,
  setItem(key, value) {
    if (world.isFull) throw new DOMException("Full", "QuotaExceededError");
    items.set(key, value);
  },
});
vi.stubGlobal("fetch", async (url, { method, body }) =>
  method === "POST" && world.refusesPosts
    ? new Response("Slow down", { status: 429 })
    : app.request(url, { method, body }),
);

const { today } = await import("../../web/shell/calendar.ts");
const { readSave } = await import("../../web/shell/saves/saves.ts");
const { openPuzzle } = await import("../../web/shell/session/open.ts");

beforeEach(() => {
  Object.assign(world, { isFull: false, refusesPosts: false });
});

async function load(seed, { canUndo = false, ...options } = {}) {
  const game = { locale: { templates: {} }, typesAhead: true, canUndo, identify: (start) => start.seed };
  const entry = { id: "bulls", options: ["guesses"], game: async () => ({ game }) };
  const [session, autosave] = await openPuzzle(entry, new URLSearchParams({ seed, ...options }));
  const show = () => {
    const leave = autosave.start();
    onTestFinished(leave);
    return leave;
  };
  const play = (move) => session.play(move) && session.sync.flush();
  return { session, show, play };
}

test("a look at a daily before its day is not its start", async () => {
  today.value = "2027-04-30";
  const look = await load("daily-2027-05-01");
  const leave = look.show();
  look.session.seconds.value = 3;
  leave();
  today.value = "2027-05-01";
  const visit = await load("daily-2027-05-01");
  visit.show();
  await visit.play("0123");
  expect(readSave(visit.session.link)).toMatchObject({ startedOn: "2027-05-01", seconds: 3 });
});

test("a move made while the same link loads again is kept", async () => {
  const old = await load("twice");
  const leave = old.show();
  const next = await load("twice");
  await old.play("0123");
  leave();
  next.show();
  await next.play("4567");
  expect(readSave(next.session.link).moves).toEqual(["0123", "4567"]);
});

test("with full storage, a damaged save does not come back over new moves", async () => {
  const save = {
    format: 1,
    moves: ["0123", "1111"],
    undone: [],
    notes: null,
    seconds: 3,
    hints: 0,
    startedOn: "2027-05-01",
    changedAt: 1,
    outcome: null,
  };
  items.set("sameseed:game:/bulls?seed=full&edition=1", JSON.stringify(save));
  world.isFull = true;
  const { session, show, play } = await load("full");
  show();
  await play("4567");
  page.dispatchEvent(new Event("visibilitychange"));
  expect([session.moves, readSave(session.link)]).toEqual([["0123", "4567"], save]);
});

test("a saved game that the API will not confirm fails to open, and does not load for ever", async () => {
  const { show, play } = await load("busy");
  const leave = show();
  await play("0123");
  leave();
  world.refusesPosts = true;
  await expect(load("busy")).rejects.toThrow("cannot be reached");
});

test.each([
  [true, "won"],
  [false, "lost"],
])("with canUndo %s, a loss and then a win is recorded as %s", async (canUndo, status) => {
  const seed = `again ${canUndo}`;
  const [secret] = bulls.solution({ seed }).moves;
  const { session, show, play } = await load(seed, { canUndo, guesses: 1 });
  show();
  await play(secret.slice(1) + secret[0]);
  session.goTo(0);
  await play(secret);
  expect([session.status, readSave(session.link).outcome.status]).toEqual(["won", status]);
});
