import type { en } from "./en.ts";

const VARIANT_NAMES = { diagonal: "对角线", jigsaw: "锯齿", killer: "杀手" };

const templates: typeof en.templates = {
  not_a_move: ({ move }) => `“${move}”不是有效的一步。r1c2=5 表示在第 1 行第 2 列填 5，r1c2=0 表示清空这一格。`,
  move_length: ({ length, cells }) => `整个盘面应有 ${cells} 格，现在有 ${length} 格。`,
  off_board: ({ cell, size }) => `没有 ${cell} 这一格。行和列都是从 1 到 ${size}。`,
  unknown_digit: ({ digit, max }) => `这道题没有 ${digit}，请用 1 到 ${max}。`,
  given_cell: ({ cell, digit }) => `${cell} 的 ${digit} 是题目给出的，不能修改。`,

  givens_length: ({ length, cells }) =>
    `givens 应为 ${cells} 个字符，空格用 0 或 . 表示，现在有 ${length} 个。${[16, 36, 81].includes(length) ? `这样的盘面请把 size 设为 ${Math.sqrt(length)}。` : ""}`,
  givens_variant: ({ variant }) =>
    `givens 无法表示${variant === "killer" ? "杀手数独的笼" : "锯齿数独的宫"}，所以 variant 只能是 diagonal。`,
  variant_size: ({ variant }) => `variant 为 ${variant} 时，size 只能是 6 或 9。`,
  classic_level: () => "只有标准数独才有 diabolical。设了 size 或 variant 时，请选 easy、medium 或 hard。",
  givens_character: ({ character }) => `givens 只能是数字，空格用 0 或 . 表示，不能有“${character}”。`,
  no_solution: ({ conflicts, diagonals }) =>
    conflicts.length > 0
      ? `这道题无解：同一行、列${diagonals ? "、宫或对角线" : "或宫"}里有重复的数字。请检查 ${conflicts.join("、")}。`
      : "这道题无解。请检查是否有数字抄错了。",
  many_solutions: ({ cell }) => `这道题不止一个解，比如 ${cell} 就无法确定。请检查是否漏了数字。`,
  too_hard: () => "计算这道题有几个解耗时太长。请检查是否漏了数字。",

  no_grid: () => "没有找到盘面。请写成九行、每行九格，或把 81 格写在一行，空格用 0 或 . 表示。",
  several_grids: ({ line }) => `第 ${line} 行出现了第二个盘面，请只留一个。`,
  too_many_lines: ({ max }) => `文字超过了 ${max} 行，请只保留盘面。`,
  stray_character: ({ line, character }) => `第 ${line} 行的“${character}”既不是数字也不是空格。空格请用 0 或 . 表示。`,
  not_a_cell: ({ line, value }) => `第 ${line} 行的“${value}”不是一格。每格应为 1 到 9 的数字或空格。`,
  cell_count: ({ line, count }) => `第 ${line} 行有 ${count} 格。每行应有 9 格，整题写在一行则应有 81 格。`,
  row_count: ({ line, count }) => `从第 ${line} 行开始的盘面有 ${count} 行，应为 9 行。`,
  empty_row: ({ line }) => `第 ${line} 行是空行，无法判断它是否属于盘面。请删掉它，或把所有空格都写成 0。`,
  extra_row: ({ line }) => `第 ${line} 行是多余的。盘面只有 9 行。`,
  pencil_marks: ({ line }) => `第 ${line} 行是候选数，看不出哪些是已知数。请只保留已知数。`,
  marked_digits: ({ line }) => `第 ${line} 行有些数字带标记，有些不带。请只保留已知数，并让每一行的写法一致。`,
  spaces_as_blanks: ({ line }) => `第 ${line} 行似乎用空白表示空格，无法数清。请把每个空格写成 0 或 . 。`,
  other_size: ({ line, count, sizes }) =>
    `第 ${line} 行有 ${count} 格，像是 ${sizes.map((size) => `${size}×${size}`).join(" 或 ")} 的盘面。只能读取 9×9 的盘面。`,
  other_symbols: ({ line }) => `从第 ${line} 行起像是字母盘面或其他大小的盘面。只能读取 9×9 的数字盘面。`,
  other_variant: ({ line }) => `从第 ${line} 行起是锯齿数独或杀手数独。只能读取标准宫的盘面。`,
  other_rule: ({ line }) => `第 ${line} 行标明这是对角线数独。请用 solve 读取，并把 variant 设为 diagonal。`,
  packed_grid: ({ line, value }) => `第 ${line} 行的“${value}”可能是其他程序编码的题目。请写成 81 格，或删掉它。`,
  bad_json: ({ line }) => `从第 ${line} 行开始的 JSON 有错或不完整。`,
  json_grid: ({ line, path }) => `从第 ${line} 行开始的 JSON 里，${path} 应为 81 格或九行九列，每格是数字或空格。`,
  json_too_long: ({ line, max }) => `从第 ${line} 行开始的 JSON 超过了 ${max} 个字符，请改成每行一条。`,
  json_too_deep: ({ line, max }) => `从第 ${line} 行开始的 JSON 嵌套超过了 ${max} 层。`,
};

export const zh: typeof en = {
  summary: "填满盘面，让每个数字在每一行、每一列、每一宫都恰好出现一次。",
  captions: {
    title: (filled, cells, variant) => `${variant ? VARIANT_NAMES[variant] : ""}数独，${cells} 格中已填 ${filled} 格`,
    rules: {
      diagonal: "两条对角线上的数字也不能重复。",
      jigsaw: "每个围起来的宫里，数字不能重复。",
      killer: "每个笼里的数字不能重复，总和写在笼的上沿。# = : ~ 是宫的边界。",
    },
    conflicts: (cells) => `冲突：${cells.join(" ")}`,
  },
  templates,
};
