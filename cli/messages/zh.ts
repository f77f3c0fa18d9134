import type { en } from "./en.ts";

export const zh: typeof en = {
  nameACommand: "请先写出命令。",
  noSuchCommand: (typed, advice) => `没有“${typed}”这个命令。${advice}见 sameseed --help。`,
  commandsAre: (names) => `可以用：${names.join("、")}。`,
  nearestCommand: (name) => `最接近的是“${name}”。`,
  noSuchFlag: (command, flag, advice) => `“sameseed ${command}”没有 ${flag} 这个选项。${advice}`,
  nearestFlag: (flag) => `最接近的是 --${flag}。`,
  needsValue: (flag) => `--${flag} 后面需要一个值。`,
  extraWord: (command, word, operand) =>
    `“sameseed ${command}”只接受${operand === "HANDS" ? "连写的两手牌" : operand === "FOLDER" ? "一个文件夹" : operand ? "一个文件" : "选项"}，“${word}”是多余的。`,

  cannotRead: (file, cause) => `无法读取“${file}”：${cause}。`,
  cannotWrite: (cause) => `无法写出结果：${cause}。`,
  lineTooLong: (line, max) => `第 ${line} 行太长，超过了 ${max} 个字符。`,
  progress: (puzzles) => `${puzzles.toLocaleString("zh")} 题`,
  seed: (seed) => `种子：${seed}`,

  typeAGrid: "请输入或粘贴盘面，按 Ctrl-D 结束。",
  gridForFile: "这里应该是文件名，而不是盘面。请用管道传入：echo 盘面 | sameseed sudoku …",
  noSolution: "这道题无解。",
  manySolutions: "这道题不止一个解，上面是其中之一。",

  clash: (cells, hasDiagonals) =>
    `同一行、列${hasDiagonals ? "、宫或对角线" : "或宫"}里有重复的数字，请检查 ${cells.join("、")}。`,
  cannotShow: (format, variant) => `--format ${format} 只有数字，无法表示 ${variant}。请用 text 或 json。`,
  inGrid: (count, text) => `第 ${count} 题：${text}`,
  notUnique: "这道题不止一个解，无法逐步推出。",
  alreadySolved: "这个盘面已经填完了。",

  introduce: (title, summary, example) =>
    `${title}\n${summary}\n每行输入一步${example ? `，比如 ${example}` : ""}。输入 ? 获得提示，输入 quit 退出。`,
  yourMove: "轮到你了：",
  hint: (move) => `提示：${move}`,
  status: (status) => `${{ playing: "还没结束", won: "赢了", lost: "输了", drawn: "流局" }[status]}：${status}`,

  secretIs: (length, top, repeats) =>
    `答案是 ${length} 位数字，每位从 0 到 ${top}，${repeats ? "可以重复" : "各不相同"}。`,
  scoring: "A 是数字和位置都对的个数，B 是数字对但位置不对的个数。输入 ? 获得提示。",
  guess: (turn, turns) => `第 ${turn} 次（共 ${turns} 次）：`,
  found: (secret, turns) => `${turns} 次猜中了 ${secret}！`,
  outOfGuesses: (secret) => `次数已用完。答案是 ${secret}。`,
  playAgain: "再玩一局？(y/n) ",

  seat: (seat) => `${seat} 号位`,
  kitty: "底牌  ",

  nameTheHands: "请写上你的牌和对手的牌，中间用短横线隔开：sameseed endgame solve 5TTJJQQ-22",
  defenderAnswers: (moves) => `对手依次应：${moves}`,

  site: {
    at: (place, text) => `${place}：${text}`,
    notJson: (cause) => `这不是 UTF-8 编码的 JSON。${cause}`,
    theFile: "文件内容",
    anObject: "一个对象",
    wrongField: (field, expected, value) => `${field} 必须是${expected}，不能是 ${value}。`,
    noSuchField: (field, value, names) => `没有 ${field} 这个字段（值为 ${value}）。可用的有：${names.join("、")}。`,
    expected: (games, languages) => ({
      $schema: "文本",
      name: "一行 1 到 60 个字符的文字",
      url: "形如 https://example.com/games/ 的网址，目录名里只有文字、数字和 _ . ~ -",
      series: " 1 到 32 个小写字母、数字或短横线",
      games: `从 ${games.join("、")} 中选出的列表，且不重复`,
      daily: '形如 {"sudoku": {"mon": {"level": "easy"}}} 的对象',
      accent: "写成 #rrggbb 的颜色",
      icon: " PNG 或 SVG 文件的名字",
      lang: ` ${languages.join(" 或 ")}`,
    }),
    notAnIcon: (file) => `“${file}”既不是 PNG，也不是带 xmlns 的 SVG。`,
    nameAFolder: "请给出要写入的文件夹：sameseed export public",
    folderTaken: (folder) => `“${folder}”里已有文件，又不是以前导出的，所以没有写入。请换一个新的或空的文件夹。`,
    fileTaken: (file) => `“${file}”不是以前导出的文件，所以没有写入。请先把它移走。`,
    exported: (count, folder, address) => `已把 ${count} 个文件写入“${folder}”。请把其中的全部内容发布到 ${address}`,
  },

  notBuilt: "页面还没有构建。请运行：npm run build",
  emptyHost: "--host 是空的。请给出一个地址，比如 127.0.0.1。",
  cannotListen: (address, cause) => `无法监听 ${address}：${cause}。`,
  portInUse: "端口已被占用，请用 --port 换一个",
  portForbidden: "当前用户无权使用这个端口，请用 --port 换一个",
  foreignAddress: "这不是本机的地址",
  servingAt: (url) => `Sameseed 运行在 ${url}`,
  unreadRequest: {
    bad_url: "网址里有 HTTP 不允许的字符，请按 UTF-8 做百分号编码。",
    head_too_large: "网址和请求头太长了。步数多的对局请用 POST 发送。",
    too_slow: "请求传得太久了，请重新发送。",
    not_http: "这不是有效的 HTTP 请求。请检查 Host 等请求头，网址里的空格要做百分号编码。",
  },
};
