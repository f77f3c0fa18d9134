import type { en } from "./en.ts";

const templates: typeof en.templates = {
  not_in_range: ({ parameter, value, min, max }) => `${parameter} 应为 ${min} 到 ${max} 的整数，不能是“${value}”。`,
  not_a_choice: ({ parameter, value, choices }) => `${parameter} 只能是 ${choices.join("、")}，不能是“${value}”。`,
  wrong_type: ({ parameter, type }) => `${parameter} 的类型应为 ${type}。`,
  given_twice: ({ parameter }) => `${parameter} 出现了不止一次，请只留一个。`,
  cannot_go_together: ({ parameter, other }) => `${parameter} 和 ${other} 不能同时使用，请去掉一个。`,
  unknown_parameter({ parameter, nearest, choices }) {
    const advice = choices ? `可用的参数有 ${choices.join("、")}。` : `最接近的是“${nearest}”。`;
    return `这里没有“${parameter}”这个参数。${nearest ? advice : "请去掉它。"}`;
  },
  seed_missing: () => "缺少种子。请给出一个，比如 seed=banana。",
  seed_length: ({ length, max }) => `种子应有 1 到 ${max} 个字符，这个有 ${length} 个。`,
  seed_character: ({ character }) => `种子里不能有 ${character} 这个字符。`,
  not_a_date: ({ value }) => `“${value}”不是有效的日期，请写成 YYYY-MM-DD。`,
  not_a_series: ({ value }) => `series 必须是 1 到 32 个小写字母、数字或短横线，不能是“${value}”。`,
  wrong_shape: ({ field, expected, unknown }) => {
    const place = field === "the body" ? "请求体" : `${field} `;
    if (unknown !== undefined) return `${place}里没有“${unknown}”这个字段。`;
    return `${place}的格式不对${expected ? `，应为 ${expected}` : ""}。`;
  },
  move_too_long: ({ max }) => `每一步最多 ${max} 个字符。`,
  too_many_moves: ({ count, max }) => `一局最多 ${max} 步，这一局有 ${count} 步。`,
  game_over: () => "这一局已经结束，不能再走了。",
};

export const zh: typeof en = { templates };
