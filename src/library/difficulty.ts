import type { Puzzle } from "../puzzle/puzzle.js";
import { Budget, type BudgetOptions } from "../solver/budget.js";
import { seededRandom } from "../solver/random.js";
import { walkOutward } from "../solver/walk.js";
import { layersFor } from "./cache.js";
import { type PuzzleOptions, puzzleFrom } from "./problem.js";
import { farthestUpTo, randomPosition } from "./random-position.js";

export const DIFFICULTIES = ["easy", "medium", "hard", "hardest"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The distances of each difficulty, as shares of a far one. */
const SHARES = [
  [0.1, 0.15],
  [0.23, 0.33],
  [0.42, 0.6],
  [0.9, 1],
];

/** Farther out, proving each step of a walk would keep the player waiting. */
const LONGEST_WALK = 50;
const WALKS = 3;

/** A random board. The hardest are exactly the farthest where a table can tell, and otherwise `mayBeHarder` is set. */
export function drawAt(
  difficulty: Difficulty,
  options: PuzzleOptions & BudgetOptions,
): { start: string; mayBeHarder: boolean } {
  const [puzzle, budget] = [puzzleFrom(options), new Budget(options)];
  const farthest = farthestUpTo(Infinity, layersFor(puzzle), budget);
  const isHardest = difficulty === "hardest";
  const range = rangesUpTo(farthest ?? walkingDistance(puzzle, budget))[DIFFICULTIES.indexOf(difficulty)];
  const start = randomPosition({ ...options, distance: isHardest ? (farthest ?? range) : range });
  return { start, mayBeHarder: isHardest && farthest === undefined };
}

/** The least and the most moves of each difficulty. They share no distance, unless there are fewer than four. */
export function rangesUpTo(far: number): [number, number][] {
  let easier = 0;
  return SHARES.map((shares, level) => {
    const roomForHarder = Math.max(far - (SHARES.length - 1 - level), 1);
    const [least, most] = shares.map((share) => Math.min(Math.max(Math.ceil(share * far), easier + 1), roomForHarder));
    easier = most;
    return [least, most];
  });
}

/** How far a walk away from the goal gets. The walks are the same each time, and so are the difficulties. */
function walkingDistance(puzzle: Puzzle, budget: Budget): number {
  const random = seededRandom(1);
  let far = 0;
  for (let walk = 0; walk < WALKS && far < LONGEST_WALK; walk++) {
    far = Math.max(far, walkOutward(puzzle, LONGEST_WALK, random, budget).length - 1);
  }
  return far;
}
