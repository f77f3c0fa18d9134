import type { Status } from "../../worker/kit/game.ts";
import { counted } from "../../worker/kit/plural.ts";

export const en = {
  nameACommand: "Name a command first.",
  noSuchCommand: (typed: string, advice: string) => `There is no command "${typed}". ${advice} See sameseed --help.`,
  commandsAre: (names: readonly string[]) => `There are: ${names.join(", ")}.`,
  nearestCommand: (name: string) => `The nearest is "${name}".`,
  noSuchFlag: (command: string, flag: string, advice: string) =>
    `"sameseed ${command}" has no option ${flag}. ${advice}`,
  nearestFlag: (flag: string) => `The nearest is --${flag}.`,
  needsValue: (flag: string) => `--${flag} needs a value.`,
  extraWord: (command: string, word: string, operand?: string) =>
    `"sameseed ${command}" takes ${operand === "HANDS" ? "both hands as one word" : operand === "FOLDER" ? "one folder" : operand ? "one file" : "options only"}, so "${word}" is one word too many.`,

  cannotRead: (file: string, cause: string) => `Cannot read "${file}": ${cause}.`,
  cannotWrite: (cause: string) => `Cannot write the results: ${cause}.`,
  lineTooLong: (line: number, max: number) => `Line ${line} is too long: it has more than ${max} characters.`,
  progress: (puzzles: number) => `${puzzles.toLocaleString("en")} puzzles`,
  seed: (seed: string) => `Seed: ${seed}`,

  typeAGrid: "Type or paste a grid, and end with Ctrl-D.",
  gridForFile: "That is a grid where a file's name belongs. Pipe it in: echo GRID | sameseed sudoku …",
  noSolution: "This puzzle has no solution.",
  manySolutions: "This puzzle has many solutions. That is one of them.",

  clash: (cells: readonly string[], hasDiagonals: boolean) =>
    `A digit comes twice in a row, column${hasDiagonals ? ", box or diagonal" : " or box"}: check ${cells.join(", ")}.`,
  cannotShow: (format: string, variant: string) =>
    `--format ${format} has only digits, which do not show a ${variant}. Use text or json.`,
  inGrid: (count: number, text: string) => `Grid ${count}: ${text}`,
  notUnique: "This puzzle has many solutions, so no steps lead to one.",
  alreadySolved: "This grid is already solved.",

  introduce: (title: string, summary: string, example?: string) =>
    `${title}\n${summary}\nType one move a line${example ? `, such as ${example}` : ""}. Type ? for a hint, or quit to leave.`,
  yourMove: "Your move: ",
  hint: (move: string) => `Hint: ${move}`,
  status: (status: Status) => `Status: ${status}`,

  secretIs: (length: number, top: number, repeats: boolean) =>
    `The secret is ${length} digits from 0 to ${top}, ${repeats ? "which may repeat" : "all different"}.`,
  scoring: "A counts digits in the right place, and B digits in the wrong place. Type ? for a hint.",
  guess: (turn: number, turns: number) => `Guess ${turn} of ${turns}: `,
  found: (secret: string | null, turns: number) => `You found ${secret} in ${counted(turns, "guess", "guesses")}!`,
  outOfGuesses: (secret: string | null) => `Out of guesses. The secret was ${secret}.`,
  playAgain: "Play again? (y/n) ",

  seat: (seat: number) => `Seat ${seat}`,
  kitty: "Kitty ",

  nameTheHands: "Give your cards, a dash, and the defender's cards: sameseed endgame solve 5TTJJQQ-22",
  defenderAnswers: (moves: string) => `The defender answers: ${moves}`,

  site: {
    at: (place: string, text: string) => `${place}: ${text}`,
    notJson: (cause: string) => `This is not JSON in UTF-8. ${cause}`,
    theFile: "The file",
    anObject: "an object",
    wrongField: (field: string, expected: string, value: string) => `${field} must be ${expected}, not ${value}.`,
    noSuchField: (field: string, value: string, names: readonly string[]) =>
      `There is no field ${field} (set to ${value}). There are: ${names.join(", ")}.`,
    expected: (games: readonly string[], languages: readonly string[]) => ({
      $schema: "text",
      name: "one line of 1 to 60 characters",
      url: "an address such as https://example.com/games/, with only letters, digits and _ . ~ - in its folders' names",
      series: "1 to 32 lower-case letters, digits and dashes",
      games: `a list of some of ${games.join(", ")}, each once`,
      daily: 'an object such as {"sudoku": {"mon": {"level": "easy"}}}',
      accent: "a colour written as #rrggbb",
      icon: "the name of a PNG or SVG file",
      lang: languages.join(" or "),
    }),
    notAnIcon: (file: string) => `"${file}" is neither a PNG nor an SVG with its xmlns.`,
    nameAFolder: "Name the folder to write: sameseed export public",
    folderTaken: (folder: string) =>
      `"${folder}" holds files and is no earlier export, so nothing was written. Name a new or empty folder.`,
    fileTaken: (file: string) => `"${file}" is not from the earlier export, so nothing was written. Move it away.`,
    exported: (count: number, folder: string, address: string) =>
      `Wrote ${count} files to "${folder}". Publish all that is in it at ${address}`,
  },

  notBuilt: "The page has not been built. Run: npm run build",
  emptyHost: "--host is empty. Give an address, such as 127.0.0.1.",
  cannotListen: (address: string, cause: string) => `Cannot listen on ${address}: ${cause}.`,
  portInUse: "the port is in use. Choose another with --port",
  portForbidden: "this user may not use the port. Choose another with --port",
  foreignAddress: "the address is not this machine's",
  servingAt: (url: string) => `Sameseed is at ${url}`,
  unreadRequest: {
    bad_url: "The URL holds a character that HTTP does not allow. Percent-encode it as UTF-8.",
    head_too_large: "The URL and the headers are too long. Send a long game's moves by POST.",
    too_slow: "The request took too long to arrive. Send it again.",
    not_http:
      "This is not a valid HTTP request. Check its Host and other headers, and percent-encode spaces in its URL.",
  },
};
