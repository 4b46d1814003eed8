/** From the first failure of a program that can be run, to a small input and an account of it. */
import type { Symptom } from "../messages/diagnosis.js";
import type { Observation } from "../messages/inspection.js";
import { type Evidence, explainAnswers, explainForm } from "./diagnosis/diagnose.js";
import { Profiler, type Timing } from "./diagnosis/slowness.js";
import { exceptionIn, missingReturnIn, sanitizerReportIn } from "./diagnosis/tool-output.js";
import {
  type Attempt,
  behaviourOf,
  distanceOf,
  Examiner,
  excerptOf,
  isExpected,
  isRight,
  isWrong,
  linesOf,
} from "./examiner.js";
import { JUDGE_LIMITS } from "./judge-problem.js";
import { times } from "./sampler.js";
import { toFewestBoards, toNearestPositions } from "./shrink.js";

/** A line of the diagnosis: what the answers show, or what only a run can. */
export type Clue = Symptom | Observation;

export interface Investigation {
  readonly failure: Attempt;
  readonly clues: readonly Clue[];
  readonly timings?: readonly Timing[];
}

/** The program's time for each step: dropping boards, the survey, bringing them nearer, and the experiments. */
const STEP_SECONDS = 5;

/** For any verdict but TLE. */
export async function investigate(examiner: Examiner, first: Attempt): Promise<Investigation> {
  // Dozens of runs that each fill the memory would be hard on the user's machine.
  if (first.verdict === "MLE") return { failure: first, clues: [{ code: "outOfMemory" }] };
  if (first.verdict === "RE" && first.megabytes > JUDGE_LIMITS.megabytes) {
    const fault = await locateFault(examiner, first);
    return { failure: first, clues: [fault ?? { code: "crashesWhenLarge", behaviour: behaviourOf(first) }] };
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
  const singles = isSingle ? [...new Map([...surveyed, fewest, failure].map((a) => [a.input, a])).values()] : [];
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
    const again = await examiner.attempt(failure.cases);
    if (isRight(again)) return [{ code: "unsteady", behaviour }];
    const plain = await rebuilt("unoptimised");
    if (plain && (isRight(plain) || (crash && plain.verdict === "WA"))) {
      const warning = missingReturnIn(examiner.program.warnings ?? "");
      return [...(warning ? [warning] : []), { code: "onlyOptimised", behaviour, plain: behaviourOf(plain) }];
    }
    if (crash && isExpected(output, expected)) return [{ code: "badExit", crash }];
  }

  const symptoms = form ? [form] : await explainAnswers(evidence);
  if (!fault) return symptoms;
  // A bad access that it also makes on a board that it answers rightly need not be what makes the answer wrong.
  const right = evidence.singles.findLast(isRight);
  const isEverywhere = right && (await locateFault(examiner, right))?.code === fault.code;
  if (isEverywhere) return [...symptoms, fault, { code: "alsoWhenRight" }];
  return [fault, ...symptoms.filter(({ code }) => code !== "seen" && code !== "silent")];
}

/** What the runtime or the sanitizers say of the failing input, with its line. */
async function locateFault({ program }: Examiner, failure: Attempt): Promise<Observation | undefined> {
  if (failure.crash === "STACK_OVERFLOW") return { code: "stackOverflow" };
  const sanitised = await program.rebuilt?.("sanitised");
  const report = sanitised && sanitizerReportIn((await sanitised.run(failure.input)).errors, program.source ?? "");
  return report ?? (failure.crash ? exceptionIn(failure.errors, program.source) : undefined);
}

/**
 * For TLE, within `examiner.secondsLeft`. The last of `attempts` is the failure, whose input is not shrunk: each try
 * would take the whole time limit. `onProgress` is given what has been found so far.
 */
export async function investigateSlowness(
  examiner: Examiner,
  attempts: readonly Attempt[],
  timeLimit: number,
  onProgress: (found: Investigation) => void,
): Promise<Investigation> {
  const failure = attempts[attempts.length - 1];
  if (attempts.length === 1) return { failure, clues: [{ code: "neverEnds" }], timings: [] };

  const startUp = attempts[0].seconds;
  const profiler = new Profiler(examiner, startUp, Math.min(timeLimit / 4, timeLimit - startUp));
  const { finished, timings } = profiler;
  // Of the file that timed out, the lines that were printed whole count too.
  const lines = linesOf(failure.output.slice(0, failure.output.lastIndexOf("\n") + 1));
  const answers = linesOf(failure.expected);
  const printed = lines.map((said, i) => ({
    said: excerptOf(said),
    expected: answers[i] ?? "",
    isRight: said === answers[i],
  }));
  const passed = attempts.filter(isRight).flatMap(({ cases }) => cases).length + lines.length;
  const soFar = (): Investigation => {
    const alone = finished
      .filter(isWrong)
      .map(({ output, expected }) => ({ said: excerptOf(output), expected: expected.trim() }));
    const [wrong] = [...alone, ...printed.filter((line) => !line.isRight)];
    const clue: Clue = wrong
      ? { code: "alsoWrong", ...wrong }
      : { code: "rightSoFar", boards: passed + finished.length };
    return { failure, timings, clues: [clue] };
  };
  const cause = await profiler.explain(failure, () => onProgress(soFar()));
  const wrong = finished.find(isWrong);
  const evidence = wrong && { examiner, failure: wrong, singles: finished };
  const more = evidence ? await explainAnswers(evidence) : cause ? [cause] : [];
  return { ...soFar(), clues: [...soFar().clues, ...more] };
}
