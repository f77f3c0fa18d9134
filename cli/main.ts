#!/usr/bin/env node
import { SameseedError } from "../package/index.ts";
import { excerpt } from "../worker/kit/message.ts";
import { nearest } from "../worker/kit/nearest.ts";
import { VERSION } from "../worker/version.ts";
import { readArguments } from "./arguments.ts";
import { type ExitStatus, UsageError } from "./command.ts";
import { playBulls } from "./commands/bulls.ts";
import { deal, dealTiles } from "./commands/deal.ts";
import { solveEndgame } from "./commands/endgame.ts";
import { exportSite } from "./commands/export.ts";
import { playCommands } from "./commands/play.ts";
import { serve } from "./commands/serve.ts";
import { create, explainAll, rateAll, solveAll } from "./commands/sudoku.ts";
import { helpFor, overview } from "./help.ts";
import { t } from "./messages/index.ts";
import { print, remark } from "./output.ts";

const COMMANDS = [
  ...playCommands,
  create,
  solveAll,
  rateAll,
  explainAll,
  playBulls,
  deal,
  solveEndgame,
  dealTiles,
  serve,
  exportSite,
];

async function show(text: string): Promise<ExitStatus> {
  await print(`${text}\n`);
  return 0;
}

function unknownCommand(words: readonly string[]): UsageError {
  const typed = words.slice(0, words[1]?.startsWith("-") ? 1 : 2).join(" ");
  const names = COMMANDS.map(({ name }) => name);
  // Suggest the commands that contain the typed word before any with a similar spelling. "doudizhu" suggests `deal` too.
  const related = names.filter((name) => name.split(" ").includes(words[0] === "play" ? "play" : typed));
  if (words[0] === "doudizhu") related.push(deal.name);
  const advice =
    related.length > 1 ? t.commandsAre(related) : t.nearestCommand(String(related[0] ?? nearest(typed, names)));
  return new UsageError(t.noSuchCommand(excerpt(typed), advice));
}

function main(words: readonly string[]): Promise<ExitStatus> {
  if (words[0] === "help") return main([...words.slice(1), "--help"]);
  if (words[0] === "--version") return show(VERSION);
  const wantsHelp = words.includes("--help") || words.includes("-h");
  const command = COMMANDS.find(({ name }) => name.split(" ").every((word, place) => word === words[place]));
  if (command && wantsHelp) return show(helpFor(command));
  if (command) {
    const { given, file } = readArguments(command, words.slice(command.name.split(" ").length));
    return command.run(given, file);
  }
  if (wantsHelp) return show(overview(COMMANDS));
  if (words.length === 0 || words[0].startsWith("-"))
    throw new UsageError(`${t.nameACommand}\n\n${overview(COMMANDS)}`);
  throw unknownCommand(words);
}

// A reader that closes the pipe early, as `head` does, is not an error.
process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") remark(`sameseed: ${t.cannotWrite(message)}`);
  process.exit(code === "EPIPE" ? 0 : 2);
});

// If standard error is closed, the command still writes its results and sets its exit status.
process.stderr.on("error", () => {});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError || error instanceof SameseedError)) throw error;
  remark(`sameseed: ${error.message}`);
  process.exitCode = 2;
}
