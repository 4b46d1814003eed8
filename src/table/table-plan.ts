import { countOrders } from "../puzzle/position.js";
import { branchingOf, countPositions, type Puzzle } from "../puzzle/puzzle.js";
import { isReversible } from "../puzzle/rules.js";
import { symmetriesOf } from "../puzzle/symmetry.js";
import { DenseTable, suitsDenseTable } from "./dense/dense-table.js";
import { RankedTable, suitsRankedTable } from "./ranked-table.js";
import { SparseTable } from "./sparse-table.js";
import type { DistanceTable } from "./table.js";
import { turnsOf } from "./turns.js";

/** The best form of table for a puzzle, and what it will take. */
export interface TablePlan {
  readonly Table: new (puzzle: Puzzle) => DistanceTable;
  /** Whether all of it fits in the memory. */
  readonly fits: boolean;
  /** The size of all its layers together, at most. */
  readonly states: number;
  /** The time to expand one state, where a search takes 1 to try a move. It decides what pays, never an answer. */
  readonly workPerState: number;
}

/** Typed arrays end here. */
const MAX_BYTES = 2 ** 32;

/** The quickest form that suits the puzzle and fits in `room` bytes. If none fits, the sparse one goes as far as it can. */
export function planTable(puzzle: Puzzle, room: number): TablePlan {
  const { rules } = puzzle;
  const states = Number(countPositions(puzzle)) * turnsOf(rules).length;
  const plan = (Table: TablePlan["Table"], bytesPerState: number, workPerMove: number): TablePlan => ({
    Table,
    fits: states * bytesPerState <= Math.min(room, MAX_BYTES),
    states,
    workPerState: workPerMove * branchingOf(puzzle),
  });

  const mirrors = rules.isStandard && suitsDenseTable(puzzle) ? symmetriesOf(puzzle).length : 0;
  const dense = mirrors > 0 ? [plan(DenseTable, 1 / mirrors, 0.02 / mirrors)] : [];
  // Two bytes for each state and for each block of them, and four for each arrangement.
  const arrangements = Number(countOrders(puzzle.counts.slice(1)));
  const rankedBytes = 2 + 2 / arrangements + (4 * arrangements) / states;
  const ranked = suitsRankedTable(puzzle) ? [plan(RankedTable, rankedBytes, isReversible(rules) ? 0.05 : 0.15)] : [];
  return [...dense, ...ranked].find(({ fits }) => fits) ?? plan(SparseTable, 40, 0.6);
}
