import type { Position } from "../puzzle/position.js";
import type { Turn } from "../puzzle/rules.js";

export const OUTSIDE = -1;

/** Hears of the positions that are expanded and of the bytes held. It throws to end the work. */
export type Spend = (nodes: number, bytes: number) => void;

/** The positions at one distance, in a fixed order. Under alternation each is there once for each turn that fits. */
export interface Layer {
  readonly size: number;
  /** The result may be overwritten by the next call. */
  at(index: number): Position;
  turnAt?(index: number): Turn;
}

/** The exact distance of every position within `radius` moves of the goal. It grows outward one layer at a time. */
export interface DistanceTable {
  readonly radius: number;
  /** The size of each layer. */
  readonly counts: readonly number[];
  /** True once the table holds every position that can reach the goal. */
  readonly isComplete: boolean;
  readonly bytes: number;
  /** If the budget ends it, the table is still right and can grow on later. `mayBeLast` is only a hint. */
  grow(spend?: Spend, mayBeLast?: boolean): void;
  /** The distance, or `OUTSIDE`. The turn is the rules' first unless given. */
  distanceOf(position: Position, turn?: Turn): number;
  layer(distance: number): Layer;
}

/** How many states all its layers hold. */
export function sizeOf(table: DistanceTable): number {
  return table.counts.reduce((sum, count) => sum + count);
}

/** The size of the layer after these, if growth went on as it last did. It only slows, and that layer may be too large to build. */
export function nextLayerSize(counts: readonly number[]): number {
  const [beforeLast = 1, last = beforeLast] = counts.slice(-2);
  return last ** 2 / beforeLast;
}
