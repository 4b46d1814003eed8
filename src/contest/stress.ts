/** Tests a program that can be run, and looks into its first failure. */

import type { Clue } from "../messages/diagnosis.js";
import { positionsAlong } from "../puzzle/move.js";
import { explainAnswers } from "./diagnosis/diagnose.js";
import { explainForm } from "./diagnosis/outputs.js";
import { exceptionIn, missingReturnIn, sanitizerReportIn } from "./diagnosis/tool-output.js";
import { type Attempt, behaviourOf, distanceOf, Examiner, firstWrongBoard, isExpected, isRight } from "./examiner.js";
import { type Case, times } from "./sampler.js";
import { CORE_FILES, JUDGE_LIMITS } from "./suite.js";

/** After the edge cases, random files follow until the test has run this long, within these bounds on their number. */
const ENOUGH_SECONDS = 4;
export const MIN_RANDOM_FILES = 5;
const MAX_RANDOM_FILES = 200;

/**
 * Runs the suite until the program fails, and returns every attempt. `randomFiles` is the number of random files, in
 * place of as many as there is time for.
 */
export async function stress(
  examiner: Examiner,
  {
    randomFiles,
    timeLimit = Infinity,
    onFile,
  }: { randomFiles?: number; timeLimit?: number; onFile?(number: number): void } = {},
): Promise<Attempt[]> {
  const { suite } = examiner;
  const edges = [...suite.edgeCases()];
  const began = Date.now();
  const isEnough = (random: number): boolean =>
    random >= (randomFiles ?? (Date.now() - began < 1000 * ENOUGH_SECONDS ? MAX_RANDOM_FILES : MIN_RANDOM_FILES));

  const attempts: Attempt[] = [];
  let hardest = CORE_FILES - 1;
  while (!isEnough(attempts.length - edges.length) && attempts.every(isRight)) {
    // A slow program gets the hardest file next, so that its author does not wait through all the others for the verdict.
    if (examiner.elapsed > timeLimit / 2 && hardest > attempts.length) {
      edges.splice(attempts.length, 0, ...edges.splice(hardest, 1));
      hardest = attempts.length;
    }
    const cases = edges[attempts.length] ?? suite.random();
    onFile?.(attempts.length + 1);
    let attempt = await examiner.attempt(cases);
    // A time-out may be the machine's fault, so it counts only the second time, unless the program has been slow before.
    if (attempt.verdict === "TLE" && attempts.every(({ seconds }) => seconds < timeLimit / 5))
      attempt = await examiner.attempt(cases);
    attempts.push(attempt);
  }
  return attempts;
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

export interface Investigation {
  readonly failure: Attempt;
  readonly clues: readonly Clue[];
  /** For TLE: the time of each single board that the program answered rightly. */
  readonly timings?: readonly { distance: number; seconds: number }[];
}

/** The program's time for each step: dropping boards, the survey, bringing them nearer, and the experiments. */
const STEP_SECONDS = 5;

/** From the first failure, with any verdict but TLE, to a small input and an account of it. */
export async function investigate(examiner: Examiner, first: Attempt): Promise<Investigation> {
  // Dozens of runs that each fill the memory would be hard on the user's machine.
  if (first.verdict === "MLE") return { failure: first, clues: [{ code: "outOfMemory" }] };
  if (first.verdict === "RE" && first.megabytes > JUDGE_LIMITS.megabytes) {
    return { failure: first, clues: [(await locateFault(examiner, first)) ?? { code: "crashesWhenLarge" }] };
  }
  // Begun now, so that it is ready when it is asked for.
  void examiner.program.rebuilt?.("sanitised");
  const step = <T>(work: () => Promise<T>): Promise<T> => {
    if (examiner.secondsLeft > -Infinity) examiner.secondsLeft = STEP_SECONDS;
    return work();
  };
  const fewest = await step(() => toFewestBoards(examiner, first));
  if (first.verdict === "OLE") return { failure: fewest, clues: [{ code: "floods" }] };

  const isSingle = fewest.cases.length === 1;
  const surveyed = isSingle ? await step(() => survey(examiner)) : [];
  const nearer = surveyed.find((each) => each.verdict === first.verdict && distanceOf(each) < distanceOf(fewest));
  const failure = await step(() => toNearestPositions(examiner, nearer ?? fewest));
  const singles = isSingle ? [...new Map([failure, ...surveyed, fewest].map((a) => [a.input, a])).values()] : [];
  return { failure, clues: await step(() => explain(examiner, failure, singles)) };
}

/** Single boards at every distance, nearest first. Alone in its file, a board's answer cannot depend on any other. */
function survey(examiner: Examiner): Promise<Attempt[]> {
  const { suite } = examiner;
  const drawn = times(suite.edge + 1, (i) => times(i + 2 === suite.edge ? 8 : 2, () => suite.at(i + 2)));
  return examiner.attemptEach([suite.solved, ...suite.oneAway(), ...drawn.flat(), suite.far()]);
}

async function explain(examiner: Examiner, failure: Attempt, singles: readonly Attempt[]): Promise<Clue[]> {
  const { verdict, crash, output, expected } = failure;
  const behaviour = behaviourOf(failure);
  const rebuilt = async (way: "unoptimised" | "withoutFclose"): Promise<Attempt | undefined> => {
    const program = await examiner.program.rebuilt?.(way);
    return program && new Examiner(program, examiner.suite).attempt(failure.cases);
  };

  const form = explainForm(examiner.suite.problem.format, failure, singles);
  if (form && form.code !== "silent") return [form];
  const fault = await locateFault(examiner, failure);
  if (fault && (verdict === "RE" || fault.code === "missingReturn")) return [fault];
  if (form && (await rebuilt("withoutFclose"))?.output.trim()) return [{ code: "closesEarly" }];
  if (!fault) {
    if (isRight(await examiner.attempt(failure.cases))) return [{ code: "unsteady", behaviour }];
    const plain = await rebuilt("unoptimised");
    if (plain && (isRight(plain) || (crash && plain.verdict === "WA"))) {
      const warning = missingReturnIn(examiner.program.warnings ?? "");
      return [...(warning ? [warning] : []), { code: "onlyOptimised", behaviour, plain: behaviourOf(plain) }];
    }
    if (crash && isExpected(output, expected)) return [{ code: "badExit", crash }];
  }

  const symptoms = form ? [form] : await explainAnswers(examiner, failure, singles);
  if (!fault) {
    const crashed = crash ? undefined : singles.find((each) => each.crash);
    const elsewhere = crashed && (await locateFault(examiner, crashed));
    return elsewhere ? [...symptoms, { code: "alsoCrashes" }, elsewhere] : symptoms;
  }
  // A bad access that it also makes on a board that it answers rightly need not be what makes the answer wrong.
  const right = singles.findLast(isRight);
  const isEverywhere = right && (await locateFault(examiner, right))?.code === fault.code;
  if (isEverywhere) return [...symptoms, fault, { code: "alsoWhenRight" }];
  return [fault, ...symptoms.filter(({ code }) => code !== "seen" && code !== "silent")];
}

/** What the runtime or the sanitizers say of the failing input, with its line. */
async function locateFault({ program }: Examiner, failure: Attempt): Promise<Clue | undefined> {
  if (failure.crash === "STACK_OVERFLOW") return { code: "stackOverflow" };
  const sanitised = await program.rebuilt?.("sanitised");
  const report = sanitised && sanitizerReportIn((await sanitised.run(failure.input)).errors, program.source ?? "");
  return report ?? (failure.crash ? exceptionIn(failure.errors, program.source) : undefined);
}

/** Drops boards from a failing input, for as long as it fails with the same verdict. */
async function toFewestBoards(examiner: Examiner, first: Attempt): Promise<Attempt> {
  const { cases } = first;
  const wrong = firstWrongBoard(first);
  const singles = [cases[wrong], ...cases.toSpliced(wrong, 1)].map((each) => [each]);
  const pairs = cases.slice(0, wrong).map((earlier) => [earlier, cases[wrong]]);
  const few = [...singles, ...pairs.reverse()].filter(({ length }) => length < cases.length);
  let failure = await firstToFail(examiner, first, few);
  for (let before: Attempt | undefined; failure !== before && failure.cases.length > 2; ) {
    before = failure;
    failure = await firstToFail(examiner, failure, failure.cases.map((_, i, all) => all.toSpliced(i, 1)).reverse());
  }
  return failure;
}

/** Tries in each board's place the positions on its own way to the goal. */
async function toNearestPositions(examiner: Examiner, first: Attempt): Promise<Attempt> {
  let failure = first;
  for (const [index, { position }] of [...first.cases.entries()].reverse()) {
    const moves = examiner.suite.sampler.solutionOf(position) ?? [];
    const way = positionsAlong(position, moves).map((each, i) => ({ position: each, distance: moves.length - i }));
    // Beside other boards the solved one would be a second suspect.
    const nearer = way.slice(1, first.cases.length > 1 ? -1 : undefined).reverse();
    const candidates = nearer.map((each) => failure.cases.with(index, each));
    failure = await firstToFail(examiner, failure, candidates);
  }
  return failure;
}

/** The first candidate that fails as `failure` does, or else that failure. */
async function firstToFail(examiner: Examiner, failure: Attempt, candidates: readonly Case[][]): Promise<Attempt> {
  for (const cases of candidates) {
    if (examiner.secondsLeft <= 0) break;
    const attempt = await examiner.attempt(cases);
    if (attempt.verdict === failure.verdict) return attempt;
  }
  return failure;
}
