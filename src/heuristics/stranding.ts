import type { Board, Square } from "../puzzle/board.js";
import { EMPTY, type Position } from "../puzzle/position.js";
import type { Ends, FlowHeuristic } from "./heuristic.js";

const UNSEEN = 0;
const FREED = 255;

/**
 * Tells where no solution can be as short as a flow heuristic says. Such a solution makes only jumps of cheapest
 * flows, and a knight can leave its square only for one that is empty or has been left before. So from every misplaced
 * knight a chain of such jumps must lead to an empty square. A knight without one is stranded. The same holds from the
 * other end, for the last jump onto each square of the target.
 */
export class Stranding {
  /** The square that was stranded last time usually still is, so it is looked at first. */
  lastStranded: Square = 0;

  /** For each square: `FREED` once a chain from it is known, or else the number of the last search that came by. */
  private readonly marks: Uint8Array;
  /** The end that is being looked at. */
  private end: Position;

  constructor(
    private readonly flow: FlowHeuristic,
    private readonly board: Board,
    private readonly ends: Ends,
  ) {
    this.marks = new Uint8Array(board.size);
    this.end = ends.position;
  }

  /** The number of groups of stranded knights at the worse end, counted no further than `most`. */
  countGroups(most: number): number {
    const { position, target } = this.ends;
    const atStart = this.countGroupsAt(position, target, most);
    return atStart === most ? most : Math.max(atStart, this.countGroupsAt(target, position, most));
  }

  private countGroupsAt(end: Position, otherEnd: Position, most: number): number {
    const { marks } = this;
    const { size } = this.board;
    this.end = end;
    for (let square = 0; square < size; square++) marks[square] = end[square] === EMPTY ? FREED : UNSEEN;
    for (let square = 0; square < size; square++) if (end[square] === EMPTY) this.free(square);

    let groups = 0;
    for (let search = 1, square = this.lastStranded; search <= size; search++, square = (square + 1) % size) {
      if (marks[square] === FREED || end[square] === otherEnd[square] || this.findChain(square, search)) continue;
      this.lastStranded = square;
      if (++groups === most) break;
      for (let other = 0; other < size; other++) if (marks[other] === search) this.free(other);
    }
    return groups;
  }

  /** Frees a square, and with it every knight that the present flow leads there. That takes no search. */
  private free(to: Square): void {
    const { marks, end, flow } = this;
    const isStart = end === this.ends.position;
    const jumps = this.board.jumps[to];
    marks[to] = FREED;
    for (let i = 0; i < jumps.length; i++) {
      const from = jumps[i];
      if (marks[from] === FREED) continue;
      if (isStart ? flow.hasJump(end[from], from, to) : flow.hasJump(end[from], to, from)) this.free(from);
    }
  }

  private findChain(from: Square, search: number): boolean {
    const { marks, end, flow } = this;
    const isStart = end === this.ends.position;
    const jumps = this.board.jumps[from];
    marks[from] = search;
    for (let i = 0; i < jumps.length; i++) {
      const to = jumps[i];
      if (marks[to] === search) continue;
      if (!(isStart ? flow.allowsJump(end[from], from, to) : flow.allowsJump(end[from], to, from))) continue;
      if (marks[to] !== FREED && !this.findChain(to, search)) continue;
      this.free(from);
      return true;
    }
    return false;
  }
}
