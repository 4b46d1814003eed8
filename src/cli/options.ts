import { type Command, InvalidArgumentError, Option } from "commander";
import { HEURISTICS } from "../heuristics/heuristics.js";
import * as help from "../messages/help.js";
import { LANGUAGES } from "../messages/language.js";
import * as usage from "../messages/usage.js";
import { FORMAT_NAMES } from "../notation/judge-format.js";
import type { GoalOptions } from "../notation/problem.js";
import { RULE_NAMES, type RuleName } from "../puzzle/rules.js";
import { DEFAULT_MEMORY, DEFAULT_TIMEOUT } from "../solver/budget.js";
import { ALGORITHMS } from "../solver/solver.js";
import { say } from "./language.js";

/** What the commands that take any puzzle have in common. */
export interface ProblemOptions extends GoalOptions {
  rules?: RuleName[];
  json?: boolean;
}

export const MAX_SEED = 2 ** 32 - 1;

export function wholeNumber(text: string, max = Number.MAX_SAFE_INTEGER): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError(say(usage).notWhole);
  if (Number(text) > max) throw new InvalidArgumentError(say(usage).tooLarge(max));
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError(say(usage).notPositive);
  return Number(text);
}

export function range(text: string): [number, number] {
  const [, least, most = least] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? [];
  if (!least) throw new InvalidArgumentError(say(usage).notARange);
  if (Number(least) > Number(most)) throw new InvalidArgumentError(say(usage).backwardRange);
  return [Number(least), Number(most)];
}

/** A repeated `--rules` adds to the list. PowerShell may hand the commas over as spaces. */
function ruleList(text: string, earlier: RuleName[] = []): RuleName[] {
  const names = text.split(/[\s,，]+/).filter(Boolean);
  const isRule = (name: string): name is RuleName => RULE_NAMES.some((rule) => rule === name);
  if (!names.every(isRule)) throw new InvalidArgumentError(say(usage).notAChoice(RULE_NAMES.join(", ")));
  return [...earlier, ...names];
}

/** Gives a command its description and its options, and `--lang`, which every command takes. */
export function define(command: Command, description: string, options: Option[]): Command {
  for (const added of [...options, option.lang()]) command.addOption(added);
  return command.description(description);
}

const words = (): typeof help.en.options => say(help).options;

/** The options that several commands share. The `judge` ones are for a judge's problem, which may be a teacher's own. */
export const option = {
  format: (text = words().format): Option => new Option("--format <form>", text).choices(FORMAT_NAMES),
  limit: (text = words().limit): Option =>
    new Option("--limit <moves|none>", text).argParser((limit) => (limit === "none" ? Infinity : wholeNumber(limit))),
  goal: (text = words().goal): Option => new Option("--goal <goal>", text),
  puzzle: (text = words().puzzle): Option => new Option("--puzzle <name>", text),
  rules: (): Option => new Option("--rules <list>", words().rules(RULE_NAMES)).argParser(ruleList),
  judgeLimit: (): Option => option.limit(words().judgeLimit),
  judgeGoal: (): Option => option.goal(words().judgeGoal),
  judgePuzzle: (): Option => option.puzzle(words().judgePuzzle),
  algorithm: (): Option =>
    new Option("--algorithm <name>", words().algorithm).choices(ALGORITHMS).helpGroup(say(help).forStudy),
  heuristic: (): Option =>
    new Option("--heuristic <name>", words().heuristic).choices(HEURISTICS).helpGroup(say(help).forStudy),
  timeout: (): Option => new Option("--timeout <seconds>", words().timeout(DEFAULT_TIMEOUT)).argParser(positiveNumber),
  memory: (): Option => new Option("--memory <MB>", words().memory(DEFAULT_MEMORY)).argParser(positiveNumber),
  force: (): Option => new Option("--force", words().force),
  json: (): Option => new Option("--json", words().json),
  lang: (): Option => new Option("--lang <language>", words().lang).choices(LANGUAGES),
};
