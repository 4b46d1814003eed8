import type { Square } from "../puzzle/board.js";
import type { Move } from "../puzzle/move.js";
import type { Kind, Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Spend } from "../table/table.js";

/** The two ends of a way. A heuristic is given the arrays that the search changes in place, and only reads them. */
export interface Ends {
  readonly position: Position;
  readonly target: Position;
}

/** An admissible estimate of the moves between two ends: it is never too high. It is kept up to date move by move. */
export interface Heuristic {
  /** Starts afresh, after the ends have changed in any way. */
  reset(): void;
  /** A knight has moved. */
  play(kind: Kind, from: Square, to: Square): void;
  /** The last move, which is given again, is about to be taken back. */
  undo(kind: Kind, from: Square, to: Square): void;
  /** Any value above `movesLeft` may be returned as soon as it is proven. */
  estimate(movesLeft: number): number;
}

/** The cost of a cheapest flow of jumps. Ask about its jumps only after an estimate that was within the moves left. */
export interface FlowHeuristic extends Heuristic {
  /** The jumps of one cheapest flow. There are as many as the estimate says. */
  jumps(): Move[];
  /** Whether that flow has this jump. It takes no search. */
  hasJump(kind: Kind, from: Square, to: Square): boolean;
  /** Whether any cheapest flow has it. A solution as short as the estimate makes no other jumps. */
  allowsJump(kind: Kind, from: Square, to: Square): boolean;
  /** Whether the one flow passes through a square that is the same at both ends. */
  passesThrough(square: Square): boolean;
}

/** The heuristic must suit the puzzle, and is ready after its first `reset`. `spend` hears of any tables that it builds. */
export type HeuristicMaker<H extends Heuristic = Heuristic> = (puzzle: Puzzle, ends: Ends, spend?: Spend) => H;

/** A heuristic that keeps nothing from move to move. */
export function statelessHeuristic(estimate: () => number): Heuristic {
  const ignore = (): void => {};
  return { reset: ignore, play: ignore, undo: ignore, estimate };
}
