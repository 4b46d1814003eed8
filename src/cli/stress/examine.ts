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
import type { Suite } from "../../contest/suite.js";
import * as messages from "../../messages/stress.js";
import { say, showStatus, UsageError } from "../terminal.js";
import { advise } from "./advice.js";
import { CompileError } from "./languages.js";
import { prepareProgram } from "./prepare.js";
import { describeFailure, type Report, wordClue } from "./report.js";
import { Scratch } from "./scratch.js";
import { commandLineOf, DEFAULT_TIME_LIMIT, type Settings } from "./settings.js";
import { MAX_COPIED } from "./working-copy.js";

/** The exit status for a command that is not there: a shell's, and cmd.exe's or that of the Store's stub for Python. */
const NOT_FOUND = { shell: 127, windows: 9009 };
/** A run that ends in TLE aims to take no more than so many time limits, and has at least one for its timings. */
const SLOW_RUN_LIMITS = 3.8;

/** Builds the program, tests it, and finds out why it fails. `onFailure` is given each fuller report of a failure. */
export async function examine(settings: Settings, suite: Suite, onFailure: (report: Report) => void): Promise<Report> {
  const words = say(messages);
  const { seed, random, timeLimit = DEFAULT_TIME_LIMIT } = settings;
  const scratch = new Scratch();
  const program = await prepareProgram(scratch, settings).catch((error) => {
    if (error instanceof CompileError) return error;
    throw error;
  });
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
  const randomFiles = attempts.length - suite.edgeCases().length;
  const repeat = commandLineOf({
    ...settings,
    random: random ?? (randomFiles > MIN_RANDOM_FILES ? randomFiles : undefined),
  });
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
