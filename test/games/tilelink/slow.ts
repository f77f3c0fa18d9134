/** The rules, slowly and obviously, on rows of numbers. Nothing here comes from the game's own code. */

const toStart = (line) => [...line.filter(Boolean), ...line.filter((kind) => !kind)];
const toEnd = (line) => [...line.filter((kind) => !kind), ...line.filter(Boolean)];
const halved = (first, second) => (line) => [
  ...first(line.slice(0, line.length >> 1)),
  ...second(line.slice(line.length >> 1)),
];
const transposed = (grid) => grid[0].map((_, col) => grid.map((line) => line[col]));
const eachRow = (slide) => (grid) => grid.map(slide);
const turned = (slide) => (grid) => transposed(slide(transposed(grid)));
const [split, meet] = [eachRow(halved(toStart, toEnd)), eachRow(halved(toEnd, toStart))];

const SLIDES = {
  none: (grid) => grid,
  down: turned(eachRow(toEnd)),
  up: turned(eachRow(toStart)),
  left: eachRow(toStart),
  right: eachRow(toEnd),
  split_vertical: turned(split),
  split_horizontal: split,
  meet_vertical: turned(meet),
  meet_horizontal: meet,
  shear_horizontal: halved(eachRow(toStart), eachRow(toEnd)),
  shear_vertical: turned(halved(eachRow(toEnd), eachRow(toStart))),
  outward: (grid) => split(turned(split)(grid)),
  inward: (grid) => meet(turned(meet)(grid)),
};

export const GRAVITIES = Object.keys(SLIDES);
const STEPS = { down: [1, 0], up: [-1, 0], left: [0, -1], right: [0, 1] };

export const kindAt = (grid, [row, col]) => grid[row - 1]?.[col - 1] ?? 0;
export const cellsOf = (grid) => grid.flatMap((kinds, r) => kinds.flatMap((kind, c) => (kind ? [[r + 1, c + 1]] : [])));
export const written = (points) => points.map(([row, col]) => `r${row}c${col}`).join("-");
export const read = (move) => move.split("-").map((name) => name.slice(1).split("c").map(Number));
export const gridFrom = (...rows) => rows.map((row) => [...row].map((mark) => (mark === "." ? 0 : Number(mark))));

/** Walks cell by cell, and at each empty one tries to turn. The last leg is tried only in line with the goal. */
function walks(grid, from, to, turns, cameAcross?) {
  if (turns === 0 && from[0] !== to[0] && from[1] !== to[1]) return false;
  return Object.values(STEPS).some(([down, across]) => {
    if ((across !== 0) === cameAcross) return false;
    for (let [row, col] = [from[0] + down, from[1] + across]; ; row += down, col += across) {
      if (row === to[0] && col === to[1]) return true;
      if (row < 0 || col < 0 || row > grid.length + 1 || col > grid[0].length + 1) return false;
      if (kindAt(grid, [row, col])) return false;
      if (turns > 0 && walks(grid, [row, col], to, turns - 1, across !== 0)) return true;
    }
  });
}

const joined = (grid, from, to) => walks(grid, from, to, 2);
export const fewestTurns = (grid, from, to) => [0, 1, 2].find((turns) => walks(grid, from, to, turns));

export const pairsOf = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]));

export const isLegal = (grid, [a, b]) =>
  kindAt(grid, a) !== 0 && kindAt(grid, a) === kindAt(grid, b) && joined(grid, a, b);
export const legalPairs = (grid) => pairsOf(cellsOf(grid)).filter((pair) => isLegal(grid, pair));

/** Empties the cells, then packs every line again. */
export function without(grid, cells, gravity) {
  const next = grid.map((kinds) => [...kinds]);
  for (const [row, col] of cells) next[row - 1][col - 1] = 0;
  return SLIDES[gravity](next);
}

export function clearable(grid, gravity, known = new Map()) {
  const key = String(grid);
  if (!known.has(key)) {
    const wins = (pair) => clearable(without(grid, pair, gravity), gravity, known);
    known.set(key, cellsOf(grid).length === 0 || legalPairs(grid).some(wins));
  }
  return known.get(key);
}

/** Random pairs until so many tiles are left or none links: the moves, and the grid that they leave. */
export function playCarelessly(grid, gravity, random, tilesLeft = 0) {
  const moves = [];
  while (cellsOf(grid).length > tilesLeft) {
    const pair = random.shuffle(pairsOf(cellsOf(grid))).find((candidate) => isLegal(grid, candidate));
    if (!pair) break;
    moves.push(written(pair));
    grid = without(grid, pair, gravity);
  }
  return { moves, grid };
}
