import type { en } from "./en.ts";

const ranks: typeof en.ranks = { T: "10", B: "小王", R: "大王" };
const suits: Record<string, string> = { D: "方块", C: "梅花", H: "红桃", S: "黑桃" };

const types: typeof en.types = {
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

export const zh: typeof en = {
  ranks,
  card: ([rank, suit]) => (suits[suit] ?? "") + (ranks[rank] ?? rank),
  types,
  cards: (held) => `${held} 张`,
  hand: "你的手牌",
  faceDown: "未亮出",

  pass: "不出",
  play: (type) => `出${type}`,
  selectCards: "请选牌",
  notACombination: "不成牌型",
  tooLow: "管不上",
  needs: (type) => `不是${type}`,
  needsLength: (cards) => `要出 ${cards} 张`,

  yourLead: "轮到你先出，牌型不限。",
  yourTurn: (player, type) => `轮到你了：管上${player}的${type}，或者不出。`,
  onlyPass: "要不起，只能不出。",
  waitingFor: (player) => `${player}正在想…`,
  left: (held) => `还剩 ${held} 张`,
};
