import { type HeuristicMaker, statelessHeuristic } from "../heuristics/heuristic.js";
import type { HeuristicName } from "../heuristics/heuristics.js";
import { InputError } from "../notation/faults.js";
import { writeBoard } from "../notation/write-board.js";
import type { Position } from "../puzzle/position.js";
import type { Problem, Puzzle } from "../puzzle/puzzle.js";
import { MAX_THRESHOLD } from "../search/ida-star.js";
import { Budget, type BudgetOptions, Stopped, unlessStopped } from "../solver/budget.js";
import { ask, NO_SOLUTION } from "../solver/question.js";
import type { Solver } from "../solver/solver.js";
import { type BoardInput, COMPARE_OPTIONS, checkArguments } from "./arguments.js";
import { audit, type HeuristicCheck } from "./audit.js";
import { solverFor } from "./cache.js";
import { type Explanation, explainObstacle, type Understood, understood } from "./describe.js";
import { ROUNDING } from "./estimates.js";
import { type GameOptions, gameFrom } from "./problem.js";
import { race, runTrial, type Trial, type TrialOptions } from "./race.js";

/** An estimate of the moves from the board to the goal. Both are arrays of rows such as `"WB.BB"`. */
export type CustomHeuristic = (board: string[], goal: string[]) => number;

/** The budget is for each row. */
export interface CompareOptions extends GameOptions, TrialOptions {
  /** Your own heuristic, to be raced against ours and checked. Ours have their rows anyway. */
  heuristic?: CustomHeuristic | HeuristicName;
}

/** With an explanation there are no rows: the position is unsolvable, and it takes no search to see it. */
export interface Comparison extends Understood, Partial<Explanation> {
  rows: Trial[];
  custom?: HeuristicCheck;
}

/**
 * The algorithms and heuristics side by side on one board.
 * @throws {InputError} if the board or the goal cannot be read, or a custom heuristic gives no estimate.
 */
export function compare(board?: BoardInput, options: CompareOptions = {}): Comparison {
  checkArguments(board, options, COMPARE_OPTIONS);
  const problem = gameFrom(board, options);
  const { puzzle, start } = problem;
  const { heuristic } = options;
  const solver = solverFor(puzzle);
  const obstacle = solver.obstacles.find(start);
  if (obstacle) return { ...understood(problem), rows: [], ...explainObstacle(puzzle.board, obstacle) };
  if (typeof heuristic !== "function") return { ...understood(problem), rows: race(problem, options) };

  // The check comes first, so that a function that fails is reported at once, and on the simplest board.
  const estimateOf = guarded(heuristic, puzzle);
  const check = audit(puzzle, options);
  let step = check.next();
  while (!step.done) step = check.next(step.value.map(estimateOf));
  const custom = step.value;
  const customRows = (["astar", "ida"] as const).map((algorithm) => {
    const row = runTrial(problem, algorithm, inWholeMoves(estimateOf), options);
    // Nothing is proven by a heuristic that may overestimate.
    if (row.status === "stopped") return custom.counterexample ? { ...row, lowerBound: 0 } : row;
    return isBeaten(row, problem, options, solver) ? { ...row, overshoots: true as const } : row;
  });
  return { ...understood(problem), rows: [...race(problem, options), ...customRows], custom };
}

/** The user's function on a position. Whatever goes wrong in it is reported with the board. */
function guarded(heuristic: CustomHeuristic, { board, goal }: Puzzle): (position: Position) => number {
  const rowsOf = (position: Position): string[] => writeBoard(board, position).split("/", board.height);
  const goalRows = rowsOf(goal);
  return (position) => {
    const refusal = (threw: boolean, text: string): InputError =>
      new InputError({ code: "badHeuristic", board: writeBoard(board, position), threw, text });
    let estimate: unknown;
    try {
      estimate = heuristic(rowsOf(position), [...goalRows]);
    } catch (error) {
      throw refusal(true, shown(error));
    }
    if (typeof estimate === "number" && estimate >= 0) return Math.min(estimate, Number.MAX_SAFE_INTEGER);
    throw refusal(false, shown(estimate));
  };
}

/** Any value as text, so that it cannot be taken for a number. */
function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value && !(value instanceof Error) ? Object.prototype.toString.call(value) : String(value);
}

/** Distances are whole, so rounding up keeps a heuristic admissible. */
function inWholeMoves(estimateOf: (position: Position) => number): HeuristicMaker {
  return (_, { position }) =>
    statelessHeuristic(() => Math.min(Math.abs(Math.ceil(estimateOf(position) - ROUNDING)), MAX_THRESHOLD));
}

/** Whether a solution shorter than the row's is found within the budget. */
function isBeaten({ distance = Infinity }: Trial, problem: Problem, options: BudgetOptions, solver: Solver): boolean {
  const question = ask(problem, distance - 1);
  const shorter = unlessStopped(() => solver.measure(question, new Budget(options)));
  return shorter instanceof Stopped ? question.bounds.upper < distance : shorter !== NO_SOLUTION;
}
