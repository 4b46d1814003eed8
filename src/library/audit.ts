import { type HeuristicName, heuristicsFor, MAKERS } from "../heuristics/heuristics.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { ANYONE } from "../puzzle/rules.js";
import { type Budget, unlessStopped } from "../solver/budget.js";
import type { Layers } from "../solver/layers.js";
import type { Random } from "../solver/random.js";
import { walkOutward } from "../solver/walk.js";
import { startsAt } from "../table/turns.js";

/** So many of the nearest positions are all checked. If a farther one is overestimated, more, to find the nearest. */
const NEAREST = 300_000;
const NEAREST_AFTER_A_FIND = 3_000_000;
/** The sample of the rest: so many from each layer of a table, or else so many walks away from the goal. */
const DRAWS_PER_LAYER = 500;
const WALKS = 10;
/** Closeness is measured on so many positions of each distance. */
const MEASURED_PER_LAYER = 40;
/** Sums of fractions may come out a hair too high. */
export const ROUNDING = 1e-9;

export interface Scramble {
  readonly position: Position;
  readonly distance: number;
}

type Estimate = (position: Position) => number;

export interface Audit {
  positions: number;
  exhaustive: boolean;
  counterexample?: Scramble & { estimate: number };
  /** The mean estimate as a share of the mean distance, with every distance weighted alike. */
  accuracy: { custom: number } & Partial<Record<HeuristicName, number>>;
}

/** Checks someone's own heuristic against exact distances. If the budget runs out, it reports what it has checked. */
export function audit(layers: Layers, estimateOf: Estimate, random: Random, budget: Budget): Audit {
  const auditor = new Auditor(layers, estimateOf, budget);
  unlessStopped(() => {
    auditor.checkNearest(NEAREST, () => Infinity);
    if (auditor.exhaustive) return;
    auditor.checkSample(random);
    auditor.checkNearest(NEAREST_AFTER_A_FIND, () => auditor.counterexample?.distance ?? 0);
  });
  const { positions, exhaustive, counterexample, measured } = auditor;
  const accuracy = accuracyOn(measured.filter(Boolean), layers.solver.puzzle, estimateOf);
  return { positions, exhaustive, counterexample, accuracy };
}

class Auditor {
  positions = 0;
  exhaustive = false;
  counterexample: Audit["counterexample"];
  /** A few positions of each distance. */
  readonly measured: Scramble[][] = [];

  /** Every position up to here has been checked. */
  private radius = -1;
  private readonly sampled = new Set<string>();

  constructor(
    private readonly layers: Layers,
    private readonly estimateOf: Estimate,
    private readonly budget: Budget,
  ) {}

  /** Goes on layer by layer, to below the distance `end`, while about `most` positions will do. */
  checkNearest(most: number, end: () => number): void {
    const { solver } = this.layers;
    while (this.radius + 1 < end()) {
      const { counts } = solver.growTable(this.radius, this.budget);
      const [beforeLast = 1, last = 1] = counts.slice(Math.max(this.radius - 1, 0), this.radius + 1);
      // The next layer may be far too large to build, so its size is foretold.
      if (this.positions + (last * last) / beforeLast > most) return;

      const table = solver.growTable(this.radius + 1, this.budget);
      this.exhaustive = table.radius === this.radius;
      if (this.exhaustive) return;
      // A heuristic does not see the turn, so it must hold for whichever side does better.
      const layer = startsAt(table, solver.puzzle, ++this.radius, ANYONE);
      const stride = Math.ceil(layer.size / MEASURED_PER_LAYER);
      for (let index = 0; index < layer.size; index++) {
        const position = layer.at(index);
        if (this.sampled.size > 0 && this.sampled.has(String(position))) continue;
        this.check(position, this.radius, index % stride === 0);
      }
    }
  }

  checkSample(random: Random): void {
    for (const { position, distance } of this.sample(random)) {
      if (distance <= this.radius || this.sampled.has(String(position))) continue;
      this.sampled.add(String(position));
      this.check(position, distance, true);
    }
  }

  private *sample(random: Random): Generator<Scramble> {
    const { layers, budget } = this;
    const { puzzle } = layers.solver;
    if (!layers.areAllKnown(budget)) {
      for (let walk = 0; walk < WALKS; walk++) {
        yield* walkOutward(puzzle, puzzle.board.size, random, budget).map((position, distance) => ({
          position,
          distance,
        }));
      }
      return;
    }
    const { counts } = layers.solver.growTable(Infinity, budget);
    for (let distance = this.radius + 1; distance < counts.length; distance++) {
      for (let draw = 0; draw < Math.min(DRAWS_PER_LAYER, counts[distance]); draw++) {
        const position = layers.draw(distance, random, budget);
        if (position) yield { position, distance };
      }
    }
  }

  private check(position: Position, distance: number, isMeasured: boolean): void {
    const { measured } = this;
    const estimate = this.estimateOf(position);
    this.positions++;
    measured[distance] ??= [];
    if (isMeasured && measured[distance].length < MEASURED_PER_LAYER) {
      measured[distance].push({ position: position.slice(), distance });
    }
    if (estimate > distance + ROUNDING && distance < (this.counterexample?.distance ?? Infinity)) {
      this.counterexample = { position: position.slice(), distance, estimate };
    }
    this.budget.spend(1);
  }
}

function accuracyOn(layers: Scramble[][], puzzle: Puzzle, custom: Estimate): Audit["accuracy"] {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const total = (measure: (each: Scramble) => number): number =>
    sum(layers.map((layer) => sum(layer.map(measure)) / layer.length));
  const accuracyOf = (estimateOf: Estimate): number =>
    total(({ position }) => estimateOf(position)) / (total(({ distance }) => distance) || 1);

  const accuracy: Audit["accuracy"] = { custom: accuracyOf(custom) };
  for (const name of heuristicsFor(puzzle).slice(1)) {
    const ends = { position: puzzle.goal.slice(), target: puzzle.goal };
    const heuristic = MAKERS[name](puzzle, ends);
    accuracy[name] = accuracyOf((position) => {
      ends.position.set(position);
      heuristic.reset();
      return heuristic.estimate(Infinity);
    });
  }
  return accuracy;
}
