import { ABSENT, KeyMap } from "./key-map.js";
import type { Move, Observer, StateSpace } from "./state-space.js";

export interface OrderedSpace extends StateSpace {
  /** The moves that have been played, but for any that only narrowed the search down. */
  readonly path: readonly Move[];
  /**
   * The moves to try, the likeliest first, and in a fresh order each time. If there is a solution within `movesLeft`,
   * one of them must begin one.
   */
  promisingMoves(movesLeft: number): readonly Move[];
}

/** A solution; or that there is none within the threshold; or that the nodes ran out first. */
export type Attempt = Move[] | "failed" | "abandoned";

const NEEDS = 0;

/**
 * The depth-first search of IDA* (see `ida-star.ts`), with three things added.
 *
 * - Transpositions (Reinefeld and Marsland 1994, "Enhanced iterative-deepening search"). A state that failed with n moves
 *   left needs more than n, so another order of the same moves is not searched again.
 * - Move ordering. It matters in the last iteration, which ends at the first solution.
 * - Restarts (Gomes, Selman and Kautz 1998, "Boosting combinatorial search through randomization"). A search can spend
 *   hours below one bad early move, so each attempt has only so many nodes, and the next goes another way. Little is
 *   repeated, because the failures are remembered.
 */
export class RestartingIda {
  private readonly failures: KeyMap;
  private threshold = 0;
  private nodesLeft = 0;

  /** Once `room` bytes are full it remembers no new states, which costs time but never a solution. */
  constructor(
    private readonly space: OrderedSpace,
    private readonly room: number,
    private readonly observer: Observer,
  ) {
    this.failures = new KeyMap(space.key.length, 1);
  }

  get isFull(): boolean {
    return this.failures.bytes >= this.room;
  }

  /** Leaves the space where it began. A failure is a proof if no solution is shorter than the threshold. */
  attempt(threshold: number, nodes: number): Attempt {
    this.threshold = threshold;
    this.nodesLeft = nodes;
    return this.search();
  }

  private search(): Attempt {
    const { space, failures } = this;
    const movesLeft = this.threshold - space.path.length;
    const entry = failures.find(space.key);
    if (entry !== ABSENT && failures.get(entry, NEEDS) > movesLeft) return "failed";
    if (space.h(movesLeft) > movesLeft) return "failed";
    if (space.isGoal()) return [...space.path];
    if (--this.nodesLeft < 0) return "abandoned";

    this.observer.onExpand?.(0);
    for (const move of space.promisingMoves(movesLeft)) {
      space.play(move);
      const attempt = this.search();
      space.undo();
      if (attempt !== "failed") return attempt;
    }
    // The start is not worth remembering: its threshold will not be tried again.
    if (space.path.length > 0) this.remember(movesLeft + 1);
    return "failed";
  }

  private remember(needs: number): void {
    const { failures, space } = this;
    let entry = failures.find(space.key);
    if (entry === ABSENT && !this.isFull) entry = failures.add(space.key);
    if (entry !== ABSENT) failures.set(entry, NEEDS, needs);
  }
}
