import type { en } from "./en.ts";

export const zh: typeof en = {
  help: "把这段代码贴进网页的 HTML，读者就能直接在你的页面上玩。",
  daily: "每天一道新题",
  copy: "复制代码",
};
