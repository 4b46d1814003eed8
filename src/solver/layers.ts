import type { Position } from "../puzzle/position.js";
import { branchingOf } from "../puzzle/puzzle.js";
import { MAX_THRESHOLD } from "../search/ida-star.js";
import { SparseTable } from "../table/sparse-table.js";
import { type DistanceTable, type Layer, sizeOf } from "../table/table.js";
import { startsAt } from "../table/turns.js";
import type { Budget } from "./budget.js";
import { ask } from "./question.js";
import type { Random } from "./random.js";
import type { Solver } from "./solver.js";
import { walkOutward } from "./walk.js";

/** A table that takes more work than this, a few seconds of it, is not built just to draw positions. */
const AFFORDABLE_WORK = 10e6;
/** Then so many moves are spent on a small one around the goal. */
const NEAR_TABLE_MOVES = 500_000;
const LISTED_BYTES = 4;

/** A puzzle's positions by their distance. What it gives depends on the memory budget, and never on earlier work. */
export class Layers {
  private near: SparseTable | undefined = undefined;
  /** Listing a layer takes a sweep through the whole table, so the lists are kept while there is room. */
  private listed: { table?: DistanceTable; layers: Layer[]; bytes: number } = { layers: [], bytes: 0 };

  constructor(readonly solver: Solver) {}

  /** Whether the whole table is cheap enough to be built. */
  areAllKnown(budget: Budget): boolean {
    const { fits, states, workPerState } = this.solver.planFor(budget);
    return fits && states * workPerState <= AFFORDABLE_WORK;
  }

  /** A table that knows every position up to the distance, if one is cheap. */
  tableTo(distance: number, budget: Budget): DistanceTable | undefined {
    if (this.areAllKnown(budget)) return this.solver.growTable(distance, budget);
    const { puzzle } = this.solver;
    this.near ??= new SparseTable(puzzle);
    const { near } = this;
    const isKnown = (): boolean => near.radius >= distance || near.isComplete;
    while (!isKnown() && sizeOf(near) < NEAR_TABLE_MOVES / branchingOf(puzzle)) near.grow();
    return isKnown() ? near : undefined;
  }

  /** The positions at a distance, if a cheap table knows them. There may be none. */
  at(distance: number, budget: Budget): Layer | undefined {
    const table = this.tableTo(distance, budget);
    if (!table) return undefined;
    if (distance > table.radius) return { size: 0, at: () => this.solver.puzzle.goal };
    if (this.listed.table !== table || this.listed.bytes > budget.room / 2)
      this.listed = { table, layers: [], bytes: 0 };
    const { listed } = this;
    if (!listed.layers[distance]) {
      listed.layers[distance] = startsAt(table, this.solver.puzzle, distance);
      listed.bytes += LISTED_BYTES * listed.layers[distance].size;
    }
    return listed.layers[distance];
  }

  /**
   * A random position at the distance, or `undefined` if there is none. The next call may overwrite it.
   * As far as a cheap table goes, all are equally likely. Past that it is the end of a walk, which may stop at `least`.
   */
  draw(distance: number, random: Random, budget: Budget, least = distance): Position | undefined {
    const layer = this.at(distance, budget);
    if (layer) return layer.size > 0 ? layer.at(random(0, layer.size - 1)) : undefined;

    const { puzzle } = this.solver;
    while (least <= MAX_THRESHOLD) {
      const walk = walkOutward(puzzle, distance, random, budget);
      const start = walk[walk.length - 1];
      // Under alternation the walk may end with the other side to move.
      const found = puzzle.rules.alternate
        ? this.solver.measure(ask({ puzzle, start }, distance), budget)
        : walk.length - 1;
      if (found >= least) return start;
    }
    return undefined;
  }
}
