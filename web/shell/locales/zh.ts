import type { phrases } from "../../../worker/kit/sentences.ts";
import type { en } from "./en.ts";

/** The refusals that can come in the middle of a game. The others load with the screens that show them. */
export type InPlay = "game_over" | "too_many_moves";

const sentences: Pick<typeof phrases, InPlay> = {
  too_many_moves: ({ count, max }) => `一局最多 ${max} 步，这一局有 ${count} 步。`,
  game_over: () => "这一局已经结束，不能再走了。",
};

export const zh: typeof en = {
  home: "Sameseed 首页",
  todaysPuzzles: "今日谜题",
  daily: (date) => `每日 · ${date}`,
  ownPuzzle: "自选题目",
  records: "往期与战绩",
  forDevelopers: "API",
  close: "关闭",

  newGame: "新游戏",
  newOf: (title) => `${title}：新游戏`,
  yes: "是",
  no: "否",

  howToPlay: "玩法",
  undo: "撤销",
  redo: "重做",
  hint: "提示",
  undone: "已撤销。",
  redone: "已重做。",
  restart: "重新开始",
  watchSolution: "观看解法",
  time: "用时",

  share: "分享",

  replay: "回放",

  brokenLink: "这个链接打不开",
  atMove: (move, why) => `第 ${move} 步：${why}`,
  cutShort: "种子无法识别，链接可能被截断了。请让对方重新发一次。",
  noSuchPage: "这个地址没有对应的页面。",
  noConnection: "没有网络",
  unreachable: "连不上 Sameseed。请检查网络后重试。",
  tryAgain: "重试",
  retrying: "网络不通。你的步骤已保留，稍后会自动重发。",
  notSaved: "浏览器无法保存进度，请不要关闭此页。",
  saveBackedUp: "存档无法完整读取，已另外保留了一份副本。",

  sentences,
};
