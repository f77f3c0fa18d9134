import type { en, preview as english } from "./en.ts";

const templates: typeof en.templates = {
  not_found: ({ path, games }) => `没有 ${path} 这个路径。游戏有 ${games.join("、")}，全部路径见 /v1/openapi.json。`,
  method_not_allowed: ({ method, allowed }) => `这个路径要用 ${allowed}，不能用 ${method}。`,
  not_json: () => "请求体不是 JSON。请发送一个对象，字段名和字符串都要加双引号。",
  body_cut_short: () => "请求体没有传完，请重新发送。",
  body_too_large: ({ max }) => `请求体最多 ${max} 字节，请减少内容。`,
  not_utf8: ({ parameter }) => `${parameter} 不是百分号编码的 UTF-8，可能被截断了。百分号本身请写成 %25。`,
  rate_limited: () => "来自你这个地址的请求太多了，请过一分钟再试。",
  internal_error: () => "Sameseed 出了故障。这不是请求的问题，请向我们报告。",
};

export const preview: typeof english = {
  summary: "经典益智游戏，每天都有新题，每道题都有自己的链接。不用注册，没有广告。",
  daily: "每日一题",
  replay: "回放",
};

export const zh: typeof en = { templates };
