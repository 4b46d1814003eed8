import { type HeuristicName, isFlow, MAKERS } from "../heuristics/heuristics.js";
import type { Cursor } from "../puzzle/cursor.js";
import type { Move } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import { lengthRoundingOf, type Problem } from "../puzzle/puzzle.js";
import { aStar } from "../search/a-star.js";
import { probe } from "../search/ida-star.js";
import { Budget, type BudgetOptions, Stopped } from "../solver/budget.js";
import { PuzzleSpace } from "../solver/puzzle-space.js";
import { ask, NO_SOLUTION } from "../solver/question.js";
import { solverFor } from "./cache.js";
import { writeMoves } from "./game.js";

export const TRACED_ALGORITHMS = ["ida", "astar"] as const;
export type TracedAlgorithm = (typeof TRACED_ALGORITHMS)[number];

export interface TracedNode {
  /** The index of the node that `move` was made at. The root, which comes first, has neither. */
  readonly parent: number;
  readonly move?: string;
  readonly position: Position;
  /** Equal for nodes with the same position and turn. */
  readonly state: string;
  readonly g: number;
  readonly h: number;
  /** Under a flow heuristic, the h jumps that it counts. */
  readonly jumps: readonly Move[];
}

/**
 * One thing that a search does at a node. IDA* sets a `threshold`, and then will `cut` or `expand` each node; `skip`
 * stands for a whole subtree without a solution. A* will `open` a node, and later `expand` it. A trace ends at the
 * `goal`, with the search `exhausted`, or `unfinished` because it would be too long.
 */
export interface TracedStep {
  readonly event: "threshold" | "cut" | "skip" | "open" | "expand" | "goal" | "exhausted" | "unfinished";
  readonly node: number;
}

/** One iteration of IDA*, or all of A*. */
export interface Iteration {
  readonly nodes: readonly TracedNode[];
  readonly steps: readonly TracedStep[];
  readonly threshold?: number;
  /** The smallest f that was cut, if nothing was skipped. */
  readonly leastCut?: number;
}

/** After so many nodes, an iteration of IDA* skips whatever does not lead to the goal. */
const NODES_PER_ITERATION = 1000;
const MAX_NODES = 30_000;

export interface TraceOptions extends BudgetOptions {
  algorithm: TracedAlgorithm;
  /** It must suit the puzzle. */
  heuristic: HeuristicName;
}

/** Whether a state has a solution of at most so many moves. */
type Oracle = (cursor: Cursor, limit: number) => boolean;

/**
 * A search step by step, for a lesson. There is no iteration at all if it takes no search to see that the position is
 * unsolvable. The solver, within the budget, tells which subtrees IDA* may skip.
 */
export function* trace(problem: Problem, options: TraceOptions): Generator<Iteration> {
  const { puzzle, start } = problem;
  const solver = solverFor(puzzle);
  if (solver.obstacles.find(start)) return;
  const newSpace = (): Recorder => new Recorder(problem, MAKERS[options.heuristic]);
  const budget = new Budget(options);
  const isSolvable: Oracle = ({ position, turn }, limit) =>
    solver.measure(ask({ puzzle, start: position.slice(), turn }, limit), budget) !== NO_SOLUTION;

  if (options.algorithm === "astar") yield traceAStar(newSpace(), budget);
  else yield* traceIdaStar(problem, newSpace, isSolvable);
}

function* traceIdaStar(problem: Problem, newSpace: () => Recorder, isSolvable: Oracle): Generator<Iteration> {
  // h stays as a student can count it, so it is the threshold that is rounded up to a length that is possible.
  const possible = lengthRoundingOf(problem);

  let threshold = possible(newSpace().h());
  for (let total = 0; ; ) {
    const space = newSpace();
    const { nodes, steps } = space;
    const nextThreshold = traceIteration(space, threshold, isSolvable);
    const leastCut = steps.some(({ event }) => event === "skip") ? undefined : nextThreshold;
    total += nodes.length;

    const goesOn = nextThreshold !== undefined && leastCut !== Infinity && total <= MAX_NODES;
    if (nextThreshold !== undefined && !goesOn) space.note(leastCut === Infinity ? "exhausted" : "unfinished", 0);
    yield { nodes, steps, threshold, leastCut };
    if (!goesOn) return;
    threshold = possible(leastCut ?? threshold + 1);
  }
}

/** Returns the smallest f that was cut, or `undefined` if the goal was reached or the budget ran out. */
function traceIteration(space: Recorder, threshold: number, isSolvable: Oracle): number | undefined {
  const trail: number[] = [];
  function onGenerate(g: number, h: number): void {
    const isCut = g + h > threshold;
    const isLate = space.nodes.length >= NODES_PER_ITERATION;
    space.isSkipping = !isCut && isLate && !isSolvable(space.cursor, threshold - g);
    trail[g] = space.record(trail[g - 1] ?? -1, g, h);
    if (g === 0) space.note("threshold", 0);
    space.note(isCut ? "cut" : space.isGoal() ? "goal" : space.isSkipping ? "skip" : "expand", trail[g]);
  }

  try {
    const outcome = probe(space, threshold, { onGenerate });
    return "solution" in outcome ? undefined : outcome.nextThreshold;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    space.note("unfinished", space.nodes.length - 1);
    return undefined;
  }
}

function traceAStar(space: Recorder, budget: Budget): Iteration {
  const { nodes, steps } = space;
  const latestNodeOf = new Map<string, number>();
  const here = (): number => latestNodeOf.get(space.state) ?? 0;
  let parent = -1;
  const search = aStar(space, {
    onGenerate(g, h) {
      latestNodeOf.set(space.state, space.record(parent, g, h));
      space.note("open", here());
    },
    onExpand() {
      parent = here();
      space.note("expand", parent);
    },
  });

  let turn = search.next();
  while (!turn.done && nodes.length < MAX_NODES && budget.seconds < budget.timeout) turn = search.next();
  space.note(turn.done ? (turn.value ? "goal" : "exhausted") : "unfinished", here());
  return { nodes, steps };
}

/** A puzzle's space that writes down what a search does in it. */
class Recorder extends PuzzleSpace {
  readonly nodes: TracedNode[] = [];
  readonly steps: TracedStep[] = [];
  /** While this is set, the search is told that there are no moves. */
  isSkipping = false;

  get state(): string {
    return this.key.join();
  }

  /** The whole estimate, also where less would do for a cut. Only the goal is 0 moves away. */
  override h(): number {
    return super.h(Infinity) || (this.isGoal() ? 0 : 1);
  }

  override moves(): Move[] {
    return this.isSkipping ? [] : super.moves();
  }

  /** Adds the node that the space stands on, and returns its index. */
  record(parent: number, g: number, h: number): number {
    const { puzzle, position, heuristic, nodes, path, state } = this;
    const move = g > 0 ? writeMoves({ puzzle, start: nodes[parent].position }, path.slice(-1))[0] : undefined;
    const jumps = isFlow(heuristic) ? heuristic.jumps() : [];
    return nodes.push({ parent, move, position: position.slice(), state, g, h, jumps }) - 1;
  }

  note(event: TracedStep["event"], node: number): void {
    this.steps.push({ event, node });
  }
}
