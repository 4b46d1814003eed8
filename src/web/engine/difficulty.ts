import { layersFor } from "../../library/cache.js";
import { farthestUpTo, randomPosition } from "../../library/random-position.js";
import { readWritten, writeBoard } from "../../notation/write-board.js";
import type { Position } from "../../puzzle/position.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { Budget, type BudgetOptions } from "../../solver/budget.js";
import { seededRandom } from "../../solver/random.js";
import { walkOutward } from "../../solver/walk.js";

export const DIFFICULTIES = ["easy", "medium", "hard", "hardest"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The distances of each difficulty, as shares of a far one. They do not overlap, so a harder one is never nearer. */
const SHARES: Readonly<Record<Difficulty, readonly [number, number]>> = {
  easy: [0.1, 0.15],
  medium: [0.23, 0.33],
  hard: [0.42, 0.6],
  hardest: [0.9, 1],
};

/** Farther out, proving each step of a walk would keep the player waiting. */
const LONGEST_WALK = 50;
const WALKS = 3;

/** A random position. Where a table can tell, the hardest are exactly the farthest. */
export function drawAt(puzzle: Puzzle, difficulty: Difficulty, options: BudgetOptions): Position {
  const budget = new Budget(options);
  const farthest = farthestUpTo(Infinity, layersFor(puzzle), budget);
  const far = farthest ?? walkingDistance(puzzle, budget);
  const [least, most] = SHARES[difficulty].map((share) => Math.ceil(share * far));
  const distance = difficulty === "hardest" && farthest !== undefined ? farthest : ([least, most] as const);
  return readWritten(
    randomPosition({ ...options, goal: writeBoard(puzzle.board, puzzle.goal), rules: puzzle.rules.names, distance }),
  ).position;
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
