import { parseArgs } from "node:util";
import { Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Budget } from "../index.js";
import { ROW_NODES } from "../library/race.js";
import * as help from "../messages/help.js";
import { LANGUAGES } from "../messages/language.js";
import * as results from "../messages/results.js";
import * as usage from "../messages/usage.js";
import type { GoalOptions } from "../notation/problem.js";
import { withGoalText } from "./board-source.js";
import { censusCommand } from "./commands/census.js";
import { compareCommand, onlyHeuristic } from "./commands/compare.js";
import { answerJudgeInput } from "./commands/judge.js";
import { playCommand } from "./commands/play.js";
import { puzzlesCommand } from "./commands/puzzles.js";
import { solveCommand } from "./commands/solve.js";
import { verifyCommand } from "./commands/verify.js";
import { defineContestCommands } from "./contest-commands.js";
import { UsageError } from "./exit.js";
import { chooseLanguage, say } from "./language.js";
import { define, option, wholeNumber } from "./options.js";
import { flush, reportFailure, showProgress } from "./output.js";
import { Parser } from "./parser.js";

export function runProgram(args: string[]): void {
  chooseLanguageFrom(args);
  createProgram(args)
    .run(args)
    .then(flush)
    .catch(reportFailure)
    // All output is written. Left to itself, Node would wait for its compiler to finish code that nobody will run.
    .then(() => process.exit());
}

/** `--lang` is read ahead of the rest, because the help and the parser's own faults depend on it. */
function chooseLanguageFrom(args: string[]): void {
  const { lang } = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values;
  const language = LANGUAGES.find((known) => known === lang);
  if (language) chooseLanguage(language);
}

function createProgram(args: string[]): Parser {
  const { commands, options: words, uses } = say(help);
  const program = new Parser("knight-spirit")
    .version(manifest.version, "-V, --version", words.version)
    .usage("[options] [file] | <command> [options]")
    .helpCommand("help [command]", commands.help)
    .addHelpText("before", uses);

  const problemOptions = (): Option[] => [option.goal(), option.puzzle(), option.rules()];
  const budgetOptions = (): Option[] => [option.timeout(), option.memory()];

  define(program, commands.judge, [
    option.format(words.detectedFormat),
    option.judgeLimit(),
    option.judgeGoal(),
    option.judgePuzzle(),
    ...budgetOptions(),
    option.algorithm(),
    option.heuristic(),
  ])
    .argument("[file]")
    .action(async (file: string | undefined, options) => {
      if (program.args.length < 2) return answerJudgeInput(file, await withGoalText(options));
      throw new UsageError(say(usage).unknownCommand(program.args[0]));
    })
    .hook("preSubcommand", (_, command) => {
      const misplaced = Object.keys(program.opts()).find((name) => name !== "lang");
      if (misplaced) throw new UsageError(say(usage).misplacedOption(`--${misplaced}`, command.name()));
    });

  define(program.command("solve [board|file|name...]"), commands.solve, [
    ...problemOptions(),
    new Option("--steps", words.steps),
    new Option("--count", words.count),
    new Option("--all", words.all),
    option.limit(),
    option.algorithm(),
    option.heuristic(),
    ...budgetOptions(),
    option.json(),
  ]).action(async (words: string[], options) => solveCommand(joined(words), await prepared(options)));

  define(program.command("verify [words...]"), commands.verify, [
    ...problemOptions(),
    ...budgetOptions(),
    option.json(),
  ])
    .usage("[options] <board> <move...>")
    .action(async (words: string[], options) => verifyCommand(words, await prepared(options)));

  define(program.command("puzzles"), commands.puzzles, [option.json()]).action(puzzlesCommand);

  defineContestCommands(program, args);

  define(program.command("play [board|file|name...]"), commands.play, [
    ...problemOptions(),
    new Option("--limit <moves>", say(results).play.limit).argParser((text) => wholeNumber(text)),
    new Option("--out <file.html>", words.page),
    option.force(),
  ]).action(async (words: string[], options) => playCommand(joined(words), await withGoalText(options)));

  define(program.command("compare [board|file|name...]"), commands.compare, [
    ...problemOptions(),
    new Option("--heuristic <file>", words.ownHeuristic).argParser(onlyHeuristic),
    new Option("--nodes <number>", words.nodes(ROW_NODES)).argParser((text) => wholeNumber(text)),
    ...budgetOptions(),
    option.json(),
  ]).action(async (words: string[], options) => compareCommand(joined(words), await prepared(options)));

  define(program.command("census [goal...]"), commands.census, [
    option.puzzle(words.censusPuzzle),
    option.rules(),
    ...budgetOptions(),
    option.json(),
  ]).action(async (words: string[], options) => censusCommand(await prepared({ ...options, goal: joined(words) })));

  // Only now, or the commands would inherit it. The default command has its own message for an argument too many.
  return program.allowExcessArguments();
}

/** A board whose rows were typed without quotes arrives as several words. */
function joined(words: string[]): string | undefined {
  return words.length > 0 ? words.join(" ") : undefined;
}

async function prepared<Options extends GoalOptions & Budget>(options: Options): Promise<Options> {
  return { ...(await withGoalText(options)), onProgress: showProgress };
}
