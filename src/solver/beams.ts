import type { FlowHeuristic } from "../heuristics/heuristic.js";
import { MAKERS, sharpestFlowFor } from "../heuristics/heuristics.js";
import { Stranding } from "../heuristics/stranding.js";
import { destinationOf, type Move, originOf } from "../puzzle/move.js";
import { EMPTY } from "../puzzle/position.js";
import { beamSearch, type RankedSpace } from "../search/beam.js";
import type { Observer, Steps } from "../search/state-space.js";
import { PuzzleSpace } from "./puzzle-space.js";
import type { Question } from "./question.js";

const FEW_MOVES = 8;
/** A narrow beam can wander for ever. One that is so many times longer than the lower bound has lost its way. */
const LOST = 3;

/** The moves that a flow overlooks, as measured on random 8×8 boards. They only steer the beam. */
const PER_STRANDED_GROUP = 1.2;
const PER_BLOCKER = 0.35;

/** A beam search for a solution that is shorter than the best so far. */
export function searchBeam(question: Question, width: number, observer: Observer): Steps {
  const { puzzle, bounds, limit } = question;
  const longest = Math.min(limit, bounds.upper - 1, LOST * bounds.lower + width);
  const space = puzzle.rules.plays ? new BeamSpace(question, MAKERS.misplaced) : new FlowBeamSpace(question, longest);
  return beamSearch(space, width, longest, observer);
}

class BeamSpace extends PuzzleSpace implements RankedSpace {
  rank(): number {
    return this.h(Infinity);
  }
}

/** A flow is too hopeful where it strands knights, and where it runs through knights that are already in place. */
class FlowBeamSpace extends PuzzleSpace<FlowHeuristic> implements RankedSpace {
  private readonly stranding = new Stranding(this.heuristic, this.puzzle.board, this);

  constructor(
    question: Question,
    private readonly limit: number,
  ) {
    super(question, MAKERS[sharpestFlowFor(question.puzzle)]);
  }

  /** Of many moves only the flow's own are tried, until a knight is stranded. */
  override moves(): Move[] {
    const { heuristic: flow, position } = this;
    const moves = super.moves();
    if (this.hasSlack() && (moves.length <= FEW_MOVES || this.stranding.countGroups(1) > 0)) return moves;
    return moves.filter((move) => flow.allowsJump(position[originOf(move)], originOf(move), destinationOf(move)));
  }

  rank(): number {
    const { heuristic: flow, position, target } = this;
    const hasSlack = this.hasSlack();
    const stranded = this.stranding.countGroups(hasSlack ? Infinity : 1);
    if (stranded > 0 && !hasSlack) return Infinity;
    let blockers = 0;
    for (let square = 0; square < position.length; square++) {
      if (position[square] !== EMPTY && position[square] === target[square] && flow.passesThrough(square)) blockers++;
    }
    return flow.estimate(Infinity) + PER_BLOCKER * blockers + PER_STRANDED_GROUP * stranded;
  }

  /** A detour takes two moves. */
  private hasSlack(): boolean {
    return this.path.length + this.h(Infinity) + 2 <= this.limit;
  }
}
