import { type HeuristicName, heuristicsFor, MAKERS } from "../heuristics/heuristics.js";
import { writeBoard } from "../notation/write-board.js";
import { afterMove } from "../puzzle/move.js";
import { type Position, WHITE } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { ANYONE } from "../puzzle/rules.js";
import { Budget, type BudgetOptions, DEFAULT_TIMEOUT, Stopped } from "../solver/budget.js";
import type { Layers } from "../solver/layers.js";
import { ask, NO_SOLUTION } from "../solver/question.js";
import { type Random, seededRandom } from "../solver/random.js";
import type { Solver } from "../solver/solver.js";
import { walkOutward } from "../solver/walk.js";
import { type Layer, nextLayerSize } from "../table/table.js";
import { startsAt } from "../table/turns.js";
import { layersFor, solverFor } from "./cache.js";
import { Estimates, ROUNDING } from "./estimates.js";
import { writeMoves } from "./game.js";

/** So many of the nearest positions are all checked. If a farther one is overestimated, more, to find the nearest. */
const NEAREST = 300_000;
const NEAREST_AFTER_A_FIND = 3_000_000;
/** The sample of the rest: so many from each layer of a table, or else so many walks away from the goal. */
const DRAWS_PER_LAYER = 500;
const WALKS = 10;
/** Closeness is measured on so many positions of each distance. */
const MEASURED_PER_LAYER = 40;
/** A batch grows until it takes about a second: few enough to start a program for each, and short enough to stop between. */
const BATCH = { growth: 8, milliseconds: 1000, most: 40_000 };
/** A short time-out is meant for the rows, and should not spoil the check of a custom heuristic. */
const LEAST_CHECK_SECONDS = 5;

/** Work that yields batches of positions, and is sent their estimates. So a function can answer, and so can a process. */
type Asking<Result> = Generator<Position[], Result, number[]>;

interface Estimated {
  readonly position: Position;
  readonly distance: number;
  readonly estimate: number;
}

export interface HeuristicCheck {
  positions: number;
  exhaustive: boolean;
  /** The nearest board on which the custom heuristic was found to overestimate, and under alternation who moves. */
  counterexample?: { board: string; estimate: number; distance: number; turn?: "white" | "black" };
  /** The nearest move that was found to lower the estimate by more than 1. `next` is the estimate after it. */
  inconsistency?: { board: string; move: string; estimate: number; next: number };
  /** The mean estimate as a share of the mean distance, with every distance weighted alike. */
  accuracy: { custom: number } & Partial<Record<HeuristicName, number>>;
}

/** Checks someone's own heuristic against exact distances. If the budget runs out, it reports what it has checked. */
export function* audit(puzzle: Puzzle, options: BudgetOptions): Asking<HeuristicCheck> {
  const budget = new Budget({ ...options, timeout: Math.max(options.timeout ?? DEFAULT_TIMEOUT, LEAST_CHECK_SECONDS) });
  const auditor = new Auditor(layersFor(puzzle), budget);
  try {
    yield* auditor.checkNearest(NEAREST, () => Infinity);
    auditor.checkMoves(0);
    if (!auditor.exhaustive) {
      yield* auditor.checkSample(seededRandom(1));
      yield* auditor.checkNearest(NEAREST_AFTER_A_FIND, () => auditor.counterexample?.distance ?? 0);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    auditor.checkMoves(0);
  }
  const { positions, exhaustive, counterexample, inconsistency, measured } = auditor;
  const check: HeuristicCheck = { positions, exhaustive, accuracy: accuracyOn(measured.filter(Boolean), puzzle) };
  if (counterexample) {
    const { position, estimate, distance } = counterexample;
    const turn = puzzle.rules.alternate && { turn: quickerSide(counterexample, solverFor(puzzle)) };
    check.counterexample = { board: writeBoard(puzzle.board, position), estimate, distance, ...turn };
  }
  return inconsistency ? { ...check, inconsistency } : check;
}

class Auditor {
  positions = 0;
  exhaustive = false;
  counterexample: Estimated | undefined;
  inconsistency: HeuristicCheck["inconsistency"];
  /** A few positions of each distance. */
  readonly measured: Estimated[][] = [];

  /** Every position up to here has been checked. */
  private radius = -1;
  private batchSize = 1;
  /** The nearest positions, then the sample, and from `sampleEnd` on its neighbours, whose distances are not known. */
  private readonly estimates: Estimates;
  private sampleEnd = 0;

  constructor(
    private readonly layers: Layers,
    private readonly budget: Budget,
  ) {
    this.estimates = new Estimates(layers.solver.puzzle);
  }

  /** Goes on layer by layer, to below the distance `end`, while about `most` positions will do. */
  *checkNearest(most: number, end: () => number): Asking<void> {
    const { solver } = this.layers;
    while (this.radius + 1 < end()) {
      const { counts } = solver.growTable(this.radius, this.budget);
      if (this.positions + nextLayerSize(counts.slice(0, this.radius + 1)) > most) return;

      const table = solver.growTable(this.radius + 1, this.budget);
      this.exhaustive = table.radius === this.radius;
      if (this.exhaustive) return;
      // A heuristic does not see the turn, so it must hold for whichever side does better.
      const layer = startsAt(table, solver.puzzle, ++this.radius, ANYONE);
      const stride = Math.ceil(layer.size / MEASURED_PER_LAYER);
      yield* this.ask(layer, (position, estimate, index) => {
        if (this.sampleEnd === 0) this.estimates.add(position, estimate);
        else if (this.estimates.isAmongFirst(this.sampleEnd, position)) return;
        this.check({ position, distance: this.radius, estimate }, index % stride === 0);
      });
    }
  }

  *checkSample(random: Random): Asking<void> {
    const { estimates } = this;
    const first = estimates.size;
    const sample = [...this.sample(random)]
      .filter(([, distance]) => distance > this.radius)
      .sort((a, b) => a[1] - b[1]);
    yield* this.ask({ size: sample.length, at: (index) => sample[index][0] }, (position, estimate, index) => {
      if (estimates.add(position, estimate)) this.check({ position, distance: sample[index][1], estimate }, true);
    });
    this.sampleEnd = estimates.size;
    if (this.inconsistency) return;

    const neighbours = sample.flatMap(([position]) =>
      estimates.movesOf(position).map((move) => afterMove(position, move)),
    );
    yield* this.ask({ size: neighbours.length, at: (index) => neighbours[index] }, (position, estimate) => {
      estimates.add(position, estimate);
    });
    this.checkMoves(first, this.sampleEnd);
  }

  /** Looks for an inconsistent move from these of the positions that were asked about, to any other of them. */
  checkMoves(from: number, to = this.estimates.size): void {
    const drop = this.inconsistency ? undefined : this.estimates.findDrop(from, to);
    if (!drop) return;
    const { puzzle } = this.layers.solver;
    const { position: start, estimate, next } = drop;
    const [move] = writeMoves({ puzzle, start }, [drop.move]);
    this.inconsistency = { board: writeBoard(puzzle.board, start), move, estimate, next };
  }

  private *ask(layer: Layer, take: (position: Position, estimate: number, index: number) => void): Asking<void> {
    for (let done = 0; done < layer.size; ) {
      const length = Math.min(this.batchSize, layer.size - done);
      const batch = Array.from({ length }, (_, i) => layer.at(done + i).slice());
      const began = Date.now();
      const estimates = yield batch;
      const growth = Math.min(BATCH.growth, BATCH.milliseconds / (Date.now() - began + 1));
      this.batchSize = Math.min(BATCH.most, Math.max(this.batchSize, Math.floor(batch.length * growth)));
      for (const [i, position] of batch.entries()) take(position, estimates[i], done++);
      this.budget.spend(batch.length);
    }
  }

  private *sample(random: Random): Generator<[Position, number]> {
    const { layers, budget } = this;
    const { puzzle } = layers.solver;
    if (!layers.areAllKnown(budget)) {
      for (let walk = 0; walk < WALKS; walk++) {
        for (const [distance, position] of walkOutward(puzzle, puzzle.board.size, random, budget).entries())
          yield [position, distance];
      }
      return;
    }
    const { counts } = layers.solver.growTable(Infinity, budget);
    for (let distance = this.radius + 1; distance < counts.length; distance++) {
      for (let draw = 0; draw < Math.min(DRAWS_PER_LAYER, counts[distance]); draw++) {
        const position = layers.draw(distance, random, budget);
        if (position) yield [position.slice(), distance];
      }
    }
  }

  private check(each: Estimated, isMeasured: boolean): void {
    const { distance, estimate } = each;
    this.positions++;
    this.measured[distance] ??= [];
    if (isMeasured && this.measured[distance].length < MEASURED_PER_LAYER) this.measured[distance].push(each);
    if (estimate > distance + ROUNDING && distance < (this.counterexample?.distance ?? Infinity))
      this.counterexample = each;
  }
}

function quickerSide({ position, distance }: Estimated, solver: Solver): "white" | "black" {
  const question = ask({ puzzle: solver.puzzle, start: position, turn: WHITE }, distance);
  return solver.measure(question, new Budget()) === NO_SOLUTION ? "black" : "white";
}

function accuracyOn(layers: Estimated[][], puzzle: Puzzle): HeuristicCheck["accuracy"] {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const total = (measure: (each: Estimated) => number): number =>
    sum(layers.map((layer) => sum(layer.map(measure)) / layer.length));
  const accuracyOf = (estimateOf: (each: Estimated) => number): number =>
    total(estimateOf) / (total(({ distance }) => distance) || 1);

  const accuracy: HeuristicCheck["accuracy"] = { custom: accuracyOf(({ estimate }) => estimate) };
  for (const name of heuristicsFor(puzzle).slice(1)) {
    const ends = { position: puzzle.goal.slice(), target: puzzle.goal };
    const heuristic = MAKERS[name](puzzle, ends);
    accuracy[name] = accuracyOf(({ position }) => {
      ends.position.set(position);
      heuristic.reset();
      return heuristic.estimate(Infinity);
    });
  }
  return accuracy;
}
