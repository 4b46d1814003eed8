import type { Clue } from "../messages/diagnosis.js";
import type { Purpose } from "../messages/suite.js";
import { missingReturnIn } from "./diagnosis/tool-output.js";
import { type Attempt, behaviourOf, type Examiner, isRight } from "./examiner.js";
import { JUDGE_LIMITS } from "./judge-problem.js";

/** After the edge cases, random files follow until the test has run this long, within these bounds on their number. */
const ENOUGH_SECONDS = 4;
const MIN_RANDOM_FILES = 5;
const MAX_RANDOM_FILES = 200;

export interface StressOptions {
  /** The number of random files, in place of as many as there is time for. */
  randomFiles?: number;
  timeLimit?: number;
  onFile?: (number: number, purpose: Purpose) => void;
}

export interface StressResult {
  /** All that was run. Only the last can be a failure. */
  attempts: Attempt[];
  failure?: Attempt;
  /** Set if a failure came so late that a slower run might stop before it. */
  randomFilesNeeded?: number;
}

/** Runs the suite until the program fails. */
export async function stress(examiner: Examiner, options: StressOptions = {}): Promise<StressResult> {
  const { suite } = examiner;
  const { randomFiles, timeLimit = Infinity, onFile } = options;
  const edges = [...suite.edgeCases()];
  const began = Date.now();
  const isEnough = (random: number): boolean =>
    random >= (randomFiles ?? (Date.now() - began < 1000 * ENOUGH_SECONDS ? MAX_RANDOM_FILES : MIN_RANDOM_FILES));

  const attempts: Attempt[] = [];
  while (!isEnough(attempts.length - edges.length)) {
    // A slow program gets the hardest file next, so that its author does not wait through all the others for the verdict.
    const hardest = edges.findIndex(({ purpose }) => purpose === "pastLimit");
    if (examiner.elapsed > timeLimit / 2 && hardest > attempts.length)
      edges.splice(attempts.length, 0, ...edges.splice(hardest, 1));
    const { purpose, cases } = edges[attempts.length] ?? suite.random();
    onFile?.(attempts.length + 1, purpose);
    let attempt = await examiner.attempt(cases);
    // A time-out may be the machine's fault, so it counts only the second time, unless the program has been slow before.
    if (attempt.verdict === "TLE" && attempts.every(({ seconds }) => seconds < timeLimit / 5))
      attempt = await examiner.attempt(cases);
    const random = attempts.push(attempt) - edges.length;
    if (!isRight(attempt)) {
      return { attempts, failure: attempt, randomFilesNeeded: random > MIN_RANDOM_FILES ? random : undefined };
    }
  }
  return { attempts };
}

/** What could still fail a program at a judge, though it is right on these files. */
export async function remarksOnPass(examiner: Examiner, passed: readonly Attempt[]): Promise<Clue[]> {
  const remarks: Clue[] = [];
  const most = (measure: "seconds" | "megabytes"): number =>
    passed.reduce((max, run) => Math.max(max, run[measure]), 0);
  const [seconds, megabytes] = [most("seconds"), most("megabytes")];
  if (seconds > JUDGE_LIMITS.seconds) remarks.push({ code: "slow", seconds, allowed: JUDGE_LIMITS.seconds });
  if (megabytes > JUDGE_LIMITS.megabytes) remarks.push({ code: "large", megabytes, allowed: JUDGE_LIMITS.megabytes });

  const { suite } = examiner;
  const cases = suite.oneAway();
  const input = suite.input(cases);
  for (const [code, untidy] of [
    ["crlf", input.replaceAll("\n", "\r\n")],
    ["trimmedRows", input.replaceAll(" \n", "\n")],
  ] as const) {
    const attempt = untidy === input ? undefined : await examiner.attempt(cases, untidy);
    if (attempt && !isRight(attempt)) remarks.push({ code, behaviour: behaviourOf(attempt) });
  }
  return remarks;
}

/** What is worth mending whether or not the program passes. */
export function remarksOnSource({ program }: Examiner, attempts: readonly Attempt[]): Clue[] {
  const remarks: (Clue | false | undefined)[] = [
    program.standard !== undefined && { code: "otherStandard", flag: program.standard },
    missingReturnIn(program.warnings ?? ""),
    attempts.some(({ pauses }) => pauses) && { code: "pauses" },
  ];
  return remarks.filter((remark) => !!remark);
}
