import { zh as messages } from "../../../worker/cards/messages/zh.ts";
import type { en } from "./en.ts";

const ranks: typeof en.ranks = { T: "10", B: "小王", R: "大王" };
const suits: Record<string, string> = { D: "方块", C: "梅花", H: "红桃", S: "黑桃" };

export const zh: typeof en = {
  ranks,
  card: ([rank, suit]) => (suits[suit] ?? "") + (ranks[rank] ?? rank),
  types: messages.types,
  cards: (held) => `${held} 张`,
  hand: "你的手牌",
  faceDown: "未亮出",

  pass: "不出",
  play: (type) => `出${type}`,
  nextPlay: "提示",
  nextPlayTitle: "依次选出能出的牌",
  selectCards: "请选牌",
  notACombination: "不成牌型",
  tooLow: "管不上",
  needs: (type) => `不是${type}`,
  needsLength: (cards) => `要出 ${cards} 张`,

  yourLead: "轮到你先出，牌型不限。",
  yourTurn: (player, type) => `轮到你了：压过${player}的${type}，或者不出。`,
  onlyPass: "要不起，只能不出。",
  waitingFor: (player) => `${player}正在想…`,
  left: (held) => `还剩 ${held} 张`,
};
