import { adviceZh } from "../../../../../worker/games/doudizhu/messages/advice-zh.ts";
import { zh as reasons } from "../../../../../worker/games/doudizhu/messages/reasons-zh.ts";
import type { en } from "./en.ts";

export const zh: typeof en = {
  title: "出牌参谋",
  about: "在别处打牌，或者研究一局牌，都可以请高手支招：给出最好的几种打法和各自的胜率。",
  newHand: "换一手牌",
  ranks: "点数",
  erase: "删除",
  tapHand: "点出发到手的 17 张牌，点一下加一张。",
  whoIsLandlord: "如果你是地主，再加上三张底牌。",
  landlordHolds: "加上底牌，地主一共 20 张。",
  iAmLandlord: "我是地主",
  isLandlord: (isBefore) => (isBefore ? "上家是地主" : "下家是地主"),
  tapKitty: "点出地主拿的三张底牌；没看到就跳过。",
  skip: "跳过",
  start: "开始",
  whatWasPlayed: (player) => `${player}出了什么？点出来，或者点“不出”。`,
  nothingYet: "还没有选牌",
  asking: "高手正在看牌…",
  bestMoves: "高手推荐的打法",
  wins: (chance) => `胜率 ${chance}%`,
  linkCutShort: "链接的其余部分没有载入。",
  templates: {
    ...reasons.templates,
    ...adviceZh,
    hand_size: ({ count }) => `农民起手 17 张，地主 20 张，不是 ${count} 张。`,
  },
};
