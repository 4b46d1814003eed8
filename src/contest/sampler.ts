import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Random, seededRandom } from "../solver/random.js";
import { DistanceOracle } from "./oracle.js";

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

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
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
