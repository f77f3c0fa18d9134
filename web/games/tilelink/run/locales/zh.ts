import type { en } from "./en.ts";

export const zh: typeof en = {
  title: "经典闯关",
  timedTitle: "限时闯关",
  level: (level, levels) => `第 ${level}/${levels} 关`,
  points: (points) => `${points} 分`,
  combo: (length) => `连击 ×${length}`,
  secondsLeft: (seconds) => `还剩 ${seconds} 秒`,

  cleared: (level) => `第 ${level} 关通过`,
  won: "全部通关！",
  lost: "闯关结束",
  forPairs: "消除",
  forCombos: "连击",
  forLevel: "过关",
  upNext: (gravity, lives) => `接下来：${gravity} · 可洗牌 ${lives} 次`,
  outOfTime: "时间到了。",
  next: "下一关",
  summary: (cleared, levels, points) => `通过 ${cleared}/${levels} 关，${points} 分`,

  templates: {
    needs_shuffle: () => "不洗牌已经无法全部消完了。",
    cannot_be_cleared: () => "已经无法全部消完。标出的这一对仍然可以得分。",
  },

  rules:
    "共十一关，每关方块的滑动方式都不同。洗牌次数就是生命：开始有 2 次，没用完的带到下一关，每过一关再加 1 次，最多 5 次。不能撤销。无牌可连又不能洗牌时，闯关结束；限时闯关中，时间条走完也会结束。",
  scoring:
    "每消一对得 10 分，过第几关就得几百分。3 秒内再消一对算连击，依次多得 5 分、10 分，最多 25 分。用提示或洗牌会中断连击。",
};
