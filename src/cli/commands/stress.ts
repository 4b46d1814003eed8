import { existsSync } from "node:fs";
import { investigateSlowness } from "../../contest/diagnosis/slowness.js";
import { type Attempt, Examiner, isWrong } from "../../contest/examiner.js";
import {
  type Investigation,
  investigate,
  MIN_RANDOM_FILES,
  remarksOnPass,
  remarksOnSource,
  stress,
} from "../../contest/stress.js";
import { Suite } from "../../contest/suite.js";
import * as messages from "../../messages/stress.js";
import { writeBoard } from "../../notation/write-board.js";
import { chooseSeed, judgeProblemOf, withinReach } from "../judge-problem.js";
import { checkDestination, saveInput } from "../save.js";
import { beforeStopping } from "../signals.js";
import { advise } from "../stress/advice.js";
import { CompileError, languageOf, prepareProgram } from "../stress/languages.js";
import { describeFailure, headingOf, type Report, reportLines, wordClue } from "../stress/report.js";
import { Scratch } from "../stress/scratch.js";
import { commandLineOf, DEFAULT_TIME_LIMIT, type Settings } from "../stress/settings.js";
import { findProgram } from "../stress/tools.js";
import { MAX_COPIED } from "../stress/working-copy.js";
import { EXIT, flush, print, printJson, say, showStatus, UsageError } from "../terminal.js";

/** The exit status for a command that is not there: a shell's, and cmd.exe's or that of the Store's stub for Python. */
const NOT_FOUND = { shell: 127, windows: 9009 };
/** A run that ends in TLE aims to take no more than so many time limits, and has at least one for its timings. */
const SLOW_RUN_LIMITS = 3.8;

interface StressOptions extends Omit<Settings, "words" | "isCommand" | "seed"> {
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

/** Builds the program, tests it, and finds out why it fails. `onFailure` is given each fuller report of a failure. */
async function examine(settings: Settings, suite: Suite, onFailure: (report: Report) => void): Promise<Report> {
  const words = say(messages);
  const { seed, random, timeLimit = DEFAULT_TIME_LIMIT } = settings;
  const scratch = new Scratch();
  const program = await prepareProgram(scratch, settings);
  if (program instanceof CompileError) {
    const repeat = commandLineOf(settings);
    return { verdict: "CE", seed, errors: program.message, diagnosis: words.doesNotCompile, repeat };
  }

  const examiner = new Examiner(program, suite);
  const onFile = (number: number): void => showStatus(words.running(number));
  const attempts = await stress(examiner, { randomFiles: random, timeLimit, onFile });
  const failure = attempts.find(isWrong);
  const amounts = { files: attempts.length, boards: attempts.reduce((sum, { cases }) => sum + cases.length, 0) };
  const onSource = remarksOnSource(examiner, attempts);
  if (!failure) {
    const remarks = [...(await remarksOnPass(examiner, attempts)), ...onSource].map(wordClue);
    return { verdict: "AC", seed, ...amounts, remarks, programSeconds: examiner.elapsed };
  }

  // A slower run might stop before a late failure, unless it is told how far to go.
  const drawn = attempts.length - suite.edgeCases().length;
  const repeat = commandLineOf({ ...settings, random: random ?? (drawn > MIN_RANDOM_FILES ? drawn : undefined) });
  const reportOf = (found: Investigation): Report => {
    const hasReturn = found.clues.some(({ code }) => code === "missingReturn" || code === "compilerWarning");
    const remarks = onSource.filter(({ code }) => code !== "compilerWarning" || !hasReturn).map(wordClue);
    return { verdict: failure.verdict, seed, ...describeFailure(found, suite), ...amounts, remarks, repeat };
  };
  const known = reportOf({ failure, clues: [] });
  const isFirst = attempts.length === 1;
  const obstacle = isFirst || failure.leftOut ? obstacleTo(failure, settings) : undefined;
  if (!obstacle) onFailure(known);
  showStatus(words.investigating(attempts.length));
  const advice = isFirst ? await advise(scratch, settings, failure) : undefined;
  if (advice) return { ...known, ...advice };
  if (obstacle) throw new UsageError(obstacle);

  if (failure.verdict !== "TLE") return reportOf(await investigate(examiner, failure));
  examiner.secondsLeft = Math.max(SLOW_RUN_LIMITS * timeLimit - process.uptime(), timeLimit);
  return reportOf(await investigateSlowness(examiner, attempts, timeLimit, (found) => onFailure(reportOf(found))));
}

/** Says so if the run failed for want of a tool or a file, which is no fault of the program. */
function obstacleTo({ crash, output, errors, leftOut }: Attempt, { words: [name] }: Settings): string | undefined {
  const words = say(messages);
  if (leftOut) return words.leftOut(leftOut, MAX_COPIED.files, MAX_COPIED.megabytes);
  const isShellsWord = crash === NOT_FOUND.shell && output === "" && /not found|no such file/i.test(errors);
  if (!isShellsWord && crash !== NOT_FOUND.windows && crash !== "DLL_NOT_FOUND") return undefined;
  return words.couldNotStart(name, errors.trim().split("\n")[0] || `${crash}`);
}
