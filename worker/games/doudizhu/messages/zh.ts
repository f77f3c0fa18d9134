import { zh as deck } from "../../../cards/messages/zh.ts";
import type { Call } from "../rules/auction.ts";
import { adviceZh } from "./advice-zh.ts";
import type { en } from "./en.ts";
import { calls, passes, templates } from "./moves-zh.ts";
import { zh as reasons } from "./reasons-zh.ts";

const { types } = deck;

export const zh: typeof en = {
  summary: "叫分当地主，再比谁先出完牌：一人对两人，有顺子、飞机和炸弹。",
  captions: {
    title: (headline) => `斗地主。${headline}`,
    bidding: (bid) => (bid > 0 ? `已经叫到 ${bid} 分。` : "开始叫分。"),
    calling: "谁叫地主？",
    robbing: (stake) => `现在是 ${stake} 分。谁抢地主？`,
    doubling: (stake) => `现在是 ${stake} 分。谁加倍？`,
    allPassed: "三家都不叫。",
    stake: (bid, stake) => `${bid ? `叫 ${bid} 分，` : ""}现在是 ${stake} 分。`,
    over: (landlordWon, spring, stake) =>
      `${landlordWon ? "地主" : "农民"}获胜${spring ? (spring === "spring" ? "，春天" : "，反春") : ""}。${stake}`,
    calls,
    passes,
    played: (shown, type) => `${shown}（${types[type]}）`,
    seat: (seat, isPlayer) => `${seat} 号位${isPlayer ? "（你）" : "　　　"}`,
    landlord: "地主",
    peasant: "农民",
    held: (count) => `${String(count).padStart(2)} 张`,
    doubled: (seats) => `加倍：${seats.map((seat) => `${seat} 号位`).join("、")}`,
    playedBy: (seat, plays) => `${seat} 号位已出：${plays}`,
    say: (moves, offer) => `可选：${moves.map((move) => calls[move as Call] ?? passes[offer]).join("、")}`,
    kitty: (shown) => `底牌：${shown}`,
    toBeat: (ranks, seat) => `要管：${seat} 号位的 ${ranks}`,
    hand: (shown) => `手牌：${shown}`,
    jokers: deck.jokers,
  },
  templates: { ...templates, ...reasons.templates, ...adviceZh },
};
