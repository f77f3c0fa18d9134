import { zh as messages } from "../../../../worker/games/doudizhu/messages/zh.ts";
import type { en } from "./en.ts";

const seats = { 0: "1 号位", 1: "2 号位", 2: "3 号位" };

const templates: typeof messages.templates = {
  ...messages.templates,
  not_your_turn: ({ seat, turn }) => messages.templates.not_your_turn({ seat: seat + 1, turn: turn + 1 }),
};

export const zh: typeof en = {
  options: {
    bot: { label: "电脑水平", values: { expert: "高手", easy: "新手" } },
    bombs: { label: "炸弹至少", values: { 0: "正常洗牌" } },
    seat: { label: "你的座位", values: seats },
    landlord: { label: "地主", values: { "": "叫分决定", ...seats } },
  },
  bombsDealt: (bombs) => (bombs ? `至少 ${bombs} 炸` : "正常洗牌"),
  seat: (seat) => `${seat + 1} 号位`,
  noBidding: "不叫分",

  players: ["你", "下家", "上家"],
  roles: { bidder: "玩家", landlord: "地主", peasant: "农民" },
  partner: "队友",
  kitty: "底牌",
  stake: "倍数",
  unseen: "记牌器",

  noBid: "不叫",
  bid: (bid) => `叫 ${bid} 分`,

  yourBid: "叫分争当地主，以一敌二；也可以不叫。",
  landlordChosen: (player, kitty) => `${player}当地主。底牌：${kitty}。`,

  allPassed: "三家都不叫",
  dealingAgain: "三家都不叫，重新发牌…",
  landlordWins: "地主获胜",
  peasantsWin: "农民获胜",
  bombs: (bombs) => `${bombs} 个炸弹`,
  springs: { spring: "春天", anti_spring: "反春" },
  anotherSeat: "换个座位打这副牌",
  openDeal: "看三家的牌",
  match: (deals) => `比赛：连打 ${deals} 局`,
  resumeMatch: "继续上次的比赛",
  autoPass: "要不起时自动不出",
  quickBots: "快速出牌",

  scoreSheet: "结算",
  played: "已出",
  shadedArePlayed: "灰色的是已经出掉的牌。",
  review: "复盘",
  newDeal: "重新发牌",
  playAsLandlord: "当地主打这副牌",
  playSeat: (seat) => `坐 ${seat + 1} 号位打`,

  templates,
};
