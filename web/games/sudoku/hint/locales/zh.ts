import { parts, zh as steps } from "../../../../../worker/games/sudoku/messages/steps-zh.ts";
import { groupByDigits, type Mark } from "../../../../../worker/games/sudoku/rules/steps.ts";
import type { en } from "./en.ts";
import { techniques, words } from "./techniques-zh.ts";

const HOUSE_KINDS: Readonly<Record<string, string>> = { r: "行", c: "列", b: "宫", j: "宫" };

const and = (items: readonly (string | number)[]): string => items.join("、");
const named = (house: string): string =>
  house[0] === "d" ? `${house === "d1" ? "主" : "副"}对角线` : `第 ${house[1]} ${HOUSE_KINDS[house[0]]}`;

const find = (pattern: string): string => `找找${pattern}。`;
const rectangle = find("唯一矩形或唯一环");
const bug = "几乎每个空格都只剩两个候选数，例外的格子呢？";
const addUp = "把那里的笼加起来，看看差多少？";
const suppose = "那里有一个候选数会导致矛盾。";

const listed = (marks: Mark[]): string =>
  marks.length > 4
    ? "灰色的候选数"
    : ` ${groupByDigits(marks)
        .map(({ digits, cells }) => `${and(cells)} 的 ${and(digits)}`)
        .join("；")}`;

const adult: typeof en.adult = {
  lookAt: (houses) => `看看${and(houses.map(named))}。`,
  lookAtCage: (sum) => `看看标出的笼，它的和是 ${sum}。`,
  clues: {
    last_cell: "那里只缺一个数字。",
    hidden_single: "有个数字在那里只剩一个位置。",
    naked_single: "那里有一格只剩一个数字可填。",
    pointing: "有个数字在那里的位置都在同一行或同一列。",
    claiming: "有个数字在那里的位置都在同一宫或同一条线上。",
    naked_pair: find("显性数对"),
    naked_triple: find("显性三数组"),
    naked_quad: find("显性四数组"),
    hidden_pair: find("隐性数对"),
    hidden_triple: find("隐性三数组"),
    hidden_quad: find("隐性四数组"),
    x_wing: find(" X 翼"),
    swordfish: find("剑鱼"),
    jellyfish: find("水母"),
    skyscraper: find("摩天楼"),
    kite: find("双线风筝"),
    turbot_fish: find("多宝鱼"),
    empty_rectangle: find("空矩形"),
    xy_wing: find(" XY 翼的中心格"),
    xyz_wing: find(" XYZ 翼的中心格"),
    large_wing: find("至少四格的翼"),
    unique_loop_1: rectangle,
    unique_loop_2: rectangle,
    unique_loop_3: rectangle,
    unique_loop_4: rectangle,
    bug_1: bug,
    bug_2: bug,
    bug_3: bug,
    bug_4: bug,
    x_chain: find("同一个数字连成的链"),
    xy_chain: find("双值格连成的链"),
    alternating_chain: find("一条链的起点"),
    contradiction_in_cell: suppose,
    contradiction_in_house: suppose,
    last_in_cage: "它只剩一个空格。",
    cage_combinations: "哪些数字能凑出这个和？",
    cage_candidates: "用各格的候选数凑一凑。",
    innie: addUp,
    outie: addUp,
    innies: addUp,
    outies: addUp,
    mistake: "那里有一个数字填错了。",
    lost_digit: "那里的笔记漏掉了一个还有可能的数字。",
    too_deep: "下一步太深，讲不清楚，不过可以告诉你那里的一个数。",
  },
  mindRemovals: "灰色的候选数之前已经删去。",
  removedEarlier: (marks, names) => `之前的提示${names.length > 0 ? `（${and(names)}）` : ""}删去了${listed(marks)}。`,
  removedByHand: (marks) => `你的笔记排除了${listed(marks)}。`,
  lostDigit: ({ cell, digit }) => `你的笔记排除了 ${cell} 的 ${digit}，这是错的：没有理由删去它。先把它补回来。`,
};

const lineUp = "有个数能填的位置连成了一片。";
const takeTurns = "有几个格子正好要分掉几个数。";

const child: typeof en.child = {
  lookAt: (houses) =>
    `看看${and(houses.map((house) => (/[rc]/.test(house) ? named(house) : house[0] === "d" ? "标出的斜线" : "标出的宫")))}。`,
  lookAtCage: (sum) => `看看标出的虚线框，里面的数加起来是 ${sum}。`,
  clues: {
    last_cell: "少了哪个数？",
    hidden_single: "有个数只有一个格子能填。",
    naked_single: "有个格子只能填一个数。",
    pointing: lineUp,
    claiming: lineUp,
    naked_pair: takeTurns,
    naked_triple: takeTurns,
    hidden_pair: takeTurns,
    hidden_triple: takeTurns,
    last_in_cage: "空着的格子还差多少？",
    cage_combinations: "哪些数能凑出来？",
    cage_candidates: "把每格还能填的数试一试。",
    innie: "把那里的虚线框加起来，看看差多少？",
    innies: "把那里的虚线框加起来，看看差多少？",
    outie: "把那里的虚线框加起来，看看多多少？",
    outies: "把那里的虚线框加起来，看看多多少？",
    mistake: "那里有个数填错了。",
    lost_digit: "那里有个数划掉得太早了。",
  },
  mindRemovals: "灰色的数已经划掉了。",
  removedEarlier: () => "别忘了：灰色的数在之前的提示里划掉了。",
  removedByHand: () => "别忘了：灰色的数你已经排除了。",
  lostDigit: ({ digit }) => `红色的格子还可能是 ${digit}，把它补回笔记里吧。`,
};

export const zh: typeof en = {
  adult,
  child,
  putBack: "补回",
  aboutShapes: (text) => text.replace(/数字|(?<=[个的])数(?![对组])/g, "图形"),
  places: /r\dc\d|第 [\d、]+ |这 \d 格/,
  show: "看讲解",
  previous: "上一步",
  goOn: "继续",
  next: "下一步",
  stepOf: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
  place: (digit) => `填入 ${digit}`,

  techniques,
  words,
  toLesson: "看例题，做练习",

  needed: (names, more) => `这道题用到：${and(names)}${more > 0 ? `等 ${names.length + more} 种技巧` : ""}。`,
  beyondHints: "还有一步太深，提示讲不清楚。",
  hardest: "最难的一步",

  school: {
    introduction: "没有数字可填的时候，用这十二种技巧删去候选数。由易到难，每课做对三道练习就算学完。",
    lessonOf: (lesson, lessons) => `第 ${lesson} 课，共 ${lessons} 课`,
    solved: (solved, all) => `${all} 道练习已做对 ${solved} 道`,
    practise: "开始练习",
    practice: "练习",
    wholePuzzle: "做一整题",
    allLessons: "全部课程",
    nextLesson: "下一课",
    backToLesson: "回看讲解",
    another: "再来一道",
    task: (name) => `${name}：它能删去哪个候选数？先选格子，再选数字。`,
    keys: "要删去的数字",
    remove: (digit) => `删去 ${digit}`,
    notNoted: (digit, cell) => `${cell} 没有候选数 ${digit}。请先选好格子。`,
    objections: {
      inPattern: ({ cell, digit }) => `不对：${cell} 的 ${digit} 是这个结构的一部分，不能删。`,
      otherDigit: ({ digit }) => `不对：这里的结构删的是别的数字，不是 ${digit}。`,
      outsidePair: ({ cell }) => `不对：隐性数对只删它自己那两格的候选数，${cell} 不在其中。`,
      uncovered: ({ cell }) => `不对：要删的是这个数字，但 ${cell} 不在要删去它的那几行或那几列里。`,
      seesNotAll: ({ cell }) => `不对：要删的是这个数字，但 ${cell} 不能同时看到结构里的每一格。`,
      seesNotEnds: ({ cell }) => `不对：要删的是这个数字，但 ${cell} 不能同时看到结构的两端。`,
      seesNotWings: ({ cell }) => `不对：要删的是这个数字，但 ${cell} 不能同时看到两翼。`,
    },
    right: "答对了！",
    finished: "答对了，这一课学完了！",
  },

  templates: steps,
  parts,
};
