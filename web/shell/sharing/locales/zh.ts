import type { en } from "./en.ts";

export const zh: typeof en = {
  unknownTitle: "链接里有无法识别的选项",
  unknown: (parts) => `当前版本的 Sameseed 不认识 ${parts}。忽略它的话，打开的可能不是对方发给你的那一局。`,
  openWithout: "忽略并打开",
};
