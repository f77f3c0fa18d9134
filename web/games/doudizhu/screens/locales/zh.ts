import type { en } from "./en.ts";

export const zh: typeof en = {
  rules: [
    "轮流叫 1、2、3 分，叫得最高的当地主，拿三张底牌并先出。两个农民是一伙，任何一个先出完就一起赢。",
    "轮到你时，用牌型和张数相同、点数更大的牌管上，或者不出。两家都不出，就重新出牌。炸弹能管其他牌型，王炸最大。",
    "点数从小到大是 3 到 K、A、2、小王（月亮）、大王（太阳）。顺子、连对和飞机最大到 A。",
  ],
  scoring:
    "倍数从叫分算起，每出一个炸弹或王炸翻一倍；农民一张没出（春天）或地主只出了一手（反春）再翻一倍。地主输赢两份，农民各一份。",
  keys: "点牌或滑动选牌。键盘：方向键和空格选牌，也可以直接输入点数（0 是 10，B 是小王，R 是大王）。回车出牌，P 不出，1 到 3 叫分，1 也是叫地主、抢地主和加倍，N 提示，H 支招，Esc 取消选择。",
  houseRules:
    "抢地主玩法：每家说一次，有人叫了地主，后面的人可以抢；被抢后，叫的人还能再抢一次。每抢一次翻一倍。地主拿到底牌后各家可以加倍，加倍的人和对手之间的输赢翻一倍。",
  kinds: {
    points: { name: "叫分", about: "叫 1、2、3 分" },
    rob: { name: "抢地主", about: "叫、抢，可加倍" },
  },
  deal: "发牌",
  dealtWith: (bombs) => (bombs ? `保证至少 ${bombs} 个炸弹` : "公平洗牌，完全随机"),
  advice: "出牌参谋：别处的牌也能问",

  doubledBy: (player) => `${player}加倍`,
  anotherSeat: "换个座位打这副牌",
  openDeal: "看三家的牌",
  match: (deals) => `比赛：连打 ${deals} 局`,
  resumeMatch: "继续上次的比赛",
  autoPass: "要不起时自动不出",
  quickBots: "快速出牌",
  scoreSheet: "结算",
  played: "已出",
  shadedArePlayed: "灰色的是已经出掉的牌。",
  review: "复盘",
  newDeal: "重新发牌",
  playAsLandlord: "当地主打这副牌",
  playSeat: (seat) => `坐 ${seat + 1} 号位打`,

  dealersView: "明牌",
  copyOpenHands: "复制明牌链接（三家手牌全公开）",
  playDeal: "打这副牌",
  bombsHeld: (ranks) => (ranks.length === 0 ? "没有炸弹" : `炸弹点数：${ranks.join("、")}`),
  rocket: "王炸",
  bombsInAll: (bombs) => `这副牌有 ${bombs} 个炸弹。`,
};
