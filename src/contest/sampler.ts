import { layersFor } from "../library/cache.js";
import { InputError } from "../notation/faults.js";
import type { Move } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { Budget, Stopped, unlessStopped } from "../solver/budget.js";
import type { Layers } from "../solver/layers.js";
import { ask, isSettled, NO_SOLUTION } from "../solver/question.js";
import { type Random, seededRandom } from "../solver/random.js";
import { ShortestSolutions } from "../solver/solutions.js";
import { OUTSIDE } from "../table/table.js";

/** A position whose answer is known. */
export interface Case {
  readonly position: Position;
  /** `Infinity` stands for any distance well past the limit, and for no solution at all. */
  readonly distance: number;
}

/** How many boards are looked at to find a special one: looking up is cheap, and searching is dear. */
const MANY_BY_TABLE = 3000;
const MANY_BY_SEARCH = 20;
/** The longest that the search for one position may take. */
const DRAWING_SECONDS = 5;
/** A suite takes hundreds, so they must be quick on average too, or the refusal would come after minutes. */
const MEAN_DRAWING_SECONDS = 0.1;
/** A solution is only shown, so a board far past the limit may go without one. */
const SOLVING_SECONDS = 2;
/** A board with so many shortest solutions has ways round everything. */
export const MAX_SOLUTIONS = 300;

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * Draws positions of a puzzle, and knows their exact distances. The seed alone decides what comes out. A distance that
 * is asked for must be within `reach`.
 */
export class Sampler {
  private readonly layers: Layers;
  private readonly random: Random;
  private readonly unhurried = new Budget({ timeout: Infinity });
  private secondsLeft = DRAWING_SECONDS;

  constructor(
    readonly puzzle: Puzzle,
    seed: number,
  ) {
    this.layers = layersFor(puzzle);
    this.random = seededRandom(seed);
  }

  /** A whole number from `least` to `most`, both included. */
  readonly between: Random = (least, most) => (least === most ? least : this.random(least, most));

  /** Whether a table knows every position up to the distance. */
  covers(distance: number): boolean {
    return this.layers.tableTo(distance, this.unhurried) !== undefined;
  }

  /** `distance`, or the farthest distance if that is known to be less. */
  reach(distance: number): number {
    return Math.min(distance, this.layers.tableTo(distance, this.unhurried)?.radius ?? distance);
  }

  /** The next call may overwrite the position. A walk that takes more than `seconds` is refused. */
  draw(distance: number, seconds = DRAWING_SECONDS): Position {
    const budget = this.covers(distance) ? this.unhurried : new Budget({ timeout: seconds });
    const found = unlessStopped(() => this.layers.draw(distance, this.between, budget));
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

  /** The shortest solutions of a board, or `MAX_SOLUTIONS` of them. */
  *solutionsOf({ position: start, distance }: Case): Generator<Move[]> {
    const question = ask({ puzzle: this.puzzle, start });
    question.bounds.upper = distance;
    let count = 0;
    for (const moves of new ShortestSolutions(question, this.layers.solver, this.unhurried).list()) {
      yield moves;
      if (++count === MAX_SOLUTIONS) return;
    }
  }

  at(distance: number): Case {
    const began = Date.now();
    const position = this.draw(distance, this.secondsLeft).slice();
    this.secondsLeft = Math.min(DRAWING_SECONDS, this.secondsLeft + MEAN_DRAWING_SECONDS - (Date.now() - began) / 1000);
    return { position, distance };
  }

  /** Enough draws to find unusual boards among. */
  manyAt(distance: number): Case[] {
    return times(this.effortAt(distance), () => this.at(distance));
  }

  /** Every position at the distance, or where they are too many, `manyAt`. */
  allAt(distance: number): Case[] {
    const layer = this.layers.at(distance, this.unhurried);
    if (!layer || layer.size > MANY_BY_TABLE) return this.manyAt(distance);
    return times(layer.size, (index) => ({ position: layer.at(index).slice(), distance }));
  }

  /** Uniform among the positions with no solution within `distance` moves. If those are rare or absent, a farthest one. */
  beyond(distance: number): Case {
    for (let tries = this.effortAt(distance); tries > 0; tries--) {
      const position = Uint8Array.from(this.shuffled([...this.puzzle.goal]));
      if (this.distanceOf(position, distance) === Infinity) return { position, distance: Infinity };
    }
    return this.at(this.reach(distance + 1));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  private effortAt(distance: number): number {
    return this.covers(distance) ? MANY_BY_TABLE : MANY_BY_SEARCH;
  }
}
