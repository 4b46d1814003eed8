import { InputError } from "../notation/faults.js";
import { writeBoard } from "../notation/write-board.js";
import { MAX_THRESHOLD } from "../search/ida-star.js";
import { Budget, type BudgetOptions } from "../solver/budget.js";
import type { Layers } from "../solver/layers.js";
import { seededRandom } from "../solver/random.js";
import { checkArguments, RANDOM_OPTIONS } from "./arguments.js";
import { layersFor } from "./cache.js";
import { type PuzzleOptions, puzzleFrom } from "./problem.js";

export interface RandomPositionOptions extends PuzzleOptions, BudgetOptions {
  /** Exactly so many moves from the goal, or `[least, most]`. */
  distance: number | readonly [number, number];
  /** The same seed gives the same board. */
  seed?: number;
}

/**
 * A random board at a distance from the goal, which is the classic one unless another is given.
 * @throws {InputError} if no position is that far away, and {Stopped} if none is found within the budget.
 */
export function randomPosition(options: RandomPositionOptions): string {
  checkArguments(undefined, options, RANDOM_OPTIONS);
  const { distance, seed } = options;
  if (distance === undefined) throw new TypeError("distance is needed, as in randomPosition({ distance: 10 })");
  const [least, most] = typeof distance === "number" ? [distance, distance] : distance;
  const puzzle = puzzleFrom(options);
  const layers = layersFor(puzzle);
  const budget = new Budget(options);
  const random = seededRandom(seed);

  const farthest = farthestUpTo(most, layers, budget) ?? Math.min(most, MAX_THRESHOLD);
  const distances = Array.from({ length: farthest - least + 1 }, (_, index) => least + index);
  // Under alternation a distance may have no position with the first side to move.
  while (distances.length > 0) {
    const position = layers.draw(distances.splice(random(0, distances.length - 1), 1)[0], random, budget, least);
    if (position) return writeBoard(puzzle.board, position);
  }
  throw new InputError({ code: "noSuchDistance", least, farthest: farthestUpTo(Infinity, layers, budget) });
}

/** The greatest distance that any position has, no greater than `most`, if a cheap table can tell. */
export function farthestUpTo(most: number, layers: Layers, budget: Budget): number | undefined {
  const table = layers.tableTo(most, budget);
  if (!table) return undefined;
  let farthest = Math.min(most, table.radius);
  while (layers.solver.puzzle.rules.alternate && layers.at(farthest, budget)?.size === 0) farthest--;
  return farthest;
}
