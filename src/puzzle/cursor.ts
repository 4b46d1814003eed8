import type { Square } from "./board.js";
import { destinationOf, type Move, moveOf, originOf } from "./move.js";
import { Packing } from "./packing.js";
import { EMPTY, type Kind, type Position } from "./position.js";
import type { Puzzle } from "./puzzle.js";
import { Reach } from "./reach.js";
import { ANYONE, opponentOf, type Turn } from "./rules.js";

export type Direction = "forward" | "backward";

/**
 * A position that a search changes in place, move by move. Under some rules a move cannot be taken back, so a search
 * from the goal has a `backward` cursor: its moves are those that could have led to the position, in reverse.
 */
export class Cursor {
  readonly position: Position;
  /** The position and the turn, packed. It is exact: equal keys mean equal states. */
  readonly key: Int32Array;
  /** The moves since `load`. */
  readonly path: Move[] = [];
  readonly isBackward: boolean;
  turn: Turn = ANYONE;

  private firstTurn: Turn = ANYONE;
  private readonly packing: Packing;
  /** Absent under the standard rule, whose moves are just the jumps. */
  private readonly reach: Reach | undefined;
  /** Moves are found from the empty squares or from the knights, whichever are fewer. */
  private readonly tracksEmpty: boolean;
  private readonly tracked: Square[] = [];
  private readonly indexInTracked: Uint8Array;

  constructor(
    private readonly puzzle: Puzzle,
    start: Position,
    direction: Direction = "forward",
  ) {
    const { board, counts, rules } = puzzle;
    this.position = new Uint8Array(board.size);
    this.packing = new Packing(puzzle);
    this.key = new Int32Array(this.packing.length);
    this.isBackward = direction === "backward";
    this.reach = rules.isStandard ? undefined : new Reach(puzzle);
    this.tracksEmpty = !this.reach && 2 * counts[EMPTY] <= board.size;
    this.indexInTracked = new Uint8Array(board.size);
    this.load(start);
  }

  /** Going backward, `ANYONE` means that either side may have moved last. */
  load(position: Position, turn: Turn = this.isBackward ? ANYONE : this.puzzle.rules.first): this {
    for (let word = 0; word < this.key.length; word++) this.key[word] = 0;
    for (let square = 0, found = 0; square < position.length; square++) {
      const kind = position[square];
      this.position[square] = kind;
      this.packing.toggle(this.key, square, kind);
      if ((kind === EMPTY) === this.tracksEmpty) this.track(found++, square);
    }
    this.path.length = 0;
    this.firstTurn = turn;
    if (this.puzzle.rules.alternate) this.setTurn(turn);
    return this;
  }

  loadKey(key: Int32Array): this {
    return this.load(this.packing.unpack(key, this.position), this.packing.turnOf(key));
  }

  legalMoves(): Move[] {
    return this.reach ? this.movesUnderRules(this.reach) : this.jumps();
  }

  play(move: Move): void {
    const kind = this.carry(originOf(move), destinationOf(move));
    this.path.push(move);
    if (this.puzzle.rules.alternate) this.setTurn(this.isBackward ? kind : opponentOf(kind));
  }

  /** Takes back the last move. */
  undo(): void {
    const move = this.path.pop() as Move;
    this.carry(destinationOf(move), originOf(move));
    if (this.puzzle.rules.alternate) this.setTurn(this.path.length === 0 ? this.firstTurn : opponentOf(this.turn));
  }

  private jumps(): Move[] {
    const { position, tracked, tracksEmpty } = this;
    const moves: Move[] = [];
    for (let i = 0; i < tracked.length; i++) {
      const square = tracked[i];
      const jumps = this.puzzle.board.jumps[square];
      for (let j = 0; j < jumps.length; j++) {
        const other = jumps[j];
        if ((position[other] === EMPTY) === tracksEmpty) continue;
        moves.push(tracksEmpty ? moveOf(other, square) : moveOf(square, other));
      }
    }
    return moves;
  }

  private movesUnderRules(reach: Reach): Move[] {
    const { position, turn, isBackward } = this;
    const moves: Move[] = [];
    for (const from of this.tracked) {
      if (turn !== ANYONE && (position[from] === turn) === isBackward) continue;
      const count = reach.search(position, from, isBackward);
      for (let i = 1; i < count; i++) moves.push(moveOf(from, reach.squares[i]));
    }
    return moves;
  }

  private carry(from: Square, to: Square): Kind {
    const kind = this.position[from];
    this.position[to] = kind;
    this.position[from] = EMPTY;
    this.packing.toggle(this.key, from, kind);
    this.packing.toggle(this.key, to, kind);
    if (this.tracksEmpty) this.track(this.indexInTracked[to], from);
    else this.track(this.indexInTracked[from], to);
    return kind;
  }

  private setTurn(turn: Turn): void {
    this.turn = turn;
    this.packing.setTurn(this.key, turn);
  }

  private track(index: number, square: Square): void {
    this.tracked[index] = square;
    this.indexInTracked[square] = index;
  }
}
