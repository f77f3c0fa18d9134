import type { en } from "./en.ts";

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

const jokers = "B 是小王，R 是大王。";
const note = (cards: string): string => (/[BR]/.test(cards) ? jokers : "");

const templates: typeof en.templates = {
  unreadable_cards: ({ cards }) => `看不懂“${cards}”这些牌。请写 3456789TJQKA2 这些点数，小王写 B，大王写 R。`,
  ambiguous_joker: () => "分不清 Y 是大王还是小王。小王请写 B，大王请写 R。",
  must_lead: () => "轮到你先出，不能不出。",
  not_in_hand: ({ card }) => `手里没有可出的 ${card}。${note(card)}`,
  not_a_combination: ({ ranks }) => `${ranks} 不成牌型。${note(ranks)}`,
  does_not_beat: ({ ranks, previous, type, length }) => {
    const higher = `更大的${type.endsWith("chain") ? ` ${length} 张` : ""}${types[type]}`;
    const advice = type === "rocket" ? "王炸最大" : `要出${higher}或${type === "bomb" ? "王炸" : "炸弹"}`;
    return `${ranks} 管不上 ${previous}。${advice}。${note(ranks + previous)}`;
  },
};

export const zh: typeof en = { types, jokers, templates };
