import type { en } from "./en.ts";

export const zh: typeof en = {
  restart: "从头开始",
  restartWarning: "将回到最开始，分数清零。只有第一次的成绩会计入记录。",
};
