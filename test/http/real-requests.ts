// Requests that get deep into a route, for the fuzz test to start from. They are flat, as the library takes them,
// and come from the table of routes, so a new game or option needs no edit here.

import { gameList } from "../../worker/http/routes.ts";
import { describeParameter } from "../../worker/kit/descriptions.ts";
import { attempt, referenceTo, unwrap } from "../support.ts";

/** A game of hints alone need not end. */
const MAX_HINTS = 100;

/** Puzzles that reach code which no single option does. */
const DEMANDING = {
  bulls: [{ length: 5, repeats: true }],
  tilelink: ["down", "left", "inward"].map((gravity) => ({ rows: 16, cols: 30, gravity })),
  sudoku: [
    { level: "diabolical", symmetry: "none" },
    // Their first hints need a chain, and a contradiction.
    { seed: null, givens: "280090014401002005030100002312600500750923060000051723800009050500718006140030080" },
    { seed: null, givens: "085362074000014650600095300070038405000400000401200080003040006000520000090083540" },
  ],
  doudizhu: [
    { bombs: 12, landlord: 0 },
    { bidding: "rob", doubling: true },
  ],
  endgame: [
    { seed: null, hands: "3344567TTJA-36899JQ2" },
    { seed: null, hands: "3R-45", previous: "2" },
  ],
};

/** An operation's parameters and body fields, each with its JSON Schema. */
export const fieldsOf = ({ parameters, body }) =>
  Object.fromEntries(
    Object.entries({ ...parameters, ...body?.shape }).map(([name, field]) => [name, describeParameter(name, field)]),
  );

/** The values that a JSON Schema names: its choices, limits and examples, and lists and objects of those. */
export function valuesOf(schema) {
  const { type, minimum, maximum, items, properties, anyOf = [], examples = [] } = schema;
  const fields = Object.entries(properties ?? {});
  const values = [
    ...(type === "boolean" ? [true, false] : (schema.enum ?? [])),
    ...[schema.const, schema.default, minimum, maximum, ...examples, ...anyOf.flatMap(valuesOf)],
    ...(items ? [[], ...valuesOf(items).map((item) => Array(schema.minItems || 1).fill(item))] : []),
    properties && Object.fromEntries(fields.map(([name, field]) => [name, valuesOf(field)[0] ?? ""])),
  ];
  return [...new Set(values)].filter((value) => value !== undefined);
}

/** Follows the hints, with a bot in any other seats, and gives the moves of every position that the player meets. */
function playByHints({ play, hint }, puzzle) {
  const bot = fieldsOf(play).bot?.enum[0];
  const lists = [];
  for (let moves = []; lists.length < MAX_HINTS; ) {
    const position = unwrap(attempt(play, { ...puzzle, moves, bot }));
    lists.push(position.moves);
    if (position.status !== "playing") break;
    moves = [...position.moves, unwrap(attempt(hint, { ...puzzle, moves: position.moves })).move];
  }
  return lists;
}

/** Each puzzle with its start, early, middle, late and last position. Hints are slow, so a solution stands in. */
function positionsOf({ id, operations, options }) {
  const choices = Object.entries(options).flatMap(([name, option]) =>
    valuesOf(describeParameter(name, option)).map((value) => ({ [name]: value })),
  );
  return [{}, ...(DEMANDING[id] ?? []), ...choices].flatMap((chosen, index) => {
    const puzzle = { seed: `fuzz-${index}`, ...chosen };
    // An option's limit may not go with the other options' defaults.
    if (!attempt(operations.position, puzzle).ok) return [];
    const solved = operations.solution ? unwrap(attempt(operations.solution, puzzle)).moves : [];
    const lists =
      operations.hint && (index === 0 || !operations.solution)
        ? playByHints(operations, puzzle)
        : [[], ...solved.map((_, last) => solved.slice(0, last + 1))];
    const stages = new Set([0, 1, lists.length >> 1, lists.length - 2, lists.length - 1].map((stage) => lists[stage]));
    return [...stages].filter(Boolean).map((moves) => ({ ...puzzle, moves }));
  });
}

const positions = new Map(gameList.map((game) => [game, positionsOf(game)]));

/** The route's example, then that example moved to each real position of its game, as far as the route takes one. */
export function realRequestsTo({ game, operation }) {
  const fields = fieldsOf(operation);
  const { example } = referenceTo(operation);
  const moved = (positions.get(game) ?? []).map((position) => ({
    ...example,
    ...Object.fromEntries(Object.entries(position).filter(([name]) => name in fields)),
  }));
  return [...new Map([example, ...moved].map((request) => [JSON.stringify(request), request])).values()];
}
