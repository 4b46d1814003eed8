import { Cursor } from "../puzzle/cursor.js";
import type { Move } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import { createPuzzle, type Puzzle } from "../puzzle/puzzle.js";
import { ANYONE } from "../puzzle/rules.js";
import { ABSENT, KeyMap } from "../search/key-map.js";

/** Sums of fractions may come out a hair too high. */
export const ROUNDING = 1e-9;

/** What someone's heuristic has said of each position, in the order in which it was asked. */
export class Estimates {
  private readonly values: number[] = [];
  private readonly entries: KeyMap;
  private readonly mover: Cursor;
  /** A heuristic does not see the turn, so the keys are those of the standard rule. */
  private readonly packer: Cursor;

  constructor(puzzle: Puzzle) {
    this.mover = new Cursor(puzzle, puzzle.goal);
    this.packer = new Cursor(createPuzzle(puzzle.board, puzzle.goal), puzzle.goal);
    this.entries = new KeyMap(this.packer.key.length, 0);
  }

  get size(): number {
    return this.values.length;
  }

  /** Returns whether the position is new. */
  add(position: Position, estimate: number): boolean {
    const { key } = this.packer.load(position);
    if (this.entries.find(key) !== ABSENT) return false;
    this.values[this.entries.add(key)] = estimate;
    return true;
  }

  isAmongFirst(count: number, position: Position): boolean {
    const entry = this.entries.find(this.packer.load(position).key);
    return entry !== ABSENT && entry < count;
  }

  movesOf(position: Position): Move[] {
    return this.mover.load(position, ANYONE).legalMoves();
  }

  /** The first move that lowers the estimate by more than 1, of those from the positions numbered `from` up to `to`. */
  findDrop(from: number, to: number): { position: Position; move: Move; estimate: number; next: number } | undefined {
    const { entries, packer, values } = this;
    const key = packer.key.slice();
    for (let entry = from; entry < to; entry++) {
      const { position } = packer.loadKey(entries.keyOf(entry, key));
      for (const move of this.movesOf(position)) {
        packer.play(move);
        const after = entries.find(packer.key);
        packer.undo();
        if (after !== ABSENT && values[entry] > values[after] + 1 + ROUNDING)
          return { position, move, estimate: values[entry], next: values[after] };
      }
    }
    return undefined;
  }
}
