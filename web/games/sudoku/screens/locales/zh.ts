import type { en } from "./en.ts";

export const zh: typeof en = {
  classic: "标准",

  pasteLabel: "你的题目",
  pasteHelp: "九行、每行九格，或把 81 格写在一行。空格用 0 或 . 表示。",
  check: "检查",
  asRead: "识别出的盘面",
  oneSolution: (level, rating) => `这道题有唯一解。难度：${level}，评分 ${rating}。`,
  manySolutions: "这道题不止一个解：带底色的格子有不同的填法。是不是漏了数字？",
  nothingToSolve: "盘面已经填满，而且全对，没有可解的了。",
  play: "开始解题",

  printTitle: "打印数独",
  rising: "由易到难",
  howMany: (max) => `题数（最多 ${max} 题）`,
  badNumber: (max) => `请输入 1 到 ${max} 的整数。`,
  perSheet: "每页题数",
  more: "标题、题号等",
  title: "标题",
  first: "起始题号",
  parts: { solutions: "末尾附答案", pupil: "姓名栏", seeds: "种子", qr: "二维码", credit: "本站名称" },
  making: (done, all) => `正在出题：${done} / ${all}`,
  printPages: (pages) => `打印 ${pages} 页`,
  otherPuzzles: "换一批",
  solutions: "答案",
  pupil: "姓名",
  sheetRules: {
    boxes: (size) => `填入 1 到 ${size}，使每行、每列、每宫的数字都不重复。`,
    diagonal: (size) => `填入 1 到 ${size}，使每行、每列、每宫和两条对角线上的数字都不重复。`,
    jigsaw: (size) => `填入 1 到 ${size}，使每行、每列、每个粗线宫的数字都不重复。`,
    killer: (size) => `填入 1 到 ${size}，每行、每列、每宫都不重复。虚线框里的数字不重复，加起来等于角上的数。`,
  },

  rules: {
    goal: (size) => `填满盘面，使每一行、每一列、每一宫都恰好包含 1 到 ${size}。答案唯一，不需要猜。`,
    classic: {
      picture: "盘面的前三行，每行各有一个 7。",
      example: "前两行都已经有 7，所以右边这一宫的 7 只能在第三行，而那里只剩一个空格。",
    },
    small: {
      picture: "盘面的前两行。左边的宫带底色，每个数各有一个。",
      example:
        "粗线围起来的就是一宫。先找只剩一个空格的行、列或宫，想一想：少了哪个数？想用图形代替数字，可以在菜单里选“彩色图形”。",
    },
    diagonal: {
      picture: "标出两条对角线的盘面，其中一条填了示例数字。",
      example: "标出的两条对角线上，每个数字也都恰好出现一次。",
    },
    jigsaw: {
      picture: "宫的形状不规则的盘面，其中一宫填了示例数字。",
      example: "这里的宫不是方的：粗线围起来的每一块就是一宫。",
    },
    killer: {
      picture: "带虚线框的两行盘面。和为 3 的框里是 1 和 2，和为 11 的框里是 5 和 6。",
      example:
        "每个虚线框里的数字不能重复，加起来等于角上的数。两格的和是 3，就只能是 1 和 2。点“组合”或按 S，可以列出所选虚线框的全部数字组合。",
    },
    ruleOf45: (total) => `每行、每列、每宫的和都是 ${total}。减去完全在里面的虚线框，就知道剩下几格的和。`,
    help: "笔记用来记候选数；填入数字后，被它排除的候选数会自动隐去，擦掉数字就会恢复。长按可以记笔记，菜单里可以改成“先选数字”。提示会先告诉你看哪里，再讲解原因。",
    names: "点带虚线的词可以看解释。提示里的 r3c8 指第 3 行第 8 列。",
    keys: (size) =>
      `键盘：方向键移动，1 到 ${size} 填数，Backspace 擦除。Shift 加数字记笔记，N 开关笔记，F 全标候选。H 获取提示并逐步查看，Esc 关闭提示。Ctrl+Z 撤销。`,
  },
};
