import type { Move } from "../puzzle/move.js";
import { lengthRoundingOf, type Problem } from "../puzzle/puzzle.js";
import type { Turn } from "../puzzle/rules.js";
import type { Observer } from "../search/state-space.js";
import type { Budget } from "./budget.js";

/** The answer of `distance` where there is no solution within the limit. */
export const NO_SOLUTION = -1;

/** What is proven about one distance so far. Each search carries on from what the others have shown. */
export interface Bounds {
  /** No solution is shorter. `Infinity` if there is none. */
  lower: number;
  /** The shortest solution found, and its length. `Infinity` until there is one. */
  best: readonly Move[] | undefined;
  upper: number;
}

/** How far is this position from the goal? */
export interface Question extends Problem {
  readonly turn: Turn;
  /** Solutions with more moves are of no interest. */
  limit: number;
  readonly bounds: Bounds;
}

export function ask({ puzzle, start, turn = puzzle.rules.first }: Problem, limit = Infinity): Question {
  const lower = lengthRoundingOf({ puzzle, start })(0);
  return { puzzle, start, turn, limit, bounds: { lower, best: undefined, upper: Infinity } };
}

/** Notes that no solution is shorter, nor of a length with the wrong parity. */
export function raise(question: Question, moves: number): void {
  if (moves > question.bounds.lower) question.bounds.lower = lengthRoundingOf(question)(moves);
}

/** Notes a solution, and returns whether it is the shortest so far. */
export function offer({ bounds }: Question, moves: readonly Move[]): boolean {
  if (moves.length >= bounds.upper) return false;
  bounds.best = moves;
  bounds.upper = moves.length;
  return true;
}

/** Notes the outcome of a complete search: a shortest solution, or that there is none. */
export function conclude(question: Question, shortest: readonly Move[] | undefined): void {
  if (shortest) offer(question, shortest);
  raise(question, shortest?.length ?? Infinity);
}

/** Whether the bounds have met, or rule out any solution within the limit. */
export function isSettled({ bounds, limit }: Question): boolean {
  return bounds.lower >= bounds.upper || bounds.lower > limit;
}

/** The answer to a question that is settled. */
export function answerTo({ bounds, limit }: Question): number {
  return bounds.best && bounds.upper <= limit ? bounds.upper : NO_SOLUTION;
}

/** Passes a search's news on to the question's bounds and to the budget. */
export function observerOf(question: Question, budget: Budget): Required<Omit<Observer, "onGenerate">> {
  return {
    onLowerBound: (moves) => raise(question, moves),
    onSolution: (moves) => offer(question, moves) && budget.report(),
    onExpand: (bytes) => budget.spend(1, bytes),
  };
}
