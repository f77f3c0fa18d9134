import type { en } from "./en.ts";

export const zh: typeof en = {
  remove: "删除",
  removeWarning: (game) => `将删除“${game}”的进度。以后再玩这一局，不算首次挑战。`,
  showMore: (games) => `显示更多（还有 ${games} 局）`,

  progress: "我的战绩",
  options: "选项",
  usualOptions: "经典",
  played: "已玩",
  won: "获胜",
  median: "中位数",
  spread: "各档成绩的局数，高亮的是最近一局所在的一档。",
  range: (from, to) => `${from} 至 ${to}`,
  recent: "最近几局",
  firstTriesOnly: "这里只统计首次挑战。",

  keeping: "保管战绩",
  keepingHelp: "战绩只保存在这个浏览器里，清除浏览器数据后就没有了。",
  beforeInstalling:
    "一周不来，Safari 可能会清除战绩；点“共享”再选“添加到主屏幕”可以避免。主屏幕上的页面一开始是空的，请先在这里复制迁移码，再到那边导入。",
  afterInstalling: "主屏幕上的页面看不到 Safari 里的战绩。请在 Safari 里复制迁移码，再到这里导入。",
  moveOut: "迁移到其他设备",
  moveOutHelp: "把文件或迁移码发到另一台设备，在那里打开“往期与战绩”，选“导入战绩”。",
  saveFile: "保存文件",
  copyCode: "复制迁移码",
  codeHelp: "迁移码包含全部成绩和没玩完的对局；文件还包含已完成对局的步骤。",
  holds: (finished, begun) => `已完成 ${finished} 局${begun > 0 ? `，未完成 ${begun} 局` : ""}`,

  moveIn: "导入战绩",
  chooseFile: "选择文件",
  pasteCode: "或粘贴迁移码",
  madeOn: (date) => `${date}的备份`,
  changes: {
    results: (count) => `将新增 ${count} 份成绩。`,
    corrected: (count) => `将按那边更早的记录更正这里的 ${count} 份成绩。`,
    unfinished: (count) => `将带来 ${count} 局没玩完的游戏。`,
    ended: (count) => `这里有 ${count} 局没玩完的游戏已在那边结束。`,
    bests: (count) => `${count} 项个人最佳会有变化。`,
  },
  streakChanges: (from, to) => `连续天数将从 ${from} 天变为 ${to} 天。`,
  noChanges: "不会改变任何对局或战绩。",
  merge: "合并",
  stages: {
    merging: "正在合并…",
    merged: "完成，战绩已导入。",
    full: "浏览器存不下全部内容。请保留备份，清理空间后再试。",
  },
  faults: {
    foreign: "这不是 Sameseed 的备份。备份以“sameseed-backup”开头。",
    damaged: "备份不完整或被改动过，没有导入任何内容。请重新完整复制，或改用文件。",
    newer: "备份来自更新版本的 Sameseed，没有导入任何内容。请刷新本页后重试。",
    tooLarge: "内容超过 20 MB，不可能是备份。",
  },

  archive: "往期",
  streaks: { title: "连续天数", game: "游戏", current: "当前", longest: "最长", finished: "已完成" },
  streakRule: "当天开始、没看答案并且玩完的每日谜题，才计入连续天数。",
  bests: "个人最佳",
  noBests: "不用提示赢下一局，最佳成绩就会出现在这里。所有记录只保存在你的浏览器里。",
  earlier: "上个月",
  later: "下个月",
};
