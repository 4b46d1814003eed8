import { ABSENT } from "./key-map.js";
import { OpenList } from "./open-list.js";
import { ROOT, SearchTree } from "./search-tree.js";
import type { Move, Observer, StateSpace, Steps } from "./state-space.js";

/** One direction of a bidirectional search. Its goal is the other's root, and both its heuristics are consistent. */
export interface HalfSpace extends StateSpace {
  /** The heuristic for the way back to this direction's root. */
  hBehind(): number;
}

/**
 * Searches from the start and from the goal until the two meet: BAE* (Sadhukhan 2013, "Bidirectional heuristic search
 * based on error estimate"). With h = 0 it is breadth-first search from both ends.
 *
 * A node's priority is f = g + h, plus g - hBehind, the error that the heuristic is known to make on the way to it. On
 * a solution of n moves the heuristics cancel, and the two priorities of each state add up to 2n. So until the sides
 * have met on it, n is at least the mean of their lowest priorities: each side makes up only half of the error.
 *
 * `reverse` turns a move of one direction into the same move of the other.
 */
export function* bidirectional(
  forward: HalfSpace,
  backward: HalfSpace,
  reverse: (move: Move) => Move,
  observer: Observer = {},
): Steps {
  if (forward.isGoal()) return [];
  if (forward.h(Infinity) + backward.h(Infinity) === Infinity) return undefined;
  const [front, back] = [forward, backward].map((space) => {
    const open = new OpenList();
    open.push(ROOT, space.h(Infinity));
    return { space, open, tree: new SearchTree(space) };
  });
  let best: Move[] | undefined;
  let [side, other] = [front, back];
  let level = -1;

  for (;;) {
    const lowerBound = Math.ceil((front.open.lowest + back.open.lowest) / 2);
    if (lowerBound >= (best?.length ?? Infinity)) return best;
    observer.onLowerBound?.(lowerBound);

    // Only a finished level raises the lower bound, so the sides take turns by levels, the smaller first.
    if (side.open.lowest > level) {
      [side, other] = front.open.size <= back.open.size ? [front, back] : [back, front];
      level = side.open.lowest;
    }
    const { space, open, tree } = side;
    const node = open.pop();
    if (tree.isSuperseded(node)) continue;
    tree.goTo(node);

    observer.onExpand?.(tree.bytes + open.bytes + other.tree.bytes + other.open.bytes);
    for (const move of space.moves()) {
      space.play(move);
      const child = tree.addIfShorter(node, move);
      if (child !== ABSENT) {
        const g = tree.g(child);
        const meeting = space.isGoal() ? ROOT : other.tree.find(space.key);
        open.push(child, g + space.h(Infinity) + g - space.hBehind());
        if (meeting !== ABSENT && g + other.tree.g(meeting) < (best?.length ?? Infinity)) {
          const [head, tail] = side === front ? [child, meeting] : [meeting, child];
          best = [...front.tree.pathTo(head), ...back.tree.pathTo(tail).map(reverse).reverse()];
          observer.onSolution?.(best);
        }
      }
      space.undo();
    }
    yield;
  }
}
