import type { adviceEn } from "./advice-en.ts";

export const adviceZh: typeof adviceEn = {
  kitty_size: ({ count }) => `底牌是 3 张，不是 ${count} 张。不知道底牌可以不填。`,
  too_many_of: ({ ranks }) => `手牌、出过的牌和底牌加起来，${ranks} 的张数超过了一副牌。`,
  kitty_not_held: ({ ranks }) => `底牌里有 ${ranks}，可地主既没有出过，手里也不可能还有。`,
  too_few_left: ({ ranks, expected }) => `这一家只剩 ${expected} 张，出不了 ${ranks}。请核对前面的每一手。`,
  wrong_count: ({ seat, count, expected }) =>
    `按这些出牌，现在轮到${["地主", "地主的下家", "地主的上家"][seat]}，手里应有 ${expected} 张，而不是 ${count} 张。请从地主的第一手起写全，包括不出。`,
  as_landlord: ({ chance }) => `这手牌当地主，胜率约 ${chance}%。`,
};
