import { layersFor } from "../library/cache.js";
import { InputError } from "../notation/faults.js";
import type { Move } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { Budget, Stopped, unlessStopped } from "../solver/budget.js";
import type { Layers } from "../solver/layers.js";
import { ask, isSettled, NO_SOLUTION } from "../solver/question.js";
import { type Random, seededRandom } from "../solver/random.js";
import { type Layer, OUTSIDE } from "../table/table.js";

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
export const DRAWING_SECONDS = 5;
/** A suite takes hundreds, so they must be quick on average too, or the refusal would come after minutes. */
const MEAN_DRAWING_SECONDS = 0.1;
/** A solution is only shown, so a board far past the limit may go without one. */
const SOLVING_SECONDS = 2;

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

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

/** Draws positions of a puzzle. The seed alone decides what comes out. A distance must be within the oracle's reach. */
export class Sampler {
  readonly oracle: DistanceOracle;
  private readonly random: Random;
  private secondsLeft = DRAWING_SECONDS;

  constructor(puzzle: Puzzle, seed: number) {
    this.oracle = new DistanceOracle(puzzle);
    this.random = seededRandom(seed);
  }

  /** A whole number from `least` to `most`, both included. */
  readonly between: Random = (least, most) => (least === most ? least : this.random(least, most));

  at(distance: number): Case {
    const began = Date.now();
    const position = this.oracle.draw(distance, this.between, this.secondsLeft).slice();
    this.secondsLeft = Math.min(DRAWING_SECONDS, this.secondsLeft + MEAN_DRAWING_SECONDS - (Date.now() - began) / 1000);
    return { position, distance };
  }

  /** Enough draws to find unusual boards among. */
  manyAt(distance: number): Case[] {
    return times(this.effortAt(distance), () => this.at(distance));
  }

  /** Every position at the distance, or where they are too many, `manyAt`. */
  allAt(distance: number): Case[] {
    const layer = this.oracle.layer(distance);
    if (!layer || layer.size > MANY_BY_TABLE) return this.manyAt(distance);
    return times(layer.size, (index) => ({ position: layer.at(index).slice(), distance }));
  }

  /** Uniform among the positions with no solution within `distance` moves. If those are rare or absent, a farthest one. */
  beyond(distance: number): Case {
    const { oracle } = this;
    for (let tries = this.effortAt(distance); tries > 0; tries--) {
      const position = Uint8Array.from(this.shuffled([...oracle.puzzle.goal]));
      if (oracle.distanceOf(position, distance) === Infinity) return { position, distance: Infinity };
    }
    return this.at(oracle.reach(distance + 1));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  private effortAt(distance: number): number {
    return this.oracle.covers(distance) ? MANY_BY_TABLE : MANY_BY_SEARCH;
  }
}
