import { existsSync } from "node:fs";
import { Suite } from "../../contest/suite.js";
import * as messages from "../../messages/stress.js";
import { writeBoard } from "../../notation/write-board.js";
import { chooseSeed, judgeProblemOf, withinReach } from "../judge-problem.js";
import { beforeStopping } from "../signals.js";
import { examine } from "../stress/examine.js";
import { checkDestination, saveInput } from "../stress/failing-input.js";
import { languageOf } from "../stress/languages.js";
import { headingOf, type Report, reportLines } from "../stress/report.js";
import type { Settings } from "../stress/settings.js";
import { findProgram } from "../stress/tools.js";
import { EXIT, flush, print, printJson, say, showStatus, UsageError } from "../terminal.js";

export interface StressOptions extends Omit<Settings, "words" | "isCommand" | "seed"> {
  seed?: number;
  save?: string;
  json?: boolean;
}

/** `words` are a source file, or a command and its arguments. */
export async function stressCommand(words: string[], followDashes: boolean, options: StressOptions): Promise<void> {
  const { save, json, seed = chooseSeed(), ...chosen } = options;
  const [first = ""] = words;
  const language = followDashes ? undefined : languageOf(first);
  if (words.length === 0 || (language && words.length > 1)) throw new UsageError(say(messages).needsProgram);
  // PowerShell swallows the dashes, so whatever can be run counts as a command without them.
  if (!followDashes && !language && !findProgram(first)) {
    throw new UsageError(existsSync(first) ? say(messages).unknownLanguage(first) : say(messages).noSuchProgram(first));
  }
  if (chosen.flags !== undefined && !language?.variables) throw new UsageError(say(messages).flagsNeedSource);
  if (save !== undefined) checkDestination(save, words);
  const problem = judgeProblemOf(options);
  const settings: Settings = {
    ...chosen,
    words,
    isCommand: !language,
    seed,
    // On one line, for the command that repeats the run.
    goal: chosen.goal && writeBoard(problem.puzzle.board, problem.puzzle.goal),
    flags: chosen.flags ?? ((language?.variables && process.env[language.variables.flags]) || undefined),
  };
  showStatus(say(messages).preparing);
  // On a large board this takes seconds, in which Ctrl-C works only if there is nothing to clean up yet.
  const suite = new Suite(problem, seed);
  withinReach(problem, () => suite.edgeCases());

  // The verdict is printed as soon as it is known, and Ctrl-C prints the rest as far as it has been found.
  let known: Report | undefined;
  function update(report: Report): void {
    if (!known && !json) print(headingOf(report));
    flush();
    known = report;
  }
  function finish(): void {
    if (!known) return;
    const report = known;
    known = undefined;
    if (report.input && (!report.advice || save)) report.saved = saveInput(report.input, save);
    if (json) printJson({ ...report, drawing: undefined });
    else print(...reportLines(report));
    flush();
    if (report.verdict !== "AC") process.exitCode = EXIT.wrong;
  }
  // Scratch's own action, which ends the program, must come first: printing may fail.
  const examined = examine(settings, suite, update);
  beforeStopping(finish);
  update(await examined);
  finish();
}
