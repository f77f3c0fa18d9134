import type { en } from "./en.ts";

export const zh: typeof en = {
  giveUp: "认输",
  giveUpWarning: "认输后本局算输，然后可以看答案。认输的每日谜题不计入连续天数。",
  embed: "嵌入到你的网站",
  sound: "声音和振动",
  showClock: "显示计时",
  theme: "外观",
  themes: { auto: "自动", light: "浅色", dark: "深色" },
  language: "语言 Language",
  start: "开始",
  custom: "更多选项",
  customWith: (kinds) => `${kinds}和更多选项`,
  automatic: "自动",
  restartWarning: "这会清除本题的步骤、笔记和用时。",
  restartRun: "从头开始",
  restartRunWarning: "将回到最开始，分数清零。只有第一次的成绩会计入记录。",
  keepPlaying: "保留这一局",
  seed: "种子",
  seedPlaceholder: "留空则随机",
  seedHelp: "任何词句都可以。输入相同种子的人，玩到的是同一局。",
};
