import { lengthRoundingOf } from "../puzzle/puzzle.js";
import { type Resource, type Standing, Stopped, unlessStopped } from "../solver/budget.js";
import { NO_SOLUTION } from "../solver/question.js";
import type { SearchOptions } from "../solver/solver.js";
import { type BoardInput, checkArguments } from "./arguments.js";
import { solverFor } from "./cache.js";
import { type Explanation, explainObstacle, type OneOf, type Understood, understood } from "./describe.js";
import { Inquiry } from "./inquiry.js";
import { checkMethod, type GameOptions, gameFrom, problemFrom } from "./problem.js";

export interface SolveOptions extends GameOptions, SearchOptions {
  /** Also count the shortest solutions. */
  count?: boolean;
}

/** With `count`, a solved result's `solutions` is the number of shortest solutions, in decimal. */
export type SolveResult = Understood &
  OneOf<
    | { status: "solved"; distance: number; moves: string[]; solutions?: string }
    | ({ status: "unsolvable" } & Explanation)
    | { status: "beyond-limit"; lowerBound: number }
    /** It has `moves` only if they are proven shortest, and just the counting was cut short. */
    | ({ status: "stopped"; resource: Resource; moves?: string[] } & Standing)
  >;

/**
 * A proven shortest solution. The board may be left out if `options.puzzle` is set.
 * @throws {InputError} if the board or the goal cannot be read, or they do not fit each other.
 */
export function solve(board?: BoardInput, options: SolveOptions = {}): SolveResult {
  checkArguments(board, options);
  return resultOf(new Inquiry(gameFrom(board, options), options), options);
}

/**
 * The fewest moves, or -1 if there is proven to be no solution within `options.limit`.
 * @throws {InputError} as `solve` does, and {Stopped} if the budget runs out.
 */
export function distance(board?: BoardInput, options: SolveOptions = {}): number {
  checkArguments(board, options);
  if (options.played !== undefined) return new Inquiry(gameFrom(board, options), options).settle();
  // A look-up in the table takes less time than setting up an inquiry would.
  const { puzzle, start } = problemFrom(board, options);
  checkMethod(puzzle, options);
  return solverFor(puzzle).distance(start, options);
}

/**
 * Every shortest solution, found as it is asked for.
 * @throws {InputError} as `solve` does, and {Stopped} if the budget runs out.
 */
export function* solutions(board?: BoardInput, options: SolveOptions = {}): Generator<string[]> {
  checkArguments(board, options);
  const inquiry = new Inquiry(gameFrom(board, options), options);
  yield* inquiry.list(inquiry.settle());
}

/** Carries out the inquiry, and tells what came of it. */
export function resultOf(inquiry: Inquiry, { count, limit = Infinity }: SolveOptions): SolveResult {
  const { question, solver } = inquiry;
  const boards = understood(question);
  const outcome = unlessStopped(() => {
    const distance = inquiry.settle();
    return { distance, solutions: count && distance !== NO_SOLUTION ? `${inquiry.count(distance)}` : undefined };
  });
  const { standing } = inquiry;
  if (outcome instanceof Stopped) return stoppedResult(boards, standing, outcome.resource);

  const { distance, solutions } = outcome;
  if (distance !== NO_SOLUTION) {
    return { status: "solved", ...boards, distance, moves: standing.best ?? [], ...(solutions && { solutions }) };
  }
  if (standing.lowerBound < Infinity) {
    return { status: "beyond-limit", ...boards, lowerBound: lengthRoundingOf(question)(limit + 1) };
  }
  const obstacle = solver.obstacles.find(question.start) ?? { cause: "exhausted" };
  return { status: "unsolvable", ...boards, ...explainObstacle(question.puzzle.board, obstacle) };
}

/** All that is known when the work ends early. */
export function stoppedResult(boards: Understood, standing: Standing, resource: Resource): SolveResult {
  const { lowerBound, upperBound, best } = standing;
  return {
    status: "stopped",
    ...boards,
    lowerBound,
    resource,
    ...(best && { best, upperBound }),
    ...(best && lowerBound === upperBound && { moves: best }),
  };
}
