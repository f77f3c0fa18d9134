export const zh = {
  dealersView: "明牌",
  playDeal: "打这副牌",
  bombsHeld: (ranks: readonly string[]) => (ranks.length === 0 ? "没有炸弹" : `炸弹：${ranks.join("、")}`),
  rocket: "王炸",
  bombsInAll: (bombs: number) => `这副牌有 ${bombs} 个炸弹。`,
};
