import { zh as messages } from "../../../../worker/games/bulls/messages/zh.ts";
import type { en } from "./en.ts";

export const zh: typeof en = {
  options: {
    length: { label: "位数" },
    symbols: { label: "数字范围", values: { 6: "0–5", 7: "0–6", 8: "0–7", 9: "0–8", 10: "0–9" } },
    repeats: { label: "数字可重复" },
    guesses: { label: "可猜次数" },
  },
  presets: { short: "三位数", classic: "经典", long: "五位数", mastermind: "珠玑妙算" },
  variant: ({ length, symbols, repeats, guesses }) =>
    `${length} 位，0–${symbols - 1}${repeats ? "，可重复" : ""}，${guesses} 次`,

  secret: (digits) => (digits ? `答案是 ${digits}。` : "答案尚未揭晓。"),
  history: "猜测记录",
  score: ({ bulls, cows }) => `${bulls}A${cows}B`,
  typed: (digits) => (digits ? `已输入：${digits}` : "还没有输入。"),
  guessesLeft: (left) => `还可以猜 ${left} 次。`,
  opening: (length) => `输入 ${length} 位数字。A 表示数字和位置都对，B 表示数字对但位置不对。`,
  keypad: "数字键盘",
  erase: "删除",
  guess: "猜",
  notes: "笔记",
  noting: "点一下数字把它划掉，再点一下把它圈起来。",
  marked: { in: "已圈出", out: "已划掉", none: "未标记" },
  count: "计数",
  stillFit: (remaining) => `还有 ${remaining} 种可能。`,

  triedAlready: "这个已经猜过了，结果不会变。",

  review: "复盘：你和求解器的猜法",
  reviewMeasure: "比的是猜完之后平均还剩几种可能，越少越好。",
  reviewHeadings: ["可能数", "你猜的", "求解器"],
  leaves: (left) => (left === 0 ? "必中" : `平均剩 ${left} 种`),
  didNotFit: "此前已可排除",
  asGood: "你猜得不比它差",

  templates: messages.templates,
};
