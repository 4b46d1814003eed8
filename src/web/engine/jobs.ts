import { checkOutputs } from "../../contest/checker/check.js";
import type { Round } from "../../contest/checker/pasted.js";
import { type Analysis, type Budget, type Progress, type PuzzleOptions, Stopped, solve } from "../../index.js";
import { analyses } from "../../library/analyse.js";
import { type Difficulty, drawAt } from "../../library/difficulty.js";
import { cheapCensus, idaTrials } from "../../library/lesson.js";
import { type TraceChoice, trace } from "../../library/trace.js";
import { FORMATS, type FormatName } from "../../notation/judge-format.js";
import { judgePuzzle } from "../../notation/problem.js";
import { ask, type Question } from "../game.js";

/** A browser's tab, on a phone most of all, has less to spare than a command. */
const memory = 512;
/** For work that has no Stop button. */
const BRIEFLY = { memory, timeout: 5 };
const REPORT_MILLISECONDS = 100;

/** All that the page asks of the library, the most urgent first. Each job yields its findings as it makes them. */
export const JOBS = {
  *draw({ difficulty, ...puzzle }: PuzzleOptions & { difficulty: Difficulty }) {
    yield drawAt(difficulty, { ...puzzle, memory, timeout: 20 });
  },

  async *check({ goal, limit, format, rounds }: { goal: string; limit: number; format: FormatName; rounds: Round[] }) {
    yield checkOutputs({ puzzle: judgePuzzle({ goal }), format: FORMATS[format], limit }, rounds);
  },

  trace: ({ start, ...lesson }: Question & TraceChoice) => trace(start, { ...lesson, ...BRIEFLY }),

  /** The distance at once, and then the choices: together if they are quick, so that the page is drawn only twice. */
  *analyse(question: Question, onProgress: Budget["onProgress"]) {
    let [reportedAt, latest] = [-Infinity, undefined as Analysis | undefined];
    for (latest of ask(analyses, question, { memory, onProgress })) {
      if (performance.now() - reportedAt < REPORT_MILLISECONDS) continue;
      yield latest;
      [reportedAt, latest] = [performance.now(), undefined];
    }
    if (latest) yield latest;
  },

  *solve(questions: readonly Question[]) {
    for (const question of questions) yield ask(solve, question, BRIEFLY);
  },

  compare: (question: Question) => ask(idaTrials, question, BRIEFLY),

  *census(puzzle: PuzzleOptions) {
    yield cheapCensus({ ...puzzle, memory });
  },
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Finding<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Iterable<infer Found> | AsyncIterable<infer Found> ? Found : never;

export interface Request<Name extends JobName = JobName> {
  name: Name;
  input: Input<Name>;
}

export interface Reply<Name extends JobName = JobName> {
  finding?: { index: number; value: Finding<Name> };
  progress?: Progress;
  /** `stopped` is by the budget, and `failed` by anything unforeseen. */
  ending?: "done" | "stopped" | "failed";
}

/** What the worker does with each request. */
export async function serve({ name, input }: Request): Promise<void> {
  const reply = (news: Reply): void => postMessage(news);
  try {
    let index = 0;
    const findings = JOBS[name](input as never, (progress) => reply({ progress }));
    for await (const value of findings) reply({ finding: { index: index++, value } });
    reply({ ending: "done" });
  } catch (error) {
    if (error instanceof Stopped) reply({ ending: "stopped" });
    // The page hears of this as the worker's error.
    else reportError(error);
  }
}
