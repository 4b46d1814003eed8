import { Flow } from "../heuristics/flow/flow.js";
import { type HeuristicName, isFlow, MAKERS } from "../heuristics/heuristics.js";
import { writeMove } from "../notation/moves.js";
import { writeBoard } from "../notation/write-board.js";
import type { Cursor } from "../puzzle/cursor.js";
import { afterMove, type Move, reverse } from "../puzzle/move.js";
import { letterOf } from "../puzzle/position.js";
import { lengthRoundingOf, type Problem } from "../puzzle/puzzle.js";
import { aStar } from "../search/a-star.js";
import { probe } from "../search/ida-star.js";
import { Budget, type BudgetOptions, Stopped } from "../solver/budget.js";
import { PuzzleSpace } from "../solver/puzzle-space.js";
import { ask, NO_SOLUTION } from "../solver/question.js";
import { solverFor } from "./cache.js";
import { writeMoves } from "./game.js";
import { type GameOptions, gameFrom } from "./problem.js";

export const TRACED_ALGORITHMS = ["ida", "astar"] as const;

export interface TraceChoice {
  readonly algorithm: (typeof TRACED_ALGORITHMS)[number];
  /** It must suit the puzzle. */
  readonly heuristic: HeuristicName;
}

export interface TracedNode {
  /** The index of the node that `move` was made at. The root, which comes first, has neither. */
  readonly parent: number;
  readonly move?: string;
  readonly board: string;
  /** In A*, the node by which the same state was reached before, in more moves. */
  readonly replaces?: number;
  readonly g: number;
  readonly h: number;
  /** Under a flow heuristic, the h jumps that it counts, by kind. The kind `against` may make them backward instead. */
  readonly jumps: readonly { letter: string; against?: string; moves: readonly string[] }[];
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
  /** The smallest f that was cut, if that is known. */
  readonly leastCut?: number;
}

/** After so many nodes, an iteration of IDA* skips whatever does not lead to the goal. */
const NODES_PER_ITERATION = 1000;
const MAX_NODES = 30_000;

/** Whether a state has a solution of at most so many moves. */
type Oracle = (cursor: Cursor, limit: number) => boolean;

/**
 * A search step by step, for a lesson. There is no iteration at all if it takes no search to see that the position is
 * unsolvable. The solver, within the budget, tells which subtrees IDA* may skip. No knight jumps on for nothing.
 */
export function* trace(board: string, options: GameOptions & TraceChoice & BudgetOptions): Generator<Iteration> {
  const game = gameFrom(board, options);
  const { puzzle, start } = game;
  const solver = solverFor(puzzle);
  if (solver.obstacles.find(start)) return;
  const newSpace = (): Recorder => new Recorder(game, MAKERS[options.heuristic]);
  const budget = new Budget(options);
  const isSolvable: Oracle = ({ position, turn }, limit) =>
    solver.measure(ask({ puzzle, start: position.slice(), turn }, limit), budget) !== NO_SOLUTION;

  if (options.algorithm === "astar") yield traceAStar(newSpace(), budget);
  else yield* traceIdaStar(game, newSpace, isSolvable, budget);
}

function* traceIdaStar(
  problem: Problem,
  newSpace: () => Recorder,
  isSolvable: Oracle,
  budget: Budget,
): Generator<Iteration> {
  // h stays as a student can count it, so it is the threshold that is rounded up to a length that is possible.
  const possible = lengthRoundingOf(problem);

  let threshold = possible(newSpace().h());
  for (let total = 0; ; ) {
    const space = newSpace();
    const { nodes, steps } = space;
    const leastCut = traceIteration(space, threshold, possible(threshold + 1), isSolvable, budget);
    total += nodes.length;

    const goesOn = leastCut !== undefined && leastCut !== Infinity && total <= MAX_NODES;
    if (leastCut !== undefined && !goesOn) space.note(leastCut === Infinity ? "exhausted" : "unfinished", 0);
    const isKnown = leastCut === threshold + 1 || !steps.some(({ event }) => event === "skip");
    yield { nodes, steps, threshold, leastCut: isKnown ? leastCut : undefined };
    if (!goesOn) return;
    threshold = possible(leastCut);
  }
}

/**
 * Returns the smallest f that was cut, or `undefined` if the goal was reached or the budget ran out. A subtree that is
 * skipped could hold the cut that decides the next threshold, so it is searched unseen until some cut is at `soonest`,
 * the least that the next threshold can be.
 */
function traceIteration(
  space: Recorder,
  threshold: number,
  soonest: number,
  isSolvable: Oracle,
  budget: Budget,
): number | undefined {
  const trail: number[] = [];
  let skippedAt = Infinity;
  let isNextSettled = false;

  function onGenerate(g: number, h: number): void {
    const isCut = g + h > threshold;
    isNextSettled ||= isCut && g + h <= soonest;
    if (g <= skippedAt) {
      const isLate = space.nodes.length >= NODES_PER_ITERATION;
      const isSkipped = !isCut && isLate && !isSolvable(space.cursor, threshold - g);
      skippedAt = isSkipped ? g : Infinity;
      trail[g] = space.record(trail[g - 1] ?? -1, g, h);
      if (g === 0) space.note("threshold", 0);
      space.note(isCut ? "cut" : space.isGoal() ? "goal" : isSkipped ? "skip" : "expand", trail[g]);
    }
    space.hidesMoves = g >= skippedAt && isNextSettled;
  }

  try {
    const outcome = probe(space, threshold, { onGenerate, onExpand: () => budget.spend(1) });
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
      latestNodeOf.set(space.state, space.record(parent, g, h, latestNodeOf.get(space.state)));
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
  hidesMoves = false;

  get state(): string {
    return this.key.join();
  }

  /** The whole estimate, also where less would do for a cut. Only the goal is 0 moves away. */
  override h(): number {
    return super.h(Infinity) || (this.isGoal() ? 0 : 1);
  }

  override moves(): Move[] {
    return this.hidesMoves ? [] : super.moves();
  }

  /** Adds the node that the space stands on, and returns its index. */
  record(parent: number, g: number, h: number, replaces?: number): number {
    const { puzzle, position, nodes, path } = this;
    const [last] = path.slice(-1);
    const move = g > 0 ? writeMoves({ puzzle, start: afterMove(position, reverse(last)) }, [last])[0] : undefined;
    const board = writeBoard(puzzle.board, position);
    return nodes.push({ parent, move, board, replaces, g, h, jumps: this.jumps() }) - 1;
  }

  private jumps(): TracedNode["jumps"] {
    const { puzzle, heuristic } = this;
    const written = (jumps: Move[]): string[] => jumps.map((jump) => writeMove(puzzle.board, jump));
    if (heuristic instanceof Flow)
      return puzzle.kinds.map((kind) => ({ letter: letterOf(kind), moves: written(heuristic.jumps([kind])) }));
    const [letter, against] = puzzle.kinds.map(letterOf);
    return isFlow(heuristic) ? [{ letter, against, moves: written(heuristic.jumps()) }] : [];
  }

  note(event: TracedStep["event"], node: number): void {
    this.steps.push({ event, node });
  }
}
