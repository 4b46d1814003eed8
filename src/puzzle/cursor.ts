import type { Square } from "./board.js";
import { destinationOf, type Move, moveOf, originOf } from "./move.js";
import { EMPTY, KIND_COUNT, type Position } from "./position.js";
import type { Puzzle } from "./puzzle.js";

/** A position that a search changes in place, move by move. */
export class Cursor {
  readonly position: Position;
  /** The position packed into a few words. It is exact: equal keys mean equal positions. */
  readonly key: Int32Array;

  private readonly jumps: readonly (readonly Square[])[];
  /** Moves are found from the empty squares or from the knights, whichever are fewer. */
  private readonly tracksEmpty: boolean;
  private readonly tracked: Square[] = [];
  private readonly indexInTracked: Uint8Array;
  private readonly codeOfKind = new Uint8Array(KIND_COUNT);
  private readonly wordOfSquare: Uint8Array;
  private readonly unitOfSquare: number[] = [];

  constructor({ board, kinds, counts }: Puzzle, start: Position) {
    this.position = new Uint8Array(board.size);
    this.jumps = board.jumps;
    this.tracksEmpty = 2 * counts[EMPTY] <= board.size;
    this.indexInTracked = new Uint8Array(board.size);
    for (let index = 0; index < kinds.length; index++) this.codeOfKind[kinds[index]] = index + 1;

    // The last square follows from the others, so it adds nothing to the key. That saves a word on 7×7.
    const bits = 32 - Math.clz32(kinds.length || 1);
    const perWord = Math.floor(32 / bits);
    this.key = new Int32Array(Math.ceil((board.size - 1) / perWord) || 1);
    this.wordOfSquare = new Uint8Array(board.size);
    for (let square = 0; square < board.size - 1; square++) {
      this.wordOfSquare[square] = square / perWord;
      this.unitOfSquare.push(1 << ((square % perWord) * bits));
    }
    this.unitOfSquare.push(0);
    this.load(start);
  }

  load(position: Position): this {
    for (let word = 0; word < this.key.length; word++) this.key[word] = 0;
    for (let square = 0, found = 0; square < position.length; square++) {
      const kind = position[square];
      this.position[square] = kind;
      this.toggleInKey(square, this.codeOfKind[kind]);
      if ((kind === EMPTY) === this.tracksEmpty) this.track(found++, square);
    }
    return this;
  }

  /** Writes the legal moves into `moves` from index `end` on, and returns where they end. */
  listMoves(moves: Move[], end: number): number {
    const { position, tracked, tracksEmpty } = this;
    for (let i = 0; i < tracked.length; i++) {
      const square = tracked[i];
      const jumps = this.jumps[square];
      for (let j = 0; j < jumps.length; j++) {
        const other = jumps[j];
        if ((position[other] === EMPTY) === tracksEmpty) continue;
        moves[end++] = tracksEmpty ? moveOf(other, square) : moveOf(square, other);
      }
    }
    return end;
  }

  legalMoves(): Move[] {
    const moves: Move[] = [];
    this.listMoves(moves, 0);
    return moves;
  }

  /** Plays a legal move. To take it back, play its reverse. */
  play(move: Move): void {
    const from = originOf(move);
    const to = destinationOf(move);
    const kind = this.position[from];
    this.position[to] = kind;
    this.position[from] = EMPTY;
    this.toggleInKey(from, this.codeOfKind[kind]);
    this.toggleInKey(to, this.codeOfKind[kind]);
    if (this.tracksEmpty) this.track(this.indexInTracked[to], from);
    else this.track(this.indexInTracked[from], to);
  }

  private toggleInKey(square: Square, code: number): void {
    this.key[this.wordOfSquare[square]] ^= Math.imul(code, this.unitOfSquare[square]);
  }

  private track(index: number, square: Square): void {
    this.tracked[index] = square;
    this.indexInTracked[square] = index;
  }
}
