import { type Command, InvalidArgumentError, Option } from "commander";
import { JUDGE_LIMITS } from "../contest/judge-problem.js";
import { JUDGES } from "../contest/packages/layouts.js";
import * as help from "../messages/contest-help.js";
import { withGoalText } from "./board-source.js";
import { generateCommand } from "./commands/generate.js";
import { packCommand } from "./commands/pack.js";
import { stressCommand } from "./commands/stress.js";
import { say } from "./language.js";
import { define, MAX_SEED, option, positiveNumber, range, wholeNumber } from "./options.js";
import { DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, type FileIo, readFileIo } from "./stress/settings.js";

const MAX_MEMORY_LIMIT = 2 ** 16;
/** Outside this range, it is probably milliseconds that were meant, or a slip. */
const JUDGE_SECONDS = [0.1, 60];

/** Adds `generate`, `stress` and `pack`. `args` is the whole command line, where alone a `--` can be seen. */
export function defineContestCommands(program: Command, args: string[]): void {
  const words = say(help);
  const common = (): Option[] => [
    new Option("--seed <number>", words.seed).argParser((text) => wholeNumber(text, MAX_SEED)),
    option.format(),
    option.judgeGoal(),
    option.judgePuzzle(),
    new Option("--limit <moves>", words.limit).argParser((text) => wholeNumber(text)),
  ];

  define(program.command("generate"), words.generate, [
    new Option("--distance <N|A..B>", words.distance).argParser(range),
    new Option("--count <boards>", words.count).argParser((text) => wholeNumber(text)),
    ...common(),
  ]).action(async (options) => generateCommand(await withGoalText(options)));

  define(program.command("stress [source...]"), words.stress, [
    ...common(),
    new Option("--time-limit <seconds>", words.timeLimit(DEFAULT_TIME_LIMIT)).argParser(positiveNumber),
    new Option("--memory-limit <MB>", words.memoryLimit(DEFAULT_MEMORY_LIMIT)).argParser(memoryLimit),
    new Option("--file-io <name|IN,OUT>", words.fileIo).argParser(fileIo),
    new Option("--flags <options>", words.flags),
    new Option("--save <file>", words.save),
    new Option("--random <files>", words.random).argParser((text) => wholeNumber(text)),
    option.json(),
  ])
    .usage("[options] <source> | [options] -- <command...>")
    .addHelpText("after", `\n${words.ownRights}`)
    .action(async (source: string[], options) => {
      await stressCommand(source, args.at(-source.length - 1) === "--", await withGoalText(options));
    });

  define(program.command("pack"), words.pack, [
    new Option("--for <judge>", words.for).choices(JUDGES).makeOptionMandatory(),
    new Option("--out <file.zip>", words.out).makeOptionMandatory(),
    ...common(),
    new Option("--time-limit <seconds>", words.judgeTime(JUDGE_LIMITS.seconds)).argParser(judgeTime),
    new Option("--memory-limit <MB>", words.judgeMemory(JUDGE_LIMITS.megabytes)).argParser(memoryLimit),
    option.force(),
  ]).action(async (options) => packCommand(await withGoalText(options)));
}

function judgeTime(text: string): number {
  const seconds = positiveNumber(text);
  const [least, most] = JUDGE_SECONDS;
  if (seconds < least || seconds > most) throw new InvalidArgumentError(say(help).badJudgeTime(least, most));
  return seconds;
}

function memoryLimit(text: string): number {
  return positiveNumber(`${wholeNumber(text, MAX_MEMORY_LIMIT)}`);
}

function fileIo(text: string): FileIo {
  const names = readFileIo(text);
  if (!names) throw new InvalidArgumentError(say(help).badFileIo);
  return names;
}
