import type { Ends, Heuristic, HeuristicMaker } from "../heuristics/heuristic.js";
import { Cursor } from "../puzzle/cursor.js";
import { destinationOf, type Move, NO_MOVE, originOf, reverse } from "../puzzle/move.js";
import { isSamePosition, type Position } from "../puzzle/position.js";
import type { Problem, Puzzle } from "../puzzle/puzzle.js";
import type { OrderedSpace } from "../search/restarting-ida.js";

/** A knight puzzle as the algorithms of `search/` see it. */
export class PuzzleSpace<H extends Heuristic = Heuristic> implements OrderedSpace, Ends {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly target: Position;
  readonly key: Int32Array;
  readonly heuristic: H;

  /** Given a backward cursor, it goes from the goal to the start. */
  constructor(
    { puzzle, start, turn }: Problem,
    makeHeuristic: HeuristicMaker<H>,
    readonly cursor = new Cursor(puzzle, start).load(start, turn),
  ) {
    this.puzzle = puzzle;
    this.position = cursor.position;
    this.target = (cursor.isBackward ? start : puzzle.goal).slice();
    this.key = cursor.key;
    this.heuristic = makeHeuristic(puzzle, this);
    this.heuristic.reset();
  }

  /** The moves from the start to where the space stands. */
  get path(): readonly Move[] {
    return this.cursor.path;
  }

  /** Begins anew between two other positions, which costs less than a new space. */
  aim(start: Position, target: Position): void {
    this.cursor.load(start);
    this.target.set(target);
    this.heuristic.reset();
  }

  isGoal(): boolean {
    return isSamePosition(this.position, this.target);
  }

  h(movesLeft: number): number {
    return this.heuristic.estimate(movesLeft);
  }

  /**
   * No shortest solution turns straight back: where the rules allow that at all, it restores the state before.
   * And under `plays` none moves a knight twice running, since one move would do for both.
   */
  moves(): Move[] {
    const { path } = this.cursor;
    const { plays } = this.puzzle.rules;
    const moves = this.cursor.legalMoves();
    const back = path.length === 0 ? NO_MOVE : reverse(path[path.length - 1]);
    if (back === NO_MOVE) return moves;
    let kept = 0;
    for (let i = 0; i < moves.length; i++) {
      if (plays ? originOf(moves[i]) !== originOf(back) : moves[i] !== back) moves[kept++] = moves[i];
    }
    while (moves.length > kept) moves.pop();
    return moves;
  }

  promisingMoves(_movesLeft: number): Move[] {
    return this.moves();
  }

  play(move: Move): void {
    const kind = this.position[originOf(move)];
    this.cursor.play(move);
    this.heuristic.play(kind, originOf(move), destinationOf(move));
  }

  undo(): void {
    const { path } = this.cursor;
    const move = path[path.length - 1];
    this.heuristic.undo(this.position[destinationOf(move)], originOf(move), destinationOf(move));
    this.cursor.undo();
  }
}
