import { type HeuristicName, heuristicsFor } from "../heuristics/heuristics.js";
import { Budget, type BudgetOptions } from "../solver/budget.js";
import { layersFor, solverFor } from "./cache.js";
import { census } from "./census.js";
import { type GameOptions, gameFrom, type PuzzleOptions, problemFrom, puzzleFrom } from "./problem.js";
import { runTrial, type Trial } from "./race.js";

// What a lesson shows besides its trace.

/** The heuristics that hold for a puzzle, from the weakest up, and whether all of a position's solutions have one parity. */
export function factsOf(options: PuzzleOptions): { heuristics: HeuristicName[]; hasParity: boolean } {
  const { puzzle } = problemFrom(options.goal, options);
  return { heuristics: heuristicsFor(puzzle), hasParity: !puzzle.rules.plays };
}

/** The rows of `compare` for IDA*, one at a time. There are none if it takes no search to see that there is no solution. */
export function* idaTrials(
  board: string,
  options: GameOptions & BudgetOptions,
): Generator<Trial & { heuristic: HeuristicName }> {
  const game = gameFrom(board, options);
  if (solverFor(game.puzzle).obstacles.find(game.start)) return;
  for (const heuristic of heuristicsFor(game.puzzle)) yield { ...runTrial(game, "ida", heuristic, options), heuristic };
}

/** The number of positions at each distance, if it takes no more than a few seconds. */
export function cheapCensus({ goal, ...options }: PuzzleOptions & BudgetOptions): number[] | undefined {
  const isCheap = layersFor(puzzleFrom({ goal, ...options })).areAllKnown(new Budget(options));
  return isCheap ? census(goal, options).counts : undefined;
}
