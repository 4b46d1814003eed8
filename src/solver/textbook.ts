import type { Heuristic, HeuristicMaker } from "../heuristics/heuristic.js";
import { MAKERS } from "../heuristics/heuristics.js";
import { Cursor } from "../puzzle/cursor.js";
import { destinationOf, type Move, originOf, reverse } from "../puzzle/move.js";
import { parityOf, roundUpToParity } from "../puzzle/puzzle.js";
import { ANYONE, type Turn } from "../puzzle/rules.js";
import { aStar } from "../search/a-star.js";
import { bidirectional, type HalfSpace } from "../search/bidirectional.js";
import { idaStar, MAX_THRESHOLD } from "../search/ida-star.js";
import type { Observer, Steps } from "../search/state-space.js";
import type { Budget } from "./budget.js";
import { PuzzleSpace } from "./puzzle-space.js";
import { conclude, isSettled, observerOf, type Question } from "./question.js";

export type TextbookAlgorithm = "ida" | "astar" | "bfs" | "bidirectional";

/** Settles a question by one algorithm, as the textbooks have it. */
export function runTextbook(
  question: Question,
  algorithm: TextbookAlgorithm,
  heuristic: HeuristicMaker,
  budget: Budget,
  observer: Observer = observerOf(question, budget),
): void {
  if (algorithm === "ida") {
    const solution = idaStar(new ParitySpace(question, heuristic), Math.min(question.limit, MAX_THRESHOLD), observer);
    if (solution) conclude(question, solution);
    else if (!isSettled(question)) throw budget.stopped("memory");
    return;
  }
  const steps =
    algorithm === "bidirectional"
      ? searchBothWays(question, heuristic, observer)
      : aStar(new PuzzleSpace(question, algorithm === "bfs" ? MAKERS.none : heuristic), observer);
  while (!isSettled(question)) {
    const { done, value } = steps.next();
    if (done) conclude(question, value);
  }
}

/** The heuristic must be consistent. */
export function searchBothWays(question: Question, heuristic: HeuristicMaker, observer: Observer): Steps {
  const { puzzle } = question;
  const forward = new Half(question, heuristic);
  const backward = new Half(question, heuristic, new Cursor(puzzle, puzzle.goal, "backward"));
  return bidirectional(forward, backward, reverse, observer);
}

/**
 * Rounds the heuristic up to a distance that is possible: only the goal is 0 moves away, and the parity is known.
 * That spares IDA* every second threshold, and the nodes that have no move left.
 */
class ParitySpace extends PuzzleSpace {
  private readonly parityAtStart = parityOf(this.puzzle, this.position);

  override h(movesLeft: number): number {
    const h = super.h(movesLeft) || (this.isGoal() ? 0 : 1);
    return this.puzzle.rules.plays ? h : roundUpToParity(h, this.parityAtStart + this.path.length);
  }
}

/** One direction of a bidirectional search. It keeps a second heuristic up to date, for the way back to its root. */
class Half extends PuzzleSpace implements HalfSpace {
  private readonly behind: Heuristic;
  /** The target counts only with this side to move. */
  private readonly targetTurn: Turn;

  constructor(question: Question, heuristic: HeuristicMaker, cursor?: Cursor) {
    super(question, heuristic, cursor);
    this.targetTurn = this.cursor.isBackward ? question.turn : ANYONE;
    this.behind = heuristic(this.puzzle, { position: this.position, target: this.position.slice() });
    this.behind.reset();
  }

  hBehind(): number {
    return this.behind.estimate(Infinity);
  }

  override isGoal(): boolean {
    return super.isGoal() && (this.targetTurn === ANYONE || this.cursor.turn === this.targetTurn);
  }

  override play(move: Move): void {
    super.play(move);
    this.behind.play(this.position[destinationOf(move)], originOf(move), destinationOf(move));
  }

  override undo(): void {
    const move = this.path[this.path.length - 1];
    this.behind.undo(this.position[destinationOf(move)], originOf(move), destinationOf(move));
    super.undo();
  }
}
