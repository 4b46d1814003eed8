import { checkOutputs } from "../../contest/checker/check.js";
import { type HeuristicName, heuristicsFor } from "../../heuristics/heuristics.js";
import { type Analysis, type Budget, census, type Progress, solve } from "../../index.js";
import { analyses } from "../../library/analyse.js";
import { layersFor, solverFor } from "../../library/cache.js";
import { understood } from "../../library/describe.js";
import { runTrial } from "../../library/race.js";
import { type TracedAlgorithm, trace } from "../../library/trace.js";
import { FORMATS, type FormatName } from "../../notation/judge-format.js";
import { CLASSIC } from "../../puzzle/named.js";
import type { Problem, Puzzle } from "../../puzzle/puzzle.js";
import { Budget as Clock } from "../../solver/budget.js";
import { type Difficulty, drawAt } from "./difficulty.js";

const REPORT_MILLISECONDS = 100;

/** For work that has no Stop button. */
const briefly = (budget: Budget): Budget => ({ ...budget, timeout: 5, onProgress: undefined });

/** All that the page asks of the library, the most urgent first. Each job yields its findings as it makes them. */
export const JOBS = {
  *draw({ puzzle, difficulty }: { puzzle: Puzzle; difficulty: Difficulty }, budget: Budget) {
    yield drawAt(puzzle, difficulty, { ...briefly(budget), timeout: 20 });
  },

  async *check({ format: name, outputs }: { format: FormatName; outputs: readonly string[] }) {
    const format = FORMATS[name];
    yield checkOutputs(
      { puzzle: CLASSIC, format, limit: format.limit },
      outputs.map((output) => ({ output })),
    );
  },

  trace(lesson: { problem: Problem; algorithm: TracedAlgorithm; heuristic: HeuristicName }, budget: Budget) {
    return trace(lesson.problem, { ...lesson, ...briefly(budget) });
  },

  /** The distance at once, and then the choices: together if they are quick, so that the page is drawn only twice. */
  *analyse(problem: Problem, budget: Budget) {
    let reportedAt = -Infinity;
    let unreported: Analysis | undefined;
    const { start, ...game } = understood(problem);
    for (unreported of analyses(start, { ...game, ...budget })) {
      if (performance.now() - reportedAt < REPORT_MILLISECONDS) continue;
      yield unreported;
      unreported = undefined;
      reportedAt = performance.now();
    }
    if (unreported) yield unreported;
  },

  *solve(problems: readonly Problem[], budget: Budget) {
    for (const { start, ...game } of problems.map(understood)) yield solve(start, { ...game, ...briefly(budget) });
  },

  *compare(problem: Problem, budget: Budget) {
    if (solverFor(problem.puzzle).obstacles.find(problem.start)) return;
    for (const heuristic of heuristicsFor(problem.puzzle)) {
      yield { ...runTrial(problem, "ida", heuristic, briefly(budget)), heuristic };
    }
  },

  *census({ puzzle }: { puzzle: Puzzle }, { memory }: Budget) {
    const { goal, rules } = understood({ puzzle, start: puzzle.goal });
    if (layersFor(puzzle).areAllKnown(new Clock({ memory }))) yield census(goal, { rules, memory }).counts;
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
