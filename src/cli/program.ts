import { parseArgs } from "node:util";
import type { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import * as help from "../messages/help.js";
import { LANGUAGES } from "../messages/wording.js";
import { censusCommand } from "./commands/census.js";
import { compareCommand } from "./commands/compare.js";
import { generateCommand } from "./commands/generate.js";
import { answerJudgeInput } from "./commands/judge.js";
import { packCommand } from "./commands/pack.js";
import { playCommand } from "./commands/play.js";
import { puzzlesCommand } from "./commands/puzzles.js";
import { solveCommand } from "./commands/solve.js";
import { stressCommand } from "./commands/stress.js";
import { verifyCommand } from "./commands/verify.js";
import { readGoal } from "./input.js";
import { allOptions } from "./options.js";
import { Parser } from "./parser.js";
import { chooseLanguage, flush, reportFailure, say, showProgress, UsageError } from "./terminal.js";

const BOARD = "[board|file|name...]";

export function runProgram(args: string[]): void {
  // `--lang` is read ahead of the rest, because the help and the parser's own faults depend on it. A value such as
  // "-O2 -g" would pass for a group of short options.
  const words = args.filter((word) => !/^-[^-]/.test(word));
  const { lang } = parseArgs({ args: words, options: { lang: { type: "string" } }, strict: false }).values;
  chooseLanguage(LANGUAGES.find((known) => known === lang));
  createProgram(args)
    .run(args)
    .then(flush)
    .catch(reportFailure)
    // All output is written. Left to itself, Node would wait for its compiler to finish code that nobody will run.
    .then(() => process.exit());
}

function createProgram(args: string[]): Parser {
  const { commands, options: words, uses, ownRights } = say(help);
  const program = new Parser("knight-spirit")
    .version(manifest.version, "-V, --version", words.version)
    .usage("[options] [file] | <command> [options]")
    .helpCommand("help [command]", commands.help)
    .addHelpText("before", uses)
    .hook("preAction", async (_, command) => {
      command.setOptionValue("goal", await readGoal(command.opts().goal)).setOptionValue("onProgress", showProgress);
    });

  const option = allOptions();
  const { json, force } = option;
  const puzzle = [option.goal, option.puzzle, option.rules];
  const budget = [option.timeout, option.memory];
  const method = [option.algorithm, option.heuristic];
  const ownGoal = [option.judgeGoal, option.judgePuzzle];
  const tests = [option.seed, option.format, ...ownGoal, option.judgeLimit];

  function define(name: keyof typeof commands, operands: string, options: Option[]): Command {
    const command = name === "judge" ? program : program.command(name);
    if (operands) command.argument(operands);
    for (const each of [...options, option.lang]) command.addOption(each);
    return command.description(commands[name]);
  }

  define("judge", "[file]", [option.detectedFormat, option.judgeLimitOrNone, ...ownGoal, ...budget, ...method])
    .action((file, options) => {
      if (program.args.length < 2) return answerJudgeInput(file, options);
      throw new UsageError(say(help).usage.unknownCommand(program.args[0]));
    })
    .hook("preSubcommand", (_, command) => {
      const misplaced = Object.keys(program.opts()).find((name) => name !== "lang");
      if (misplaced) throw new UsageError(say(help).usage.misplacedOption(`--${misplaced}`, command.name()));
    });

  const views = [option.steps, option.count, option.all];
  define("solve", BOARD, [...puzzle, ...views, option.limit, ...method, ...budget, json]).action(onBoard(solveCommand));

  define("verify", "[words...]", [...puzzle, ...budget, json])
    .usage("[options] <board> <move...>")
    .action(verifyCommand);

  define("puzzles", "", [json]).action(puzzlesCommand);

  define("generate", "", [option.distance, option.boards, ...tests]).action(generateCommand);

  const running = [option.timeLimit, option.memoryLimit, option.fileIo, option.flags];
  define("stress", "[source...]", [...tests, ...running, option.save, option.random, json])
    .usage("[options] <source> | [options] -- <command...>")
    .addHelpText("after", `\n${ownRights}`)
    // Only the whole command line shows a `--`.
    .action((words, options) => stressCommand(words, args.at(-words.length - 1) === "--", options));

  const judgeLimits = [option.judgeTime, option.judgeMemory];
  define("pack", "", [option.for, option.zip, ...tests, ...judgeLimits, force]).action(packCommand);

  define("play", BOARD, [...puzzle, option.checkerLimit, option.page, force]).action(onBoard(playCommand));

  define("compare", BOARD, [...puzzle, option.ownHeuristic, option.nodes, ...budget, json]).action(
    onBoard(compareCommand),
  );

  define("census", "[goal...]", [option.censusPuzzle, option.rules, ...budget, json]).action(async (words, options) =>
    censusCommand({ ...options, goal: await readGoal(joined(words)) }),
  );

  // Only now, or the commands would inherit it. The default command has its own message for an argument too many.
  return program.allowExcessArguments();
}

function onBoard<Options>(run: (board: string | undefined, options: Options) => Promise<void>) {
  return (words: string[], options: Options): Promise<void> => run(joined(words), options);
}

/** A board whose rows were typed without quotes arrives as several words. */
function joined(words: string[]): string | undefined {
  return words.length > 0 ? words.join(" ") : undefined;
}
