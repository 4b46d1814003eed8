/** From the first failure of a program that can be run, to a small input and an account of it. */
import type { Clue } from "../messages/diagnosis.js";
import { positionsAlong } from "../puzzle/move.js";
import { type Evidence, explainAnswers, explainForm } from "./diagnosis/diagnose.js";
import { exceptionIn, missingReturnIn, sanitizerReportIn } from "./diagnosis/tool-output.js";
import { type Attempt, behaviourOf, distanceOf, Examiner, firstWrongBoard, isExpected, isRight } from "./examiner.js";
import { JUDGE_LIMITS } from "./judge-problem.js";
import { type Case, times } from "./sampler.js";

export interface Investigation {
  readonly failure: Attempt;
  readonly clues: readonly Clue[];
  /** For TLE: the time of each single board that the program answered rightly. */
  readonly timings?: readonly { distance: number; seconds: number }[];
}

/** The program's time for each step: dropping boards, the survey, bringing them nearer, and the experiments. */
const STEP_SECONDS = 5;

/** For any verdict but TLE. */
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
  return { failure, clues: await step(() => explain({ examiner, failure, singles })) };
}

/** Single boards at every distance, nearest first. Alone in its file, a board's answer cannot depend on any other. */
function survey(examiner: Examiner): Promise<Attempt[]> {
  const { suite } = examiner;
  const drawn = times(suite.edge + 1, (i) => times(i + 2 === suite.edge ? 8 : 2, () => suite.at(i + 2)));
  return examiner.attemptEach([suite.solved, ...suite.oneAway(), ...drawn.flat(), suite.far()]);
}

async function explain(evidence: Evidence): Promise<readonly Clue[]> {
  const { examiner, failure } = evidence;
  const { verdict, crash, output, expected } = failure;
  const behaviour = behaviourOf(failure);
  const rebuilt = async (way: "unoptimised" | "withoutFclose"): Promise<Attempt | undefined> => {
    const program = await examiner.program.rebuilt?.(way);
    return program && new Examiner(program, examiner.suite).attempt(failure.cases);
  };

  const form = explainForm(evidence);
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

  const symptoms = form ? [form] : await explainAnswers(evidence);
  if (!fault) {
    const crashed = crash ? undefined : evidence.singles.find((each) => each.crash);
    const elsewhere = crashed && (await locateFault(examiner, crashed));
    return elsewhere ? [...symptoms, { code: "alsoCrashes" }, elsewhere] : symptoms;
  }
  // A bad access that it also makes on a board that it answers rightly need not be what makes the answer wrong.
  const right = evidence.singles.findLast(isRight);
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
    const moves = examiner.suite.sampler.oracle.solutionOf(position) ?? [];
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
