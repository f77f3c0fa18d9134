// Small changes to a real request. Each function gives a fast-check arbitrary of the changed thing.

import fc from "fast-check";
import { MAX_MOVES } from "../../worker/kit/replay.ts";
import { valuesOf } from "./real-requests.ts";

const anyText = fc.string({ unit: "binary", maxLength: 12 });
const oddValue = fc.oneof(
  fc.integer({ min: -2, max: 32 }),
  fc.constantFrom(null, "", "true", "1e1", "\0", "__proto__", "0".repeat(81), "x".repeat(70_000)),
  anyText,
  fc.jsonValue({ maxDepth: 2 }),
);

const indexIn = ({ length }) => fc.nat(Math.max(length - 1, 0));

/** A list with one item dropped, or with one `item` put in or put in another's place. */
const spliced = (list, item) =>
  fc
    .tuple(indexIn(list), fc.nat(1), fc.array(item, { maxLength: 1 }))
    .map(([at, count, items]) => list.toSpliced(at, count, ...items));

/** Characters from the `alphabet` keep a text close to its notation, so it gets past the parser. */
const misspelt = (text, alphabet = text) =>
  spliced([...text], fc.oneof({ weight: 4, arbitrary: fc.constantFrom(..."0123456789", ...alphabet) }, anyText)).map(
    (characters) => characters.join(""),
  );

/** Any JSON value with one change, at any depth. */
function mutated(value) {
  if (typeof value === "string") return misspelt(value);
  if (typeof value === "number") return fc.constantFrom(value - 1, value + 1, value + 0.5);
  const keys = Object.keys(value ?? {});
  if (keys.length === 0) return oddValue;
  const deeper = fc
    .constantFrom(...keys)
    .chain((key) =>
      fc
        .oneof({ weight: 3, arbitrary: mutated(value[key]) }, oddValue)
        .map((item) => (Array.isArray(value) ? value.with(key, item) : { ...value, [key]: item })),
    );
  if (!Array.isArray(value)) return deeper;
  const longer = fc.oneof(deeper, fc.constant(Array(MAX_MOVES).fill(value[0]))).map((more) => [...value, ...more]);
  return fc.oneof(deeper, longer, spliced(value, fc.constantFrom(...value)));
}

/** Sets a field to what its schema names, to what another request holds, or to something near those or odd. */
export function withMutatedField(request, fields, others) {
  return fc.constantFrom(...Object.keys(fields), "constructor").chain((name) => {
    const held = others.flatMap((other) => (Object.hasOwn(other, name) ? [other[name]] : []));
    const known = fc.constantFrom(...held, ...valuesOf(Object.hasOwn(fields, name) ? fields[name] : {}), null);
    return fc.oneof(known, known.chain(mutated), oddValue).map((value) => ({ ...request, [name]: value }));
  });
}

/** Ends a game in progress with a move that is misspelt, or that belongs to another moment or another game. */
export function withMutatedMove(request, realMoves) {
  const { moves } = request;
  const alphabet = new Set(realMoves.join(""));
  return indexIn(moves).chain((at) =>
    fc
      .oneof(
        misspelt(moves[at] ?? "", alphabet),
        fc.constantFrom(...moves, realMoves[0]),
        fc.constantFrom(...realMoves),
      )
      .map((move) => ({ ...request, moves: [...moves.slice(0, at), move] })),
  );
}

/** Damages the encoded request: a broken escape, a parameter given twice, a body that is not JSON or is only text. */
export function damaged({ query, body }) {
  const tail = fc.constantFrom("%", "%E4", "%00", "&", "&=", `&${query}`);
  const badQuery = tail.map((text) => ({ query: query + text, body }));
  if (body === undefined) return badQuery;
  const badBody = fc.oneof(misspelt(body), fc.constant(body.slice(1)), oddValue.map(JSON.stringify), anyText);
  return fc.oneof(
    badQuery,
    badBody.map((text) => ({ query, body: text })),
  );
}
