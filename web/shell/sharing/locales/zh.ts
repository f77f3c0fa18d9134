import type { en } from "./en.ts";

export const zh: typeof en = {
  sameGame: "打开链接的人，玩到的是完全相同的一局。",
  copyLink: "复制链接",
  copyResult: "复制成绩",
  copyPuzzle: "只复制题目链接",
  copyReplay: "复制我的回放",
  copied: "已复制",
  copyByHand: "文字已选中，请从菜单复制。",
  textToCopy: "要复制的文字",
  nickname: "你的昵称（选填）",
  carries: (others) =>
    others === 0 ? "朋友打开链接就能挑战你的成绩，不会被剧透。" : `链接里有你和另外 ${others} 人的成绩，不会剧透。`,
  carriesBest: "一个链接最多带八份成绩：你的，加上其他人里最好的七份。",
  movesElsewhere: "这一局的步骤不在这个浏览器里。备份文件包含步骤，迁移码不包含。",
  sendBack: "发回成绩",

  challenges: (name) => `${name}向你发起挑战`,
  havePlayed: (players) => `已有 ${players} 人玩过，你能超过他们吗？`,
  accept: "应战",
  toBeat: (name, result) => `${name}的成绩：${result}。看你的了！`,
  faults: {
    damaged: "链接被截断或改动过，其中的成绩已丢失。这一局仍然可以玩。",
    newer: "链接里的成绩要新版 Sameseed 才能显示。这一局仍然可以玩。",
  },

  standings: "成绩榜",
  you: "你",
  friend: "一位朋友",
  youLead: "你排第一！",
  leads: (name) => `${name}排第一`,
  tie: "并列第一",
  endings: { lost: "未获胜", drawn: "流局", gaveUp: "认输" },
  comma: "，",
  verdicts: { verified: "已验证", trusted: "未验证", refuted: "与步骤不符" },
  watch: (name) => `观看${name}的回放`,
  whatIsChecked: "怎么排名？验证了什么？",
  checked:
    "排名先看是否首次挑战，再依次看胜负、提示次数、成绩和用时。“已验证”表示链接里带有步骤，重放后的结果与成绩一致。昵称、用时、提示次数、是否首次挑战以及电脑的出牌无法验证。",

  embed: {
    help: "把这段代码贴进网页的 HTML，读者就能直接在你的页面上玩。",
    daily: "每天一道新题",
    copy: "复制代码",
  },

  welcome: "经典小游戏，每天都有新题。",
  promise: "人人同一局，和朋友比一比。免注册，无广告。",
  today: "今天",
  usual: (score) => `你平时：${score}`,
  nextDaily: (title) => `下一个：${title}`,
  allDone: "今天的都玩完了。",
  shareMyDay: "分享今日战绩",
  tomorrowIn: (hours, minutes) => `${hours ? `${hours} 小时 ` : ""}${minutes} 分钟后出新题。`,
  outcome: { won: "你赢了！", lost: "这次没赢", drawn: "流局" },
  newBest: "个人最佳",
  shareResult: "分享成绩",

  frameForgets: "这个浏览器不会保留在其他网站里玩的游戏。",
  ownTab: "在新标签页里保留这一局",

  twoSeedsTitle: "对方发来的是哪一局？",
  twoSeeds: "这个链接可能被聊天软件改动过，多半是第一个。",
  openSeed: (seed) => `种子“${seed}”`,
  unknownTitle: "链接里有无法识别的选项",
  unknown: (parts) => `当前版本的 Sameseed 不认识 ${parts}。忽略它的话，打开的可能不是对方发给你的那一局。`,
  openWithout: "忽略并打开",

  replayOffer: (moves) => `这个链接里有一局 ${moves} 步的游戏。`,
  solutionOffer: "这个链接会演示解法。",
  replaySpoils: "观看可能会透露答案，看过之后再玩不计入战绩。",
  watchReplay: "观看回放",
  moveOf: (move, all) => `第 ${move} 步，共 ${all} 步`,
  previousMove: "上一步",
  nextMove: "下一步",
  autoplay: "播放",
};
