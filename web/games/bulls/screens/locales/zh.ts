import type { en } from "./en.ts";

export const zh: typeof en = {
  solver: "求解器",
  solverTitle: "几A几B 求解器",
  solverHelp: "在别处玩？输入每次的猜测和结果，看看下一步该猜什么。",
  scoreLabel: "结果",
  scoreOf: (guess) => `${guess} 的结果`,
  chooseScore: "请选择这次猜测得到的结果。",
  thinking: "正在计算…",
  add: "添加",
  remove: (guess) => `删除 ${guess}`,
  tryNext: "下一步猜",
  found: "答案",
  cannotBeRight: "这条有误",
  mayBeWrong: "可能是这条记错了",
  shouldBe: (score) => `应该是 ${score}`,
  playHere: "在这里玩",

  setNumber: "给朋友出题",
  setNumberHelp: "自己定一个答案，得到一个普通的链接，从链接里看不出答案。",
  yourSecret: "你定的数字",
  typeSecret: (length) => `请输入 ${length} 位数字。`,
  makeLink: "生成链接",
  linkReady: "链接好了。打开它的人要猜的就是这个数。",

  rules: {
    goal: "猜出秘密数字。除非选了可重复，否则每位数字都不同；第一位可以是 0。",
    scores: "每猜一次都会得到“几A几B”：A 是数字和位置都对的个数，B 是数字对但位置不对的个数。",
    example: "1 是 A，3 是 B。结果不会告诉你分别是哪个数字。",
    keys: "键盘：数字键、退格键和回车键；N 切换笔记，H 提示。",
  },
};
