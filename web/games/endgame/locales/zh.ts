import { zh as messages } from "../../../../worker/games/endgame/messages/zh.ts";
import type { en } from "./en.ts";

export const zh: typeof en = {
  options: {
    level: { label: "难度", values: { easy: "简单", medium: "中等", hard: "困难" } },
    hands: null,
    previous: null,
  },
  sides: { player: "你", defender: "对手" },
  sizes: (mine, theirs) => `${mine} 张对 ${theirs} 张`,

  goal: "你先出。想想怎样才能先出完。",
  yourTurn: (type) => `压过对手的${type}，或者不出。`,
  answered: (play) => (play ? `对手出 ${play}。` : "对手不出。"),
  goBack: "退回还能赢的地方",
  back: "退回去",
  wentBack: (play) => `从这里还能赢，但不能${play ? `出 ${play}` : "不出"}。`,

  typeIn: "自己摆残局",
  fields: { player: "你的牌", defender: "对手的牌", previous: "对手刚出" },
  noPrevious: "不填则你先出",
  inField: (field, text) => `${field}：${text}`,
  isEmpty: "至少要有一张牌。",
  typeInHelp: "只写点数，顺序不限；小王可写 B 或 X，大王可写 R 或 D。",
  playIt: "开始",
  solveIt: "看解法",
  solving: "正在求解…",
  solvingHelp: "这个残局比较大，正在你的浏览器里计算。双方牌都很多时，可能要几分钟。",
  stop: "停止",
  notSolved: "还没算完",
  stopped: "还没算出结果，你就停止了求解。",
  searchFailed: "求解没能运行。请检查网络，再刷新页面。",

  rules: [
    "双方明牌，你先出，先出完的一方获胜。",
    "跟牌要牌型、张数相同而且更大，或者用炸弹；也可以不出，让对方重新出牌。从小到大：3 到 10、J、Q、K、A、2、小王、大王。",
    "对手不会失误，能赢就一定会赢。由种子生成的残局，第一手只有一种出法能赢，而且多半不是最顺手的那一种。可以随时悔牌。",
  ],
  keys: "键盘：输入点数选牌（0 表示 10），回车出牌，P 不出，H 提示，Ctrl+Z 撤销。",
  templates: {
    ...messages.templates,
    dead_end: ({ moveIndex }) => `已经赢不了了，错在你的第 ${moveIndex + 1} 手。`,
  },
};
