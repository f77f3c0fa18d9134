import { zh as http } from "../../../worker/http/messages/zh.ts";
import { zh as kit } from "../../../worker/kit/messages/zh.ts";
import type { en } from "./en.ts";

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
  giveUp: "认输",
  giveUpWarning: "认输后本局算输，然后可以看答案。认输的每日谜题不计入连续天数。",
  findingHint: "正在找提示…",
  setting: (label, value) => `${label}：${value}`,
  watchSolution: "观看解法",
  paused: "已暂停",

  embed: "嵌入到你的网站",
  menu: "菜单",
  sound: "声音和振动",
  showClock: "显示计时",
  theme: "外观",
  themes: { auto: "自动", light: "浅色", dark: "深色" },
  language: "语言 Language",

  share: "分享",

  replay: "回放",

  brokenLink: "这个链接打不开",
  atMove: (move, why) => `第 ${move} 步：${why}`,
  cutShort: "种子无法识别，链接可能被截断了。请让对方重新发一次。",
  noSuchPage: "这个地址没有对应的页面。",
  noConnection: "没有网络",
  unreachable: "连不上 Sameseed。请检查网络后重试。",
  tryAgain: "重试",
  retrying: "网络不通。进度已保留，稍后会自动重试。",
  notSaved: "浏览器无法保存进度，请不要关闭此页。",
  saveBackedUp: "存档无法完整读取，已另外保留了一份副本。",

  progress: { fresh: "开始", playing: "继续", won: "已获胜", lost: "未获胜", drawn: "流局" },
  unfinished: "接着上次玩",

  start: "开始",
  custom: "更多选项",
  automatic: "自动",
  restartWarning: "这会清除本题的步骤、笔记和用时。",
  keepPlaying: "保留这一局",
  seed: "种子",
  seedPlaceholder: "留空则随机",
  seedHelp: "任何词句都可以。输入相同种子的人，玩到的是同一局。",

  qrCode: "链接的二维码",

  playYourself: "自己来玩",
  pause: "暂停",

  streak: (days) => `连续 ${days} 天`,
  outcome: { won: "你赢了！", lost: "这次没赢", drawn: "流局" },
  hints: (used, hint = "提示") => (used ? `${hint} ${used} 次` : `未用${hint}`),
  playedAgain: "再次挑战",
  otherDay: "这不是今天的每日谜题，不计入连续天数。",
  newBest: "个人最佳",
  shareResult: "分享成绩",

  templates: { ...kit.templates, ...http.templates },
};
