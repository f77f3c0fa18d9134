import type { phrases } from "../../../worker/kit/sentences.ts";
import type { InPlay } from "../locales/zh.ts";
import type { en } from "./later-en.ts";

const sentences: Omit<typeof phrases, InPlay> = {
  not_in_range: ({ parameter, value, min, max }) => `${parameter} 应为 ${min} 到 ${max} 的整数，不能是“${value}”。`,
  not_a_choice: ({ parameter, value, choices }) => `${parameter} 只能是 ${choices.join("、")}，不能是“${value}”。`,
  wrong_type: ({ parameter, type }) => `${parameter} 的类型应为 ${type}。`,
  given_twice: ({ parameter }) => `${parameter} 出现了不止一次，请只留一个。`,
  cannot_go_together: ({ parameter, other }) => `${parameter} 和 ${other} 不能同时使用，请去掉一个。`,
  unknown_parameter: ({ parameter }) => `这里没有“${parameter}”这个参数。`,
  seed_missing: () => "链接里缺少种子。",
  seed_length: ({ length, max }) => `种子应有 1 到 ${max} 个字符，这个有 ${length} 个。`,
  seed_character: ({ character }) => `种子里不能有 ${character} 这个字符。`,
  not_a_date: ({ value }) => `“${value}”不是有效的日期，请写成 YYYY-MM-DD。`,
  wrong_shape: ({ field }) => `${field} 的格式不对。`,
  move_too_long: ({ max }) => `每一步最多 ${max} 个字符。`,
};

export const zh: typeof en = {
  motto: "同一颗种子，同一局游戏，人人如此，永远不变。",
  archive: "往期",

  progress: { fresh: "开始", playing: "继续", won: "已获胜", lost: "未获胜", drawn: "流局" },
  unfinished: "接着上次玩",
  streaks: { title: "连续天数", game: "游戏", current: "当前", longest: "最长", finished: "已完成" },
  streakRule: "当天开始并且玩完的每日谜题，才计入连续天数。",
  bests: "个人最佳",
  noBests: "不用提示赢下一局，最佳成绩就会出现在这里。所有记录只保存在你的浏览器里。",
  earlier: "上个月",
  later: "下个月",

  start: "开始",
  custom: "更多选项",
  automatic: "自动",
  restartWarning: "这会清除本题的步骤、笔记和用时。",
  keepPlaying: "保留这一局",
  seed: "种子",
  seedPlaceholder: "留空则随机",
  seedHelp: "任何词句都可以。输入相同种子的人，玩到的是同一局。",

  sharePuzzle: "这道题",
  sharePuzzleHelp: "打开链接的人，玩到的是完全相同的一局。",
  yourResult: "你的成绩",
  yourMoves: "你的回放",
  replayTooLong: "这一局步数太多，链接放不下。",
  qrCode: "链接的二维码",
  copy: "复制",
  copied: "已复制",
  copyByHand: "文字已选中，请从菜单复制。",

  replayOffer: (moves) => `这个链接里有一局 ${moves} 步的游戏，已通过服务器验证。`,
  replaySpoils: "观看回放可能会透露答案。",
  playYourself: "自己来玩",
  watchReplay: "观看回放",
  moveOf: (move, all) => `第 ${move} 步，共 ${all} 步`,
  previousMove: "上一步",
  nextMove: "下一步",
  autoplay: "播放",
  pause: "暂停",

  streak: (days) => `连续 ${days} 天`,
  outcome: { won: "你赢了！", lost: "这次没赢", drawn: "流局" },
  hints: (used) => (used ? `提示 ${used} 次` : "未用提示"),
  playedAgain: "再次挑战",
  otherDailies: "今天的其他谜题",
  newBest: "个人最佳",
  shareResult: "分享成绩",

  sentences,
};
