import type { Move } from "../puzzle/move.js";
import { ABSENT, KeyMap } from "../search/key-map.js";
import type { Budget } from "./budget.js";
import { orderedSpace } from "./ordered-spaces.js";
import { workPerNode } from "./portfolio.js";
import type { PuzzleSpace } from "./puzzle-space.js";
import { NO_SOLUTION, type Question } from "./question.js";
import type { Solver } from "./solver.js";

const MOVES_LEFT = 0;
/** A big integer on the heap, and its place in a growing array. */
const COUNT_BYTES = 64;

/**
 * All shortest solutions of a question that is solved: a depth-first search that remembers how many go on from each
 * position. Once it has cost as much as the table, it buys that, and enters no more dead ends.
 */
export class ShortestSolutions {
  private readonly distance: number;
  private readonly space: PuzzleSpace;
  private readonly workPerNode: number;
  private work = 0;
  private readonly visits: KeyMap;
  /** By entry of `visits`. Listing only notes the zeros. */
  private readonly counts: (bigint | undefined)[] = [];

  constructor(
    question: Question,
    private readonly solver: Solver,
    private readonly budget: Budget,
  ) {
    this.distance = question.bounds.upper;
    this.space = orderedSpace(question, "every");
    this.workPerNode = workPerNode(question.puzzle);
    this.visits = new KeyMap(this.space.key.length, 1);
  }

  count(movesLeft = this.distance): bigint {
    const { space, counts } = this;
    if (movesLeft === 0) return space.isGoal() ? 1n : 0n;
    const entry = this.visit(movesLeft);
    if (entry === ABSENT) return 0n;
    if (counts[entry] === undefined) {
      let count = 0n;
      for (const move of this.expand(movesLeft)) {
        space.play(move);
        count += this.count(movesLeft - 1);
        space.undo();
      }
      counts[entry] = count;
    }
    return counts[entry];
  }

  /** Returns whether there were any. */
  *list(movesLeft = this.distance): Generator<Move[], boolean> {
    const { space, counts } = this;
    if (movesLeft === 0) {
      if (space.isGoal()) yield [...space.path];
      return space.isGoal();
    }
    const entry = this.visit(movesLeft);
    if (entry === ABSENT || counts[entry] === 0n) return false;
    let found = false;
    for (const move of this.expand(movesLeft)) {
      space.play(move);
      if (yield* this.list(movesLeft - 1)) found = true;
      space.undo();
    }
    if (!found) counts[entry] = 0n;
    return found;
  }

  /** The position's entry, or `ABSENT` if it is on no shortest solution: too far out, or reached sooner before. */
  private visit(movesLeft: number): number {
    const { visits, space, counts } = this;
    let entry = visits.find(space.key);
    const before = entry === ABSENT ? 0 : visits.get(entry, MOVES_LEFT);
    if (before > movesLeft) return ABSENT;
    if (before === movesLeft && counts[entry] !== undefined) return entry;
    const known = this.solver.lookUp(space.position, movesLeft, space.cursor.turn);
    if (known === undefined ? space.h(movesLeft) > movesLeft : known === NO_SOLUTION) return ABSENT;
    if (entry === ABSENT) entry = visits.add(space.key);
    visits.set(entry, MOVES_LEFT, movesLeft);
    counts[entry] = undefined;
    return entry;
  }

  private expand(movesLeft: number): Move[] {
    const { solver, budget, visits } = this;
    budget.spend(1, visits.bytes + visits.size * COUNT_BYTES + (solver.table?.bytes ?? 0));
    this.work += this.workPerNode;
    if (solver.isTableCheaperThan(this.work, budget)) {
      solver.growTable(this.distance, budget);
      this.work = -Infinity;
    }
    return this.space.promisingMoves(movesLeft);
  }
}
