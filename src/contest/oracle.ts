import { layersFor } from "../library/cache.js";
import { InputError } from "../notation/faults.js";
import type { Move } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { Budget, Stopped, unlessStopped } from "../solver/budget.js";
import type { Layers } from "../solver/layers.js";
import { ask, isSettled, NO_SOLUTION } from "../solver/question.js";
import type { Random } from "../solver/random.js";
import { type Layer, OUTSIDE } from "../table/table.js";

/** A solution is only shown, so a board far past the limit may go without one. */
const SOLVING_SECONDS = 2;

/** The exact distances that tests are made from and marked by. What it gives never depends on what it was asked before. */
export class DistanceOracle {
  private readonly layers: Layers;
  private readonly unhurried = new Budget({ timeout: Infinity });

  constructor(readonly puzzle: Puzzle) {
    this.layers = layersFor(puzzle);
  }

  /** Whether a table knows every position up to the distance. */
  covers(distance: number): boolean {
    return this.layers.tableTo(distance, this.unhurried) !== undefined;
  }

  /** `distance`, or the farthest distance if that is known to be less. */
  reach(distance: number): number {
    return Math.min(distance, this.layers.tableTo(distance, this.unhurried)?.radius ?? distance);
  }

  /** The positions at a distance within reach, unless no table covers it. */
  layer(distance: number): Layer | undefined {
    return this.layers.at(distance, this.unhurried);
  }

  /** The next call may overwrite the position. A walk that takes more than `seconds` is refused. */
  draw(distance: number, random: Random, seconds: number): Position {
    const budget = this.covers(distance) ? this.unhurried : new Budget({ timeout: seconds });
    const found = unlessStopped(() => this.layers.draw(distance, random, budget));
    if (!found || found instanceof Stopped) throw new InputError({ code: "noSuchDistance", least: distance });
    return found;
  }

  /** The fewest moves, or `Infinity` if there is no solution within `limit`. */
  distanceOf(position: Position, limit: number): number {
    const table = this.layers.tableTo(limit, this.unhurried);
    const distance = table ? table.distanceOf(position) : this.layers.solver.distance(position, { limit });
    return distance === (table ? OUTSIDE : NO_SOLUTION) || distance > limit ? Infinity : distance;
  }

  /** A shortest solution, unless there is none or it takes long to find. */
  solutionOf(start: Position): readonly Move[] | undefined {
    const question = ask({ puzzle: this.puzzle, start });
    unlessStopped(() => this.layers.solver.settle(question, new Budget({ timeout: SOLVING_SECONDS })));
    return isSettled(question) ? question.bounds.best : undefined;
  }
}
