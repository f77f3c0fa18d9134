import type { en } from "./en.ts";

export const zh: typeof en = {
  asking: "高手正在看牌…",
  noChoice: "这一局你没有可选的余地。",
  agreed: "每一手都和高手的打法一样。",
  differed: (turns, all) => `需要你拿主意的有 ${all} 手，其中 ${turns} 手高手另有打法。`,
  turn: (turn, differs) => `第 ${turn} 手${differs ? "，高手另有打法" : ""}`,
  yours: (move) => `你：${move}。`,
  same: "高手也这么打。",
  expert: (reason) => `高手建议${reason}`,
  fair: "高手和你一样，只看得到你的手牌。",
};
