import type { en } from "./en.ts";

const templates: typeof en.templates = {
  not_digits: ({ text }) => `只能猜数字，“${text}”不行。`,
  wrong_length: ({ length, given }) => `要猜 ${length} 位数字，现在是 ${given} 位。`,
  repeated_digit: ({ digit }) => `${digit} 重复了。这一局每位数字都不同。`,
  unknown_digit: ({ digit, max }) => `这一局没有 ${digit}，请用 0 到 ${max}。`,

  already_found: ({ guess }) => `已经猜中了：答案是 ${guess}。`,
  only_candidate: ({ guess }) => `只有 ${guess} 符合所有结果。`,
  two_candidates: ({ guess, other }) => `答案是 ${guess} 或 ${other}。先试一个，不中就是另一个。`,
  optimal_guess: ({ guess, remaining, worstCase }) =>
    `还有 ${remaining} 种可能。猜 ${guess} 平均最快，之后最多剩 ${worstCase} 种。`,
  candidate_guess: ({ guess, remaining, worstCase }) =>
    `还有 ${remaining} 种可能。${guess} 是其中之一，即使不中也最多剩 ${worstCase} 种。`,
  probing_guess: ({ guess, remaining, worstCase }) =>
    `还有 ${remaining} 种可能。${guess} 不会是答案，但很能区分它们，之后最多剩 ${worstCase} 种。`,
  contradiction({ suspects, remaining, next, secret }) {
    if (suspects.length === 0) return "没有符合的答案，至少有两条结果记错了。请全部核对一遍。";
    const turns = `第 ${suspects.map((index) => index + 1).join("、")} 条${suspects.length > 1 ? "之一" : ""}`;
    const onward = secret ? `答案是 ${secret}` : `还有 ${remaining} 种可能，猜 ${next} 可以区分它们`;
    return `没有符合的答案。如果只记错了一条，那就是${turns}，${onward}。`;
  },
  impossible_score: ({ guess, score }) => `无论答案是什么，${guess} 都不可能得 ${score}。`,
  history_too_long: ({ count, max }) => `最多记录 ${max} 次猜测，现在有 ${count} 次。`,
};

export const zh: typeof en = {
  summary: "猜出秘密数字：A 是数字和位置都对，B 是数字对但位置不对。",
  captions: {
    title: (outcome) => `几A几B。${outcome}。`,
    sentence: (outcome) => `${outcome}。`,
    guessesLeft: (count) => `还可以猜 ${count} 次`,
    found: (count) => `${count} 次猜中`,
    outOfGuesses: "次数已用完",
  },
  templates,
};
