import { zh as kit } from "../../../worker/kit/messages/zh.ts";
import type { en } from "./en.ts";

export const zh: typeof en = {
  home: (name) => `${name} 首页`,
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
  findingHint: "正在找提示…",
  setting: (label, value) => `${label}：${value}`,
  watchSolution: "观看解法",
  paused: "已暂停",

  menu: "菜单",

  share: "分享",

  replay: "回放",

  brokenLink: "这个链接打不开",
  atMove: (move, why) => `第 ${move} 步：${why}`,
  cutShort: "种子无法识别，链接可能被截断了。请让对方重新发一次。",
  noSuchPage: "这个地址没有对应的页面。",
  noConnection: "没有网络",
  unreachable: (name) => `连不上 ${name}。请检查网络后重试。`,
  tryAgain: "重试",
  retrying: "网络不通。进度已保留，稍后会自动重试。",
  notSaved: "浏览器无法保存进度，请不要关闭此页。",
  saveBackedUp: "存档无法完整读取，已另外保留了一份副本。",

  progress: { fresh: "开始", playing: "继续", won: "已获胜", lost: "未获胜", drawn: "流局" },
  unfinished: "接着上次玩",

  qrCode: "链接的二维码",

  playYourself: "自己来玩",
  pause: "暂停",

  streak: (days) => `连续 ${days} 天`,
  hints: (used, hint = "提示") => (used ? `${hint} ${used} 次` : `未用${hint}`),
  playedAgain: "再次挑战",
  otherDay: "这不是今天的每日谜题，不计入连续天数。",

  templates: { ...kit.templates, body_too_large: () => "内容太长了。" },
};
