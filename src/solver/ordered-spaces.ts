import type { FlowHeuristic, HeuristicMaker } from "../heuristics/heuristic.js";
import { MAKERS, sharpestFlowFor } from "../heuristics/heuristics.js";
import type { Patterns } from "../heuristics/patterns.js";
import { Stranding } from "../heuristics/stranding.js";
import { StubbornSets } from "../heuristics/stubborn-sets.js";
import { destinationOf, type Move, originOf } from "../puzzle/move.js";
import { EMPTY } from "../puzzle/position.js";
import type { Problem } from "../puzzle/puzzle.js";
import { noise } from "../search/noise.js";
import { PuzzleSpace } from "./puzzle-space.js";

/** With fewer moves left, searching on is quicker than looking for stranded knights. */
const WORTH_LOOKING = 6;

/** The quickest space for a depth-first search. It keeps `every` shortest solution, or only `some`. */
export function orderedSpace(problem: Problem, keeps: "every" | "some"): PuzzleSpace {
  const { rules, counts } = problem.puzzle;
  if (rules.plays) return new PuzzleSpace(problem, MAKERS.misplaced);
  // With one empty square no two moves commute, and other rules tie together moves that share no square.
  const movesCommute = counts[EMPTY] > 1 && rules.isStandard;
  return new FlowSpace(problem, MAKERS[sharpestFlowFor(problem.puzzle)], keeps === "some" && movesCommute);
}

/**
 * The jumps of a cheapest flow come first, and with no move to spare they are the only ones. Among them the order is
 * random, but it favours the knights that are often stranded.
 */
class FlowSpace extends PuzzleSpace<FlowHeuristic> {
  private readonly stranding = new Stranding(this.heuristic, this.puzzle.board, this);
  private readonly timesStranded = new Float64Array(this.puzzle.board.size);
  private readonly stubbornSets: StubbornSets | undefined;
  private readonly random = noise();

  constructor(problem: Problem, makeFlow: HeuristicMaker<FlowHeuristic>, usesStubbornSets: boolean) {
    super(problem, makeFlow);
    this.stubbornSets = usesStubbornSets ? new StubbornSets(this.heuristic, this.puzzle, this) : undefined;
  }

  override h(movesLeft: number): number {
    const h = this.heuristic.estimate(movesLeft);
    if (h !== movesLeft || h < WORTH_LOOKING || this.stranding.countGroups(1) === 0) return h;
    this.timesStranded[this.stranding.lastStranded]++;
    // A flow has the parity of the distance.
    return h + 2;
  }

  override promisingMoves(movesLeft: number): Move[] {
    const { heuristic: flow, stubbornSets } = this;
    const hasSlack = flow.estimate(movesLeft) < movesLeft;
    const ordered: Move[] = [];
    for (const move of stubbornSets && !hasSlack ? stubbornSets.fewestMoves() : this.moves()) {
      const from = originOf(move);
      const isAllowed = flow.allowsJump(this.position[from], from, destinationOf(move));
      if (!isAllowed && !hasSlack) continue;
      insert(ordered, move, (isAllowed ? 0 : 0.5) + this.random() / (1 + this.timesStranded[from]));
    }
    return ordered;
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
