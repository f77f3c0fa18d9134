import { zh as deck } from "../../../cards/messages/zh.ts";
import type { en } from "./reasons-en.ts";

const { types } = deck;

const templates: typeof en.templates = {
  strong_hand: ({ bid, chance }) => `叫 ${bid} 分：这手牌当地主，胜率约 ${chance}%。`,
  last_to_speak: ({ chance }) => `叫 1 分：再不叫这局就流局了。这手牌当地主，胜率约 ${chance}%。`,
  weak_hand: ({ chance }) => `不叫：这手牌当地主，胜率只有约 ${chance}%。`,
  not_worth_raising: ({ bid, chance }) => `不叫：这手牌当地主，胜率约 ${chance}%，不值得叫得比 ${bid} 分更高。`,
  worth_calling: ({ chance }) => `叫地主：这手牌当地主，胜率约 ${chance}%。`,
  last_to_call: ({ chance }) => `叫地主：再不叫这局就流局了。这手牌当地主，胜率约 ${chance}%。`,
  not_worth_calling: ({ chance }) => `不叫：这手牌当地主，胜率约 ${chance}%，不叫更划算。`,
  worth_robbing: ({ chance }) => `抢地主：这手牌当地主，胜率约 ${chance}%，值得翻一倍。`,
  not_worth_robbing: ({ chance }) => `不抢：这手牌当地主，胜率约 ${chance}%，不值得翻一倍。`,
  worth_doubling: ({ chance }) => `加倍：你这一方的胜率约 ${chance}%。`,
  not_worth_doubling: ({ chance }) => `不加倍：你这一方的胜率约 ${chance}%，加倍不划算。`,
  cannot_beat: ({ previous }) => `不出：手里没有牌管得上 ${previous}。`,
  let_partner_lead: ({ previous }) => `不出：${previous} 是队友出的，让队友走。`,
  save_bomb: ({ previous }) => `不出：只有炸弹管得上 ${previous}，留到后面更值。`,
  keep_hand: ({ previous }) => `不出：管 ${previous} 要用掉后面需要的牌。`,
  goes_out: ({ ranks }) => `出 ${ranks}：出完就赢了。`,
  sure_win: ({ ranks }) => `出 ${ranks}：不管剩下的牌怎么分，对手都拦不住你。`,
  feed_partner: ({ ranks, count }) => `出 ${ranks}：队友只剩 ${count} 张，送队友走。`,
  block_opponent: ({ ranks, count }) => `出 ${ranks}：对手只剩 ${count} 张，要顶住。`,
  bomb_for_lead: ({ ranks, type, left }) => `用${types[type]} ${ranks} 抢回牌权，剩下的牌还要 ${left} 手。`,
  keep_lead: ({ ranks, type }) => `出 ${ranks}：对手不会有更大的${types[type]}。`,
  take_lead: ({ ranks, type }) => `用 ${ranks} 拿下牌权：对手不会有更大的${types[type]}。`,
  shed_cards: ({ ranks, type, left }) => `先出${types[type]} ${ranks}，剩下的牌还要 ${left} 手。`,
  follow_freely: ({ ranks, left }) => `跟 ${ranks}：顺走一手，剩下的牌还要 ${left} 手。`,
  guard_landlord: ({ ranks }) => `跟 ${ranks}：下家是地主，要顶一手，不能让地主轻松过牌。`,
  contest_lead: ({ ranks }) => `跟 ${ranks}：虽然手数没有减少，但牌权值得一争。`,
};

export const zh: typeof en = { templates };
