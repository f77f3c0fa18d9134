import type { en } from "./en.ts";

export const zh: typeof en = {
  title: (deals) => `${deals} 局比赛`,
  deal: (deal, deals) => `第 ${deal}/${deals} 局`,
  won: "你赢了这场比赛！",
  lost: "比赛结束",
  drawn: "并列第一",
  next: "下一局",
  dealNumber: (deal) => `第 ${deal} 局`,
  total: "总分",
  points: (points) => `${points} 分`,
  expert: (points) => `高手坐你的位置：${points}`,
  noExpert: "联网后才能看到高手的得分。",
  rules:
    "一场比赛打三局或六局，每局换一个座位，三家轮流先叫；都不叫就重新发牌。总分最高的获胜。朋友打开同一个链接，拿到的牌和你一样。",
};
