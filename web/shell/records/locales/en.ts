export const en = {
  remove: "Remove",
  removeWarning: (game: string) => `This deletes your moves in ${game}. If you play it again, it is not a first try.`,
  showMore: (games: number) => `Show more (${games})`,
};
