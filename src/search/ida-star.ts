import type { Move, Observer, StateSpace } from "./state-space.js";

/** The call stack is memory too, and holds a search this deep. */
export const MAX_THRESHOLD = 3000;

/**
 * Iterative-deepening A* (Korf 1985, "Depth-first iterative-deepening: an optimal admissible tree search").
 *
 * It searches depth-first, and cuts a branch where f = g + h, the moves made plus the heuristic, exceeds a threshold.
 * If that finds nothing, the smallest f that was cut is the next threshold. As h is admissible, no solution is shorter
 * than the threshold, so the first one found is shortest. It needs no memory but the current path.
 *
 * Returns a shortest solution, or `undefined` if none has at most `limit` moves.
 */
export function idaStar(space: StateSpace, limit: number, observer: Observer = {}): Move[] | undefined {
  let threshold = space.h(limit);
  while (threshold <= limit && threshold < Infinity) {
    observer.onLowerBound?.(threshold);
    const outcome = probe(space, threshold, observer);
    if ("solution" in outcome) return outcome.solution;
    threshold = outcome.nextThreshold;
  }
  observer.onLowerBound?.(threshold);
  return undefined;
}

export type Outcome = { solution: Move[] } | { nextThreshold: number };

/** One iteration. If it finds a solution it leaves the space at the goal, and otherwise where it began. */
export function probe(space: StateSpace, threshold: number, observer: Observer): Outcome {
  const path: Move[] = [];
  let nextThreshold = Infinity;

  function search(g: number): boolean {
    const h = space.h(threshold - g);
    const f = g + h;
    observer.onGenerate?.(g, h);
    if (f > threshold) {
      nextThreshold = Math.min(nextThreshold, f);
      return false;
    }
    if (space.isGoal()) return true;

    observer.onExpand?.(0);
    for (const move of space.moves()) {
      space.play(move);
      path.push(move);
      if (search(g + 1)) return true;
      path.pop();
      space.undo();
    }
    return false;
  }

  return search(0) ? { solution: path } : { nextThreshold };
}
