import { grouped } from "../messages/wording.js";
import { InputError } from "../notation/faults.js";
import { readGoal } from "../notation/problem.js";
import { writeBoard } from "../notation/write-board.js";
import type { Position } from "../puzzle/position.js";
import { countPositions } from "../puzzle/puzzle.js";
import type { RuleName } from "../puzzle/rules.js";
import { Budget, type BudgetOptions, DEFAULT_TIMEOUT } from "../solver/budget.js";
import { startsAt } from "../table/turns.js";
import { type BoardInput, boardText, checkArguments } from "./arguments.js";
import { solverFor } from "./cache.js";
import { namesOf } from "./describe.js";
import { type PuzzleOptions, puzzleFrom, puzzleUnder } from "./problem.js";

export interface CensusOptions extends PuzzleOptions, BudgetOptions {}

export interface Census {
  goal: string;
  rules?: RuleName[];
  /** How many positions there are, and how many of them can reach the goal. */
  positions: number;
  reachable: number;
  /** The number of positions at each distance. */
  counts: number[];
  /** Some of the positions at the greatest distance. */
  farthest: string[];
}

const FARTHEST_SHOWN = 5;
/** A quick machine does so much of a table's work in a second. */
const WORK_PER_SECOND = 6e6;

/**
 * Positions per distance from a goal: the classic one unless another is given.
 * @throws {InputError} if the goal cannot be read or has too many positions, and {Stopped} if the time runs out.
 */
export function census(goal?: BoardInput, options: CensusOptions = {}): Census {
  checkArguments(goal, options);
  const text = boardText(goal);
  const puzzle = text === undefined ? puzzleFrom(options) : puzzleUnder(readGoal(text), options.rules);
  const solver = solverFor(puzzle);
  // The farthest position is at least as far as the table has grown.
  const budget = new Budget(options, () => ({ lowerBound: solver.table?.radius ?? 0 }));
  const { fits, states, workPerState } = solver.planFor(budget);
  const positions = countPositions(puzzle);
  if (!fits || (states * workPerState) / WORK_PER_SECOND > Math.max(budget.timeout, DEFAULT_TIMEOUT)) {
    throw new InputError({ code: "tooManyPositions", positions: grouped(positions) });
  }

  const table = solver.growTable(Infinity, budget);
  const counts = table.counts.map((size, distance) => {
    if (!puzzle.rules.alternate) return size;
    budget.spend(size, table.bytes);
    return startsAt(table, puzzle, distance).size;
  });
  while (counts.at(-1) === 0) counts.pop();
  const rim = startsAt(table, puzzle, counts.length - 1);
  const shown = Math.min(FARTHEST_SHOWN, rim.size);
  const write = (position: Position): string => writeBoard(puzzle.board, position);
  return {
    goal: write(puzzle.goal),
    ...namesOf(puzzle.rules),
    positions: Number(positions),
    reachable: counts.reduce((sum, count) => sum + count),
    counts,
    farthest: Array.from({ length: shown }, (_, i) => write(rim.at(Math.floor((i * rim.size) / shown)))),
  };
}
