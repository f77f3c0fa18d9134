import type { en } from "./en.ts";

export const zh: typeof en = {
  welcome: "经典小游戏，每天都有新题。",
  promise: "人人同一局，和朋友比一比。免注册，无广告。",
  today: "今天",
  usual: (score) => `你平时：${score}`,
  nextDaily: (title) => `下一个：${title}`,
  allDone: "今天的都玩完了。",
  shareMyDay: "分享今日战绩",
  tomorrowIn: (hours, minutes) => `${hours ? `${hours} 小时 ` : ""}${minutes} 分钟后出新题。`,
};
