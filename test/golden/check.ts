// What a golden vector pins. It is the puzzle and not the whole answer, to which a release may add fields.

import stored from "./vectors.json" with { type: "json" };

/** The first games, whose vectors were written with a fingerprint of their own. A later game needs none. */
export const FINGERPRINTS = {
  bulls: ({ view, moves }) => (view ? view.history.map(({ score }) => score).join(" ") : moves[0]),
  tilelink: ({ view }) =>
    view.board
      .map((row) =>
        row
          .map((kind) => String.fromCharCode(kind ? 47 + kind : 46))
          .join("")
          .replaceAll("\\", "z"),
      )
      .join(" "),
  sudoku: ({ view, options }) =>
    options.variant
      ? [view.grid, view.regions, ...view.cages.map(({ sum, cells }) => sum + cells.join(""))].join(" ")
      : view.grid,
  doudizhu: ({ view, hands, kitty }) =>
    view
      ? [view.hand.join(""), view.stake, view.scores].join(" ")
      : [...hands, kitty].map((cards) => cards.join("")).join(" "),
  daily: ({ puzzles }, pinned) =>
    (pinned ? withoutAdditions(puzzles, pinned) : puzzles)
      .map(({ link, options }) => `${link} ${JSON.stringify(options)}`)
      .join(" "),
};

/** The fields of the view that the game's first vector has, which is that of the seed "banana". */
function viewOf({ game, view }) {
  const first = stored[`/v1/${game}?seed=banana`];
  const names = Object.keys(first ? JSON.parse(first.slice(first.indexOf("{"))) : view);
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, view[name]])));
}

/** A release may add games and options, so dailies are held only to those that their vector names. */
function withoutAdditions(puzzles, pinned) {
  const pinnedOptions = pinned.split(/ (?=\/)/).map((daily) => JSON.parse(daily.slice(daily.indexOf(" "))));
  return puzzles.slice(0, pinnedOptions.length).map(({ link, options }, index) => ({
    link,
    options: Object.fromEntries(Object.entries(options).filter(([name]) => name in pinnedOptions[index])),
  }));
}

export const ADVICE =
  "A seed no longer gives the puzzle that it gave, so old links would break. Undo the change, or make it a new edition: see docs/editions.md.";

function fingerprintOf(url, answer, pinned) {
  if (answer.detail) throw new Error(`${url} is refused: ${answer.detail}\n${ADVICE}`);
  const fingerprint = FINGERPRINTS[url.match(/^\/v1\/(\w+)/)[1]] ?? viewOf;
  return [answer.status, fingerprint(answer, pinned)].filter(Boolean).join(": ");
}

/**
 * The value of a vector, given a way to `read` the JSON of several URLs. A seed of "1..200" stands for those 200 seeds,
 * and the value is then the SHA-256 of all their fingerprints: that catches a change that moves few puzzles.
 * `pinned` is the vector's stored value, if it has one.
 */
export async function vectorFor(url, read, pinned) {
  const [range, last] = url.match(/seed=1\.\.(\d+)/) ?? [];
  const urls = range ? Array.from({ length: last }, (_, i) => url.replace(range, `seed=${i + 1}`)) : [url];
  const lines = (await read(urls)).map((answer) => fingerprintOf(url, answer, pinned));
  if (!range) return lines[0];
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.join("\n")));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function changedVectors(vectors, read) {
  const changed = [];
  for (const [url, expected] of Object.entries(vectors)) {
    const actual = await vectorFor(url, read, expected);
    if (actual !== expected) changed.push({ url, expected, actual });
  }
  return changed;
}

/** Reads from a Hono app in this runtime. */
export const readFrom = (app) => (urls) => Promise.all(urls.map(async (url) => (await app.request(url)).json()));
