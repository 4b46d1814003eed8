/** The options, and how their values are read. */

import { InvalidArgumentError, Option } from "commander";
import { JUDGES } from "../contest/packages/layouts.js";
import { JUDGE_LIMITS } from "../contest/suite.js";
import { HEURISTICS } from "../heuristics/heuristics.js";
import { ROW_NODES } from "../library/race.js";
import * as comparison from "../messages/comparison.js";
import * as help from "../messages/help.js";
import { LANGUAGES } from "../messages/wording.js";
import { FORMAT_NAMES } from "../notation/judge-format.js";
import type { GoalOptions } from "../notation/problem.js";
import { RULE_NAMES, type RuleName } from "../puzzle/rules.js";
import { DEFAULT_MEMORY, DEFAULT_TIMEOUT } from "../solver/budget.js";
import { ALGORITHMS } from "../solver/solver.js";
import { MAX_SEED } from "./judge-problem.js";
import { DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, type FileIo, readFileIo } from "./stress/settings.js";
import { say, UsageError } from "./terminal.js";

/** What the commands that take any puzzle have in common. */
export interface ProblemOptions extends GoalOptions {
  rules?: RuleName[];
  json?: boolean;
}

/** In less, hardly any program can start. */
const MIN_MEMORY_LIMIT = 16;
const MAX_MEMORY_LIMIT = 2 ** 16;
/** Outside this range, it is probably milliseconds that were meant, or a slip. */
const JUDGE_SECONDS = [0.1, 60];

/** Every option, under the name by which `program.ts` gives it to a command. Some flags have several meanings. */
export function allOptions() {
  const { options: words, forStudy } = say(help);
  const whole = (text: string): number => wholeNumber(text);
  return {
    lang: new Option("--lang <language>", words.lang).choices(LANGUAGES),
    json: new Option("--json", words.json),
    force: new Option("--force", words.force),
    goal: new Option("--goal <goal>", words.goal),
    puzzle: new Option("--puzzle <name>", words.puzzle),
    censusPuzzle: new Option("--puzzle <name>", words.censusPuzzle),
    rules: new Option("--rules <list>", words.rules(RULE_NAMES)).argParser(ruleList),
    limit: new Option("--limit <moves|none>", words.limit).argParser(limitOrNone),
    timeout: new Option("--timeout <seconds>", words.timeout(DEFAULT_TIMEOUT)).argParser(positiveNumber),
    memory: new Option("--memory <MB>", words.memory(DEFAULT_MEMORY)).argParser(positiveNumber),
    algorithm: new Option("--algorithm <name>", words.algorithm).choices(ALGORITHMS).helpGroup(forStudy),
    heuristic: new Option("--heuristic <name>", words.heuristic).choices(HEURISTICS).helpGroup(forStudy),
    steps: new Option("--steps", words.steps),
    count: new Option("--count", words.count),
    all: new Option("--all", words.all),
    ownHeuristic: new Option("--heuristic <file>", words.ownHeuristic).argParser(onlyHeuristic),
    nodes: new Option("--nodes <number>", words.nodes(ROW_NODES)).argParser(whole),
    page: new Option("--out <file.html>", words.page),

    // A judge's problem, which may be a teacher's own.
    format: new Option("--format <form>", words.format).choices(FORMAT_NAMES),
    detectedFormat: new Option("--format <form>", words.detectedFormat).choices(FORMAT_NAMES),
    judgeGoal: new Option("--goal <goal>", words.judgeGoal),
    judgePuzzle: new Option("--puzzle <name>", words.judgePuzzle),
    judgeLimit: new Option("--limit <moves>", words.judgeLimit).argParser(whole),
    judgeLimitOrNone: new Option("--limit <moves|none>", words.judgeLimit).argParser(limitOrNone),
    checkerLimit: new Option("--limit <moves>", words.checkerLimit).argParser(whole),

    // For generate, stress and pack.
    seed: new Option("--seed <number>", words.seed).argParser((text) => wholeNumber(text, MAX_SEED)),
    distance: new Option("--distance <N|A..B>", words.distance).argParser(range),
    boards: new Option("--count <boards>", words.boards).argParser(whole),
    timeLimit: new Option("--time-limit <seconds>", words.timeLimit(DEFAULT_TIME_LIMIT)).argParser(positiveNumber),
    memoryLimit: new Option("--memory-limit <MB>", words.memoryLimit(DEFAULT_MEMORY_LIMIT)).argParser(memoryLimit),
    fileIo: new Option("--file-io <name|IN,OUT>", words.fileIo).argParser(fileIo),
    flags: new Option("--flags <options>", words.flags),
    save: new Option("--save <file>", words.save),
    random: new Option("--random <files>", words.random).argParser(whole),
    for: new Option("--for <judge>", words.for).choices(JUDGES).makeOptionMandatory(),
    zip: new Option("--out <file.zip>", words.zip).makeOptionMandatory(),
    judgeTime: new Option("--time-limit <seconds>", words.judgeTime(JUDGE_LIMITS.seconds)).argParser(judgeTime),
    judgeMemory: new Option("--memory-limit <MB>", words.judgeMemory(JUDGE_LIMITS.megabytes)).argParser(memoryLimit),
  };
}

function wholeNumber(text: string, max = Number.MAX_SAFE_INTEGER): number {
  if (!/^\d+$/.test(text)) refuse(say(help).usage.notWhole);
  if (Number(text) > max) refuse(say(help).usage.tooLarge(max));
  return Number(text);
}

function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) refuse(say(help).usage.notPositive);
  return Number(text);
}

function range(text: string): [number, number] {
  const [, least, most = least] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? [];
  if (!least) refuse(say(help).usage.notARange);
  if (Number(least) > Number(most)) refuse(say(help).usage.backwardRange);
  return [Number(least), Number(most)];
}

/** A repeated `--rules` adds to the list. PowerShell may hand the commas over as spaces. */
function ruleList(text: string, earlier: RuleName[] = []): RuleName[] {
  const names = text.split(/[\s,，]+/).filter(Boolean);
  const isRule = (name: string): name is RuleName => RULE_NAMES.some((rule) => rule === name);
  if (!names.every(isRule)) refuse(say(help).usage.notAChoice(RULE_NAMES.join(", ")));
  return [...earlier, ...names];
}

function limitOrNone(text: string): number {
  return text === "none" ? Infinity : wholeNumber(text);
}

function judgeTime(text: string): number {
  const [least, most] = JUDGE_SECONDS;
  const seconds = positiveNumber(text);
  return seconds >= least && seconds <= most ? seconds : refuse(say(help).usage.badJudgeTime(least, most));
}

function memoryLimit(text: string): number {
  const megabytes = wholeNumber(text, MAX_MEMORY_LIMIT);
  return megabytes >= MIN_MEMORY_LIMIT ? megabytes : refuse(say(help).usage.tooSmall(MIN_MEMORY_LIMIT));
}

function fileIo(text: string): FileIo {
  return readFileIo(text) ?? refuse(say(help).usage.badFileIo);
}

function onlyHeuristic(file: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new UsageError(say(comparison).onlyOne);
  return file;
}

function refuse(why: string): never {
  throw new InvalidArgumentError(why);
}
