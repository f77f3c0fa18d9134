export const en = {
  goal: "Clear the board in pairs. Two equal tiles go if a path through empty cells joins them with at most two turns. It may run around the outside.",
  example: "Hearts linked by a straight path, stars with one turn, and fish with two, around the outside.",
  order:
    "Every board can be cleared without a shuffle, but the order matters. With gravity, tiles slide after each pair. A hint tells you whether you can still win; ask again, and it is played for you.",
  keys: "Keys: arrows move, Enter or Space picks, Esc lets go. N jumps to the next tile, or the next like the picked one. S shuffles, H hints, Ctrl+Z undoes.",
};
