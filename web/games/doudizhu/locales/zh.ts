import { calls, templates as messages, passes } from "../../../../worker/games/doudizhu/messages/moves-zh.ts";
import type { en } from "./en.ts";

const seats = { 0: "1 号位", 1: "2 号位", 2: "3 号位" };

const templates: typeof messages = {
  ...messages,
  not_your_turn: ({ seat, turn }) => messages.not_your_turn({ seat: seat + 1, turn: turn + 1 }),
};

export const zh: typeof en = {
  options: {
    bot: { label: "电脑水平", values: { expert: "高手", easy: "新手" } },
    bombs: { label: "炸弹至少", values: { 0: "正常洗牌" } },
    seat: { label: "你的座位", values: seats },
    landlord: { label: "地主", values: { "": "叫分决定", ...seats } },
    bidding: { label: "玩法", values: { points: "叫分", rob: calls.rob } },
    doubling: { label: "加倍", values: { "": "否" } },
    first: null,
  },
  bombsDealt: (bombs) => (bombs ? `至少 ${bombs} 炸` : "正常洗牌"),
  seat: (seat) => `${seat + 1} 号位`,
  speaksFirst: (seat) => `${seat + 1} 号位先叫`,
  noBidding: "不叫分",

  players: ["你", "下家", "上家"],
  roles: { bidder: "玩家", landlord: "地主", peasant: "农民" },
  partner: "队友",
  kitty: "底牌",
  stake: "倍数",
  unseen: "记牌器",

  calls,
  passes,
  offers: {
    bid: "叫分争当地主，以一敌二；也可以不叫。",
    call: "叫地主，以一敌二；也可以不叫。",
    rob: "抢地主，倍数翻一倍；也可以不抢。",
    double: "要加倍吗？你的输赢都翻一倍。",
  },
  landlordChosen: (player, kitty) => `${player}当地主。底牌：${kitty}。`,

  allPassed: "三家都不叫",
  dealingAgain: "三家都不叫，重新发牌…",
  landlordWins: "地主获胜",
  peasantsWin: "农民获胜",
  robs: (robs) => `抢 ${robs} 次`,
  bombs: (bombs) => `${bombs} 个炸弹`,
  springs: { spring: "春天", anti_spring: "反春" },

  templates,
};
