import { zh as deck } from "../../../cards/messages/zh.ts";
import type { en } from "./en.ts";

const { types } = deck;

const templates: typeof en.templates = {
  ...deck.templates,
  unreadable_move: ({ move }) =>
    `看不懂“${move}”。请写“1分”到“3分”、“不叫”、“不出”，或 33344 这样的点数。${deck.jokers}`,
  not_your_turn: ({ seat, turn }) => `现在轮到 ${turn} 号位，不是 ${seat} 号位。`,
  wrong_phase: ({ phase }) => (phase === "bidding" ? "还在叫分，请叫分或不叫。" : "叫分已经结束，请出牌或不出。"),
  bid_too_low: ({ bid }) => `已经叫到 ${bid} 分，只能叫更高的分，或者不叫。`,

  strong_hand: ({ bid, chance }) => `叫 ${bid} 分：这手牌当地主，胜率约 ${chance}%。`,
  last_to_speak: ({ chance }) => `叫 1 分：再不叫这局就流局了。这手牌当地主，胜率约 ${chance}%。`,
  weak_hand: ({ chance }) => `不叫：这手牌当地主，胜率只有约 ${chance}%。`,
  not_worth_raising: ({ bid, chance }) => `不叫：这手牌当地主，胜率约 ${chance}%，不值得叫得比 ${bid} 分更高。`,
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

export const zh: typeof en = {
  summary: "叫分当地主，再比谁先出完牌：一人对两人，有顺子、飞机和炸弹。",
  captions: {
    title: (headline) => `斗地主。${headline}`,
    bidding: (bid) => (bid > 0 ? `已经叫到 ${bid} 分。` : "开始叫分。"),
    allPassed: "三家都不叫。",
    stake: (bid, stake) => `叫 ${bid} 分，现在是 ${stake} 分。`,
    over: (landlordWon, spring, stake) =>
      `${landlordWon ? "地主" : "农民"}获胜${spring ? (spring === "spring" ? "，春天" : "，反春") : ""}。${stake}`,
    pass: (isBidding) => (isBidding ? "不叫" : "不出"),
    bid: (bid) => `${bid} 分`,
    played: (shown, type) => `${shown}（${types[type]}）`,
    seat: (seat, isPlayer) => `${seat} 号位${isPlayer ? "（你）" : "　　　"}`,
    landlord: "地主",
    peasant: "农民",
    held: (count) => `${String(count).padStart(2)} 张`,
    kitty: (shown) => `底牌：${shown}`,
    toBeat: (ranks, seat) => `要管：${seat} 号位的 ${ranks}`,
    hand: (shown) => `手牌：${shown}`,
    jokers: deck.jokers,
  },
  templates,
};
