export const en = {
  welcome: "Classic games, new every day.",
  promise: "Everyone gets the same ones, so you can compare with friends. No account, no ads.",
  today: "Today",
  usual: (score: string) => `Your usual: ${score}`,
  nextDaily: (title: string) => `Next: ${title}`,
  allDone: "All done today!",
  shareMyDay: "Share my day",
  tomorrowIn: (hours: number, minutes: number) => `New games in ${hours ? `${hours} h ` : ""}${minutes} min.`,
};
