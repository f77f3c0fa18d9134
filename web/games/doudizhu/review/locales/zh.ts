import type { en } from "./en.ts";

const wins = (chance?: number): string => (chance === undefined ? "" : `（胜率 ${chance}%）`);

export const zh: typeof en = {
  asking: "高手正在看牌…",
  noChoice: "这一局你没有可选的余地。",
  agreed: "每一手都和高手的打法一样。",
  differed: (turns, all, slips) =>
    `需要你拿主意的有 ${all} 手，${turns} 手高手另有打法，${slips ? `出牌有 ${slips} 手失误` : "出牌没有明显失误"}。`,
  turn: (turn) => `第 ${turn} 手。`,
  yours: (move, chance) => `你${wins(chance)}：${move}。`,
  verdicts: { same: "高手也这么打。", taste: "差别不大。", slip: "这是失误。", call: "和高手不同。" },
  expert: (reason, chance) => `高手${wins(chance)}建议${reason}`,
  fair: "高手和你一样，只看得到你的手牌。",
};
