import type { phrases as hintPhrases } from "../../../../worker/games/doudizhu/hint-sentences.ts";
import type { phrases, TYPE_NAMES } from "../../../../worker/games/doudizhu/sentences.ts";
import type { en } from "./en.ts";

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

const hints: typeof hintPhrases = {
  strong_hand: ({ bid, chance }) => `叫 ${bid} 分：这手牌当地主，胜率约 ${chance}%。`,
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
  landlordWins: "地主获胜",
  peasantsWin: "农民获胜",
  bombs: (bombs) => `${bombs} 个炸弹`,
  springs: { spring: "春天", anti_spring: "反春" },
  anotherSeat: "换个座位打这副牌",
  openDeal: "看三家的牌",
  quickBots: "快速出牌",

  scoreSheet: "结算",
  played: "已出",
  shadedArePlayed: "灰色的是已经出掉的牌。",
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
  keys: "点牌或滑动选牌。键盘：方向键和空格选牌，也可以直接输入点数（0 是 10，B 是小王，R 是大王）。回车出牌，P 不出，1 到 3 叫分，H 提示，Esc 取消选择。",

  dealersView: "明牌",
  playDeal: "打这副牌",
  bombsHeld: (ranks) => (ranks.length === 0 ? "没有炸弹" : `炸弹点数：${ranks.join("、")}`),
  rocket: "王炸",
  bombsInAll: (bombs) => `这副牌有 ${bombs} 个炸弹。`,

  sentences: { ...sentences, ...hints },
};
