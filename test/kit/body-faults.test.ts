import { expect, test, vi } from "vitest";
import { defineOperation } from "../../worker/kit/operation.ts";
import { ok } from "../../worker/kit/result.ts";
import * as z from "../../worker/kit/zod.ts";
import { detailOf } from "../support.ts";

const count = defineOperation({
  parameters: {},
  body: { words: z.array(z.string()) },
  run: ({ words }) => ok(words.length),
});

test("a list is read no further than its first faulty item", () => {
  const get = vi.fn();
  const words = Object.defineProperty(["fine", 0, 0], 2, { get });
  expect(count.call({}, { words })).toMatchObject({ code: "bad_body", args: { field: "words[1]" } });
  expect(get).not.toHaveBeenCalled();
});

test("a misspelt field is named before the one that it leaves missing", () => {
  expect(detailOf(count.call({}, { wrods: [] }))).toContain('there is no field "wrods"');
});

test.each([
  [z.literal([4, 6]), "6", "number"],
  [z.range(0, 2), "1", "integer"],
  [z.boolean(), "true", "boolean"],
])("a good value that the library gets as text is refused for its type", (value, given, type) => {
  const echo = defineOperation({ parameters: { value }, run: ok });
  expect(detailOf(echo.call({ value: given }))).toBe(`value must be of type ${type}.`);
});
