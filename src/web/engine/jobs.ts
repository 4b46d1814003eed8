import { checkOutputs } from "../../contest/checker/check.js";
import { type HeuristicName, heuristicsFor } from "../../heuristics/heuristics.js";
import { type Analysis, analysing } from "../../library/analyse.js";
import { takeCensus } from "../../library/census.js";
import { ROW_NODES } from "../../library/compare.js";
import { solveProblem } from "../../library/solve.js";
import { withSolver } from "../../library/solver-cache.js";
import { type TracedAlgorithm, trace } from "../../library/trace.js";
import { FORMATS, type FormatName } from "../../notation/judge-format.js";
import { CLASSIC } from "../../puzzle/named.js";
import type { Problem, Puzzle } from "../../puzzle/puzzle.js";
import { Allowance, type Budget, type Progress } from "../../solver/budget.js";
import { runTrial } from "../../solver/comparison.js";
import { Obstacles } from "../../solver/obstacles.js";
import { hasCheapTable } from "../../solver/scramble.js";
import type { Solver } from "../../solver/solver.js";
import { type Difficulty, drawAt } from "./difficulty.js";

const REPORT_MILLISECONDS = 100;

/** For work that has no Stop button. */
const briefly = (budget: Budget): Budget => ({ ...budget, timeout: 5, onProgress: undefined });

/** The worker does one job at a time, so a job may hold on to its solver. */
const solverFor = (puzzle: Puzzle): Solver => withSolver(puzzle, (solver) => solver);

/** All that the page asks of the library, the most urgent first. Each job yields its findings as it makes them. */
export const JOBS = {
  *draw({ puzzle, difficulty }: { puzzle: Puzzle; difficulty: Difficulty }, budget: Budget) {
    yield drawAt(solverFor(puzzle), difficulty, { ...briefly(budget), timeout: 20 });
  },

  async *check({ format: name, outputs }: { format: FormatName; outputs: readonly string[] }) {
    const format = FORMATS[name];
    yield checkOutputs(
      { puzzle: CLASSIC, format, limit: format.limit },
      outputs.map((output) => ({ output })),
    );
  },

  trace(lesson: { problem: Problem; algorithm: TracedAlgorithm; heuristic: HeuristicName }, budget: Budget) {
    return trace(lesson.problem, { ...lesson, ...briefly(budget) }, solverFor(lesson.problem.puzzle));
  },

  /** The distance at once, and then the choices: together if they are quick, so that the page is drawn only twice. */
  *analyse(problem: Problem, budget: Budget) {
    let reportedAt = -Infinity;
    let unreported: Analysis | undefined;
    for (unreported of analysing(problem, budget, solverFor(problem.puzzle))) {
      if (performance.now() - reportedAt < REPORT_MILLISECONDS) continue;
      yield unreported;
      unreported = undefined;
      reportedAt = performance.now();
    }
    if (unreported) yield unreported;
  },

  *solve(problems: readonly Problem[], budget: Budget) {
    for (const problem of problems) yield solveProblem(problem, briefly(budget), solverFor(problem.puzzle));
  },

  *compare(problem: Problem, budget: Budget) {
    if (new Obstacles(problem.puzzle).find(problem.start)) return;
    for (const heuristic of heuristicsFor(problem.puzzle)) {
      yield { ...runTrial(problem, { algorithm: "ida", heuristic }, ROW_NODES, briefly(budget)), heuristic };
    }
  },

  *census({ puzzle }: { puzzle: Puzzle }, { memory }: Budget) {
    const solver = solverFor(puzzle);
    if (hasCheapTable(solver, new Allowance({ memory }))) yield takeCensus(solver, { memory }).counts;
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
