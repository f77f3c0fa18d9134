import { zh as deck } from "../../../cards/messages/zh.ts";
import type { en } from "./en.ts";

const templates: typeof en.templates = {
  ...deck.templates,
  unreadable_move: ({ move }) => `看不懂“${move}”。请写 pass，或 33344 这样的点数。`,
  not_two_hands: () => "请先写你的牌，再写对手的牌，中间用短横线隔开，如 5TTJJQQ-22。",
  unreadable_hand: ({ hand }) => `看不懂“${hand}”这手牌。请写 3456789TJQKA2 这些点数，小王写 B，大王写 R。`,
  too_many_cards: ({ count, max }) => `一手牌最多 ${max} 张，不能是 ${count} 张。`,
  not_one_deck: ({ ranks, count, max }) =>
    `一共有 ${count} 张 ${ranks}，可一副牌只有 ${max} 张。${max === 1 ? "X、Y、Z、D 也会读作王。" : ""}`,
  previous_needs_hands: () => "previous 是自己摆的残局里要管的那手牌，必须和 hands 一起用。",
  no_solution: () => "这个残局无解：不管怎么出，对手都能赢。请核对两手牌。",
  too_hard: ({ link }) => `这个残局太大，一次请求算不完。打开它的页面，可以在浏览器里算：${link}`,
  too_many_steps: ({ max }) => `这个残局算了 ${max} 步还没算完。`,

  goes_out: ({ ranks }) => `出 ${ranks}，出完就赢了。`,
  keeps_lead: ({ ranks, left }) => `出 ${ranks}。对手要不起，接着还是你出，剩下的牌还要 ${left} 手。`,
  breaks_up: ({ ranks, answer, broken }) => `出 ${ranks}。对手要用 ${answer} 管，就得拆掉 ${broken}。`,
  beats_back: ({ ranks, answer, reply }) => `出 ${ranks}。对手若用 ${answer} 管，你再用 ${reply} 压回来。`,
  draws_out: ({ ranks, answer }) => `出 ${ranks}，引出对手的 ${answer}。让它一手，对手剩下的牌就拦不住你了。`,
  cannot_beat: ({ previous }) => `不出。你管不上 ${previous}，不过这局还能赢。`,
  would_be_beaten: ({ previous, ranks, answer }) =>
    `不出，放过 ${previous}。你若出 ${ranks}，对手用 ${answer} 一压，你就输了。`,
  cards_needed: ({ previous, ranks }) => `不出，放过 ${previous}。现在用掉 ${ranks}，剩下的牌就走不完了。`,
  dead_end: ({ moveIndex }) => `现在不管怎么出，都是对手赢。错在你的第 ${moveIndex + 1} 手。`,
};

export const zh: typeof en = {
  summary: "双方明牌，你先出。找出唯一的赢法，先把牌出完。",
  captions: {
    title: (hand, against, headline) => `斗地主残局，${hand || "无牌"} 对 ${against || "无牌"}。${headline}`,
    lead: "轮到你先出。",
    toBeat: (ranks) => `管上 ${ranks}，或者不出。`,
    won: "你先出完，赢了。",
    lost: "对手先出完，你输了。",
    pass: "不出",
    sides: { defender: "对手", player: "你" },
    names: { defender: "对手：", player: "你：　" },
    exchange: (move, answer) => `你${move ? `出 ${move}` : "不出"}，对手${answer ? `出 ${answer}` : "不出"}。`,
  },
  templates,
};
