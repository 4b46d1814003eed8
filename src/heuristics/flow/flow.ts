import { type Board, jumpsTo, type Square } from "../../puzzle/board.js";
import type { Move } from "../../puzzle/move.js";
import type { Kind } from "../../puzzle/position.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Ends, FlowHeuristic } from "../heuristic.js";
import { Transport } from "./transport.js";

/**
 * For each kind, the fewest jumps that carry its knights to its target squares when no knight is ever in the way.
 * Any real solution is one such flow for every kind, so it has at least the sum of their costs. A jump changes the sum
 * by exactly 1, so the heuristic is consistent.
 *
 * Each region of the board must hold the same knights at both ends (see `solver/obstacles.ts`).
 */
export class Flow implements FlowHeuristic {
  private cost = 0;
  private readonly board: Board;
  private readonly kinds: readonly Kind[];
  private readonly transports: Transport[] = [];
  private readonly jumpCounts: number[][] = [];

  constructor(
    { board, kinds }: Puzzle,
    private readonly ends: Ends,
  ) {
    this.board = board;
    this.kinds = kinds;
    for (const kind of kinds) this.transports[kind] = new Transport(board);
  }

  /** Starts from the target, where the cheapest flow is none, and walks each knight to where it really is. */
  reset(): void {
    const { position, target } = this.ends;
    this.cost = 0;
    for (const kind of this.kinds) {
      this.transports[kind].clear();
      const vacant: Square[] = [];
      for (let square = 0; square < position.length; square++) {
        if (target[square] === kind && position[square] !== kind) vacant.push(square);
      }
      for (let square = 0; square < position.length; square++) {
        if (position[square] === kind && target[square] !== kind) this.walkNearest(kind, vacant, square);
      }
    }
  }

  play(kind: Kind, from: Square, to: Square): void {
    this.cost += this.transports[kind].play(from, to);
  }

  undo(kind: Kind, from: Square, to: Square): void {
    this.cost += this.transports[kind].play(to, from);
  }

  estimate(): number {
    return this.cost;
  }

  jumps(kinds = this.kinds): Move[] {
    return kinds.flatMap((kind) => this.transports[kind].jumps());
  }

  hasJump(kind: Kind, from: Square, to: Square): boolean {
    return this.transports[kind].hasJump(from, to);
  }

  allowsJump(kind: Kind, from: Square, to: Square): boolean {
    return this.transports[kind].allowsJump(from, to);
  }

  passesThrough(square: Square): boolean {
    for (const kind of this.kinds) if (this.transports[kind].arrivesAt(square)) return true;
    return false;
  }

  private walkNearest(kind: Kind, origins: Square[], destination: Square): void {
    this.jumpCounts[destination] ??= jumpsTo(this.board, destination);
    const jumps = this.jumpCounts[destination];
    const origin = indexOfNearest(origins, jumps);
    let square = origins[origin];
    origins[origin] = origins[origins.length - 1];
    origins.pop();
    while (square !== destination) {
      const neighbours = this.board.jumps[square];
      const next = neighbours[indexOfNearest(neighbours, jumps)];
      this.cost += this.transports[kind].play(square, next);
      square = next;
    }
  }
}

function indexOfNearest(squares: readonly Square[], jumps: readonly number[]): number {
  let nearest = 0;
  for (let i = 1; i < squares.length; i++) if (jumps[squares[i]] < jumps[squares[nearest]]) nearest = i;
  return nearest;
}
