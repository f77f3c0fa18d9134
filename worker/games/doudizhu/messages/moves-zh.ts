import { zh as deck } from "../../../cards/messages/zh.ts";
import type { Call, Offer } from "../rules/auction.ts";
import type { templates as enTemplates } from "./moves-en.ts";

const offers: Record<Offer, string> = {
  bid: "还在叫分，请叫分或不叫。",
  call: "还没有人叫地主，请叫地主或不叫。",
  rob: "已经有人叫了地主，请抢地主或不抢。",
  double: "还在加倍，请加倍或不加倍。",
  play: "已经开始出牌，请出牌或不出。",
};

export const templates: typeof enTemplates = {
  ...deck.templates,
  unreadable_move: ({ move }) =>
    `看不懂“${move}”。请写“1分”到“3分”、“叫地主”、“抢地主”、“加倍”、“不叫”、“不出”，或 33344 这样的点数。${deck.jokers}`,
  not_your_turn: ({ seat, turn }) => `现在轮到 ${turn} 号位，不是 ${seat} 号位。`,
  wrong_phase: ({ offer }) => offers[offer],
  bid_too_low: ({ bid }) => `已经叫到 ${bid} 分，只能叫更高的分，或者不叫。`,
};

export const calls: Record<Call, string> = {
  bid1: "叫 1 分",
  bid2: "叫 2 分",
  bid3: "叫 3 分",
  call: "叫地主",
  rob: "抢地主",
  double: "加倍",
};

export const passes: Record<Offer, string> = { bid: "不叫", call: "不叫", rob: "不抢", double: "不加倍", play: "不出" };
