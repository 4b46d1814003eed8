import { isPromise, PromisedFlow } from "../heuristics/flow/promised-flow.js";
import type { FlowHeuristic } from "../heuristics/heuristic.js";
import { MAKERS, sharpestFlowFor } from "../heuristics/heuristics.js";
import type { Patterns } from "../heuristics/patterns/patterns.js";
import { Stranding } from "../heuristics/stranding.js";
import { StubbornSets } from "../heuristics/stubborn-sets.js";
import { destinationOf, type Move, originOf } from "../puzzle/move.js";
import { EMPTY, type Position } from "../puzzle/position.js";
import type { Problem } from "../puzzle/puzzle.js";
import { noise } from "../search/noise.js";
import { PuzzleSpace } from "./puzzle-space.js";

/** With fewer moves left, searching on is quicker than looking for stranded knights. */
const WORTH_LOOKING = 6;
/** Each promise uses up two spare moves. With more to spare, their combinations outgrow the orders of the moves. */
const MAX_PROMISES = 2;
/** Nearer to the goal there are few orders to try, and finding stubborn sets costs more than it saves. */
const NEAR = 12;

/** The quickest space for a depth-first search. It keeps `every` shortest solution, or only `some`. */
export function orderedSpace(problem: Problem, keeps: "every" | "some"): PuzzleSpace {
  const { rules, counts } = problem.puzzle;
  if (rules.plays) return new PuzzleSpace(problem, MAKERS.misplaced);
  // With one empty square no two moves commute, and other rules tie together moves that share no square.
  if (keeps === "some" && counts[EMPTY] > 1 && rules.isStandard) return new StubbornSpace(problem);
  return new FlowSpace(problem, MAKERS[sharpestFlowFor(problem.puzzle)]);
}

/**
 * The jumps of a cheapest flow come first, and with no move to spare they are the only ones. Among them the order is
 * random, but it favours the knights that are often stranded.
 */
class FlowSpace<H extends FlowHeuristic> extends PuzzleSpace<H> {
  private readonly stranding = new Stranding(this.heuristic, this.puzzle.board, this);
  private readonly timesStranded = new Float64Array(this.puzzle.board.size);
  private readonly random = noise();

  override h(movesLeft: number): number {
    const h = this.heuristic.estimate(movesLeft);
    if (h !== movesLeft || h < WORTH_LOOKING || this.stranding.countGroups(1) === 0) return h;
    this.timesStranded[this.stranding.lastStranded]++;
    // A flow has the parity of the distance.
    return h + 2;
  }

  override promisingMoves(movesLeft: number): Move[] {
    const { heuristic: flow } = this;
    const slack = movesLeft - flow.estimate(movesLeft);
    const ordered: Move[] = [];
    for (const move of this.candidates(slack)) {
      const from = originOf(move);
      const isAllowed = !isPromise(move) && flow.allowsJump(this.position[from], from, destinationOf(move));
      if (!isAllowed && slack === 0) continue;
      insert(ordered, move, (isAllowed ? 0 : 0.5) + this.random() / (1 + this.timesStranded[from]));
    }
    return ordered;
  }

  protected candidates(_slack: number): Move[] {
    return this.moves();
  }
}

/** Tries only what a stubborn set offers. Its states are a position and the detours that have been promised. */
export class StubbornSpace extends FlowSpace<PromisedFlow> {
  override readonly key = new Int32Array(this.cursor.key.length + MAX_PROMISES);
  private readonly sets = new StubbornSets(this.heuristic, this.puzzle, this);
  private readonly choices: Move[] = [];

  constructor(
    problem: Problem,
    private readonly near = NEAR,
  ) {
    super(problem, (puzzle, ends) => new PromisedFlow(puzzle, ends));
    this.updateKey();
  }

  get isNear(): boolean {
    return this.heuristic.estimate() < this.near;
  }

  override aim(start: Position, target: Position): void {
    super.aim(start, target);
    this.updateKey();
  }

  override play(move: Move): void {
    this.choices.push(move);
    if (isPromise(move)) this.heuristic.promise(move);
    else super.play(move);
    this.updateKey();
  }

  override undo(): void {
    const move = this.choices.pop() as Move;
    if (isPromise(move)) this.heuristic.retract(move);
    else super.undo();
    this.updateKey();
  }

  protected override candidates(slack: number): Move[] {
    return this.isNear || slack > 2 * MAX_PROMISES ? this.moves() : this.sets.choices(slack > 0);
  }

  private updateKey(): void {
    const { key, cursor } = this;
    const { promises } = this.heuristic;
    if (promises.length > 1) promises.sort((a, b) => a - b);
    key.set(cursor.key);
    for (let i = 0; i < MAX_PROMISES; i++) key[cursor.key.length + i] = i < promises.length ? promises[i] : 0;
  }
}

/** The databases tell the estimate after a move before it is made. Those that lower most sums come first. */
export class PatternSpace extends PuzzleSpace<Patterns> {
  private readonly random = noise();

  override promisingMoves(movesLeft: number): Move[] {
    const ordered: Move[] = [];
    const moves = this.moves();
    for (let i = 0; i < moves.length; i++) {
      const total = this.heuristic.totalAfter(originOf(moves[i]), destinationOf(moves[i]), movesLeft - 1);
      if (total >= 0) insert(ordered, moves[i], total + this.random());
    }
    return ordered;
  }
}

/** The ranks of the list that is being built. */
const ranks: number[] = [];

/** One step of an insertion sort, which on so few moves is the quickest. */
function insert(ordered: Move[], move: Move, rank: number): void {
  let place = ordered.length;
  for (; place > 0 && ranks[place - 1] > rank; place--) {
    ranks[place] = ranks[place - 1];
    ordered[place] = ordered[place - 1];
  }
  ranks[place] = rank;
  ordered[place] = move;
}
