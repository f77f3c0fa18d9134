import type { en } from "./en.ts";

export const zh: typeof en = {
  remove: "删除",
  removeWarning: (game) => `将删除“${game}”的进度。以后再玩这一局，不算首次挑战。`,
  showMore: (games) => `显示更多（还有 ${games} 局）`,
};
