import { expect, test, vi } from "vitest";
import { kindsAmong, kindsField, lastKind, optionsOfKinds, rememberKind } from "../../web/shell/dialogs/kinds.tsx";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

const list = () => [
  { name: "Plain", options: { bidding: "", doubling: "" } },
  { name: "Robbing", options: { bidding: "rob" } },
];
const { kinds } = kindsAmong({
  layout: () => null,
  bidding: kindsField({ label: () => "", list, isRemembered: true }),
});

test("an option that only some kinds set is still the player's to choose", () => {
  expect([optionsOfKinds(kinds, "every"), optionsOfKinds(kinds, "some")]).toEqual([
    ["bidding"],
    ["bidding", "doubling"],
  ]);
});

test("the kind that was started last comes back, unless the puzzle at hand has its own", () => {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  const entry = { id: "cards" };
  rememberKind(entry, kinds, { bidding: "rob", bombs: "many" });
  expect(lastKind(entry, kinds, { bombs: "few" })).toEqual({ bidding: "rob" });
  expect(lastKind(entry, kinds, { doubling: "true" })).toEqual({});
  rememberKind(entry, kinds, {});
  expect(lastKind(entry, kinds, {})).toEqual({});
});
