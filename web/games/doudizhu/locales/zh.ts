import type { phrases, TYPE_NAMES } from "../../../../worker/games/doudizhu/sentences.ts";
import type { en } from "./en.ts";

const ranks: typeof en.ranks = { T: "10", B: "小王", R: "大王" };
const suits: Record<string, string> = { D: "方块", C: "梅花", H: "红桃", S: "黑桃" };
const seats = { 0: "1 号位", 1: "2 号位", 2: "3 号位" };

const types: typeof TYPE_NAMES = {
  solo: "单张",
  pair: "对子",
  trio: "三张",
  trio_solo: "三带一",
  trio_pair: "三带二",
  solo_chain: "顺子",
  pair_chain: "连对",
  trio_chain: "飞机",
  trio_solo_chain: "飞机带单",
  trio_pair_chain: "飞机带对",
  four_two_solo: "四带二",
  four_two_pair: "四带两对",
  bomb: "炸弹",
  rocket: "王炸",
};

const sentences: typeof phrases = {
  unreadable_move: ({ move }) => `看不懂“${move}”。请写 bid1、bid2、bid3、pass，或 33344 这样的点数。`,
  not_your_turn: ({ seat, turn }) => `现在轮到 ${turn + 1} 号位，不是 ${seat + 1} 号位。`,
  wrong_phase: ({ phase }) => (phase === "bidding" ? "还在叫分，请叫分或不叫。" : "叫分已经结束，请出牌或不出。"),
  bid_too_low: ({ bid }) => `已经叫到 ${bid} 分，只能叫更高的分，或者不叫。`,
  must_lead: () => "轮到你先出，不能不出。",
  not_in_hand: ({ card }) => `手里没有可出的 ${card}。`,
  not_a_combination: ({ ranks }) => `${ranks} 不成牌型。`,
  does_not_beat: ({ ranks, previous, type, length }) => {
    const higher = `更大的${type.endsWith("chain") ? ` ${length} 张` : ""}${types[type]}`;
    const advice = type === "rocket" ? "王炸最大" : `要出${higher}或${type === "bomb" ? "王炸" : "炸弹"}`;
    return `${ranks} 管不上 ${previous}。${advice}。`;
  },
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

  ranks,
  card: ([rank, suit]) => (suits[suit] ?? "") + (ranks[rank] ?? rank),
  types,
  players: ["你", "下家", "上家"],
  roles: { bidder: "玩家", landlord: "地主", peasant: "农民" },
  partner: "队友",
  cards: (held) => `${held} 张`,
  hand: "你的手牌",
  kitty: "底牌",
  faceDown: "未亮出",
  stake: "倍数",
  unseen: "记牌器",

  pass: "不出",
  noBid: "不叫",
  bid: (bid) => `叫 ${bid} 分`,
  play: (type) => `出${type}`,
  selectCards: "请选牌",
  notACombination: "不成牌型",
  tooLow: "管不上",
  needs: (type) => `不是${type}`,
  needsLength: (cards) => `要出 ${cards} 张`,

  yourBid: "叫分争当地主，以一敌二；也可以不叫。",
  yourLead: "轮到你先出，牌型不限。",
  yourTurn: (player, type) => `轮到你了：管上${player}的${type}，或者不出。`,
  onlyPass: "要不起，只能不出。",
  waitingFor: (player) => `${player}正在想…`,
  landlordChosen: (player, kitty) => `${player}当地主。底牌：${kitty}。`,
  left: (held) => `还剩 ${held} 张`,

  allPassed: "三家都不叫",
  landlordWins: "地主获胜",
  peasantsWin: "农民获胜",
  bombs: (bombs) => `${bombs} 个炸弹`,
  springs: { spring: "春天", anti_spring: "反春" },
  anotherSeat: "换个座位打这副牌",
  openDeal: "看三家的牌",
  quickBots: "快速出牌",

  sentences,
};
