import { destinationOf, type Move, originOf, positionsAlong, reverse } from "../puzzle/move.js";
import type { Problem } from "../puzzle/puzzle.js";
import { noise } from "../search/noise.js";
import { RestartingIda } from "../search/restarting-ida.js";
import type { Observer } from "../search/state-space.js";
import { orderedSpace } from "./ordered-spaces.js";
import type { PuzzleSpace } from "./puzzle-space.js";

const NODES_PER_WINDOW = 150;
const FIRST_WIDTH = 24;
const LEAST_WIDTH = 8;
/** So the width settles where three windows in four are solved. */
const WIDENING = 0.25;
const NARROWING = 3 * WIDENING;

/**
 * Large neighbourhood search (Shaw 1998, "Using constraint programming and local search methods to solve vehicle routing
 * problems"; Nakhost and Müller 2010, "Action elimination and plan neighborhood graph search").
 *
 * It cuts a window of consecutive moves out of a solution, and solves that stretch anew. The result is put back even if
 * it is no shorter: the drift among equal solutions is what finds the gains. It pauses after each window, and never
 * ends. It needs the standard rule, under which moves can be reordered and reversed.
 */
export function* improveByWindows(problem: Problem, first: readonly Move[], observer: Observer): Generator<void> {
  const space = orderedSpace(problem, "some");
  const random = noise();
  let solution = first;
  let width = FIRST_WIDTH;

  for (;;) {
    const moves = shuffled(solution, random);
    const positions = positionsAlong(problem.start, moves);
    const length = Math.min(Math.round(width), moves.length);
    const from = Math.floor(random() * (moves.length - length + 1));
    const to = from + length;

    const isBackward = random() < 0.5;
    space.aim(positions[isBackward ? to : from], positions[isBackward ? from : to]);
    const stretch = solveStretch(space, length, observer);
    if (stretch) {
      moves.splice(from, length, ...(isBackward ? stretch.map(reverse).reverse() : stretch));
      solution = moves;
      observer.onSolution?.(moves);
    }
    width = Math.max(Math.min(width, moves.length) + (stretch ? WIDENING : -NARROWING), LEAST_WIDTH);
    yield;
  }
}

/** A shortest way to the space's target, unless that takes too many nodes to find. */
function solveStretch(space: PuzzleSpace, longest: number, observer: Observer): Move[] | undefined {
  const ida = new RestartingIda(space, Infinity, observer);
  for (let threshold = space.h(longest); threshold <= longest; threshold += 2) {
    const attempt = ida.attempt(threshold, NODES_PER_WINDOW);
    if (attempt !== "failed") return attempt === "abandoned" ? undefined : attempt;
  }
  return undefined;
}

/** The same moves in a random order, in which any two that share a square keep theirs. */
function shuffled(moves: readonly Move[], random: () => number): Move[] {
  const busyUntil: number[] = [];
  const timed = moves.map((move) => {
    const [from, to] = [originOf(move), destinationOf(move)];
    const time = Math.max(busyUntil[from] ?? 0, busyUntil[to] ?? 0) + random();
    busyUntil[from] = busyUntil[to] = time;
    return { move, time };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ move }) => move);
}
