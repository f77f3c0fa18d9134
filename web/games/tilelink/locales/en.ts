import { en as messages } from "../../../../worker/games/tilelink/messages/en.ts";
import type { Face } from "../../../../worker/games/tilelink/picture/art.ts";
import { counted } from "../../../../worker/kit/plural.ts";
import type { OptionLabels } from "../../../shell/game.ts";

/** Where the API names cells, the board marks them. */
const templates: typeof messages.templates = {
  ...messages.templates,
  tiles_differ: () => "Those two differ. Pick two of one kind.",
  clears_board: () => "Take the marked pair. The board can still be cleared.",
  last_pair: () => "Take the last pair.",
  best_try: () => "Try the marked pair. Whether the board can be cleared is unknown.",
  needs_shuffle: () => "This board can no longer be cleared. Shuffle, or go back to where it could.",
  cannot_be_cleared: () => "This board can no longer be cleared. Go back to where it could.",
};

export const en = {
  options: {
    rows: { label: "Rows" },
    cols: { label: "Columns" },
    kinds: { label: "Kinds of tile" },
    gravity: {
      label: "Gravity",
      values: { none: "None", down: "Slides down", up: "Slides up", left: "Slides left", right: "Slides right" },
    },
    shuffles: { label: "Shuffles" },
  } satisfies OptionLabels<"tilelink">,
  presets: { classic: "Classic", easy: "Easy", medium: "Medium", hard: "Hard" },
  variant: (rows: number, cols: number, kinds: number) => `${rows}×${cols}, ${counted(kinds, "kind")}`,
  summary: (taken: number, pairs: number, shuffles: number) =>
    `${taken}/${pairs} pairs, ${shuffles ? counted(shuffles, "shuffle") : "no shuffles"}`,

  board: "Tiles",
  empty: "Empty",
  cell: (face: string, row: number, col: number) => `${face}, row ${row}, column ${col}`,
  hinted: (cell: string) => `${cell}, hinted`,
  picked: (face: string) => `${face} picked.`,
  taken: (tiles: number) => `Linked. ${counted(tiles / 2, "pair")} left.`,
  pairsLeft: (pairs: number) => (pairs ? `${counted(pairs, "pair")} left` : "All clear"),
  prompt: "Pick two equal tiles that a path with at most two turns can join.",
  winding: (turns: number) => `The way between them takes ${turns} turns. A path may turn only twice.`,
  blocked: (tiles: number) =>
    `No path with at most two turns is open. The best has ${counted(tiles, "tile")} in the way.`,

  shuffle: "Shuffle",
  shuffleOf: (left: number) => `Shuffle (${left})`,
  shuffled: "Shuffled.",
  zoom: "Zoom",
  take: "Take it",
  stuck: "No pair links.",
  lost: "No pair links, and no shuffle is left.",
  goBack: "Go back",
  backAtLatest: (moves: number) => `Went back ${counted(moves, "move")}, to the last board that can be cleared.`,
  backAtSure: (moves: number) =>
    `Went back ${counted(moves, "move")}, to a board that can be cleared. A later one might be, too.`,

  faces: {
    heart: "Heart",
    star: "Star",
    fish: "Fish",
    pine: "Pine",
    cat: "Cat",
    umbrella: "Umbrella",
    carrot: "Carrot",
    blossom: "Blossom",
    cloud: "Cloud",
    cherries: "Cherries",
    panda: "Panda",
    moon: "Moon",
    house: "House",
    butterfly: "Butterfly",
    key: "Key",
    watermelon: "Watermelon",
    note: "Note",
    iceCream: "Ice cream",
    sailboat: "Sailboat",
    rabbit: "Rabbit",
    mushroom: "Mushroom",
    sun: "Sun",
    frog: "Frog",
    lantern: "Lantern",
    drop: "Drop",
    leaf: "Leaf",
    lightning: "Lightning",
    teapot: "Teapot",
    crown: "Crown",
    anchor: "Anchor",
    grapes: "Grapes",
    duck: "Duck",
    gem: "Gem",
    snail: "Snail",
    gift: "Gift",
    rainbow: "Rainbow",
    rocket: "Rocket",
    ladybird: "Ladybird",
    mountain: "Mountain",
    sweet: "Sweet",
    bell: "Bell",
    snowman: "Snowman",
  } satisfies Record<Face, string>,

  rules: {
    goal: "Clear the board in pairs. Two equal tiles go if a path through empty cells joins them with at most two turns. It may run around the outside.",
    example: "Hearts linked by a straight path, stars with one turn, and fish with two, around the outside.",
    order:
      "Every board can be cleared without a shuffle, but the order matters. With gravity, tiles slide after each pair. A hint tells you whether you can still win; ask again, and it is played for you.",
    keys: "Keys: arrows move, Enter or Space picks, Esc lets go. N jumps to the next tile, or the next like the picked one. S shuffles, H hints, Ctrl+Z undoes.",
  },

  templates,
};
