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

  rules: [
    "轮流叫 1、2、3 分，叫得最高的当地主，拿三张底牌并先出。两个农民是一伙，任何一个先出完就一起赢。",
    "轮到你时，用牌型和张数相同、点数更大的牌管上，或者不出。两家都不出，就重新出牌。炸弹能管其他牌型，王炸最大。",
    "点数从小到大是 3 到 K、A、2、小王（月亮）、大王（太阳）。顺子、连对和飞机最大到 A。",
  ],
  scoring:
    "倍数从叫分算起，每出一个炸弹或王炸翻一倍；农民一张没出（春天）或地主只出了一手（反春）再翻一倍。地主输赢两份，农民各一份。",
  keys: "点牌或滑动选牌。键盘：方向键和空格选牌，也可以直接输入点数（0 是 10，B 是小王，R 是大王）。回车出牌，P 不出，1 到 3 叫分，N 提示，H 支招，Esc 取消选择。",

  dealersView: "明牌",
  copyOpenHands: "复制明牌链接（三家手牌全公开）",
  playDeal: "打这副牌",
  bombsHeld: (ranks) => (ranks.length === 0 ? "没有炸弹" : `炸弹点数：${ranks.join("、")}`),
  rocket: "王炸",
  bombsInAll: (bombs) => `这副牌有 ${bombs} 个炸弹。`,

  templates,
};
