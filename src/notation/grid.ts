import { MAX_SQUARES } from "../puzzle/board.js";
import { BLACK, EMPTY, type Position, WHITE } from "../puzzle/position.js";
import { InputError } from "./faults.js";
import { KIND_OF_TOKEN, LETTERS, ONE, type Token, TWO, ZERO } from "./tokens.js";

export const MAX_CELLS = MAX_SQUARES ** 2;

/** The rows of one board as they were written, before anything is known about its shape. */
export class Grid {
  /** Each cell's token, and above its low byte the column of text at which it stood in its row. */
  readonly cells = new Int32Array(MAX_CELLS + 1);
  size = 0;
  /** The set of tokens that occur. */
  tokens = 0;
  height = 0;
  /** For each row: the index of its first cell, its line, its width in the text, and whether the line ended it. */
  readonly starts = [0];
  readonly lines: number[] = [];
  readonly spans: number[] = [];
  readonly endsLine: boolean[] = [];

  clear(): void {
    this.size = this.tokens = this.height = 0;
  }

  endRow(line: number, span: number, endsLine: boolean): void {
    const row = this.height++;
    this.starts[row + 1] = this.size;
    this.lines[row] = line;
    this.spans[row] = span;
    this.endsLine[row] = endsLine;
  }

  lengthOf(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  tokenAt(index: number): Token {
    return this.cells[index] & 255;
  }

  columnAt(index: number): number {
    return this.cells[index] >> 8;
  }

  /** Makes room for an empty square that was written as a gap. */
  insertEmpty(row: number, index: number): void {
    for (let i = this.size++; i > index; i--) this.cells[i] = this.cells[i - 1];
    this.cells[index] = EMPTY;
    for (let later = row + 1; later <= this.height; later++) this.starts[later]++;
  }

  /** Refuses a mixture of notations in which a digit could mean two things. */
  checkSpelling(): void {
    const { tokens } = this;
    const has = (token: Token): boolean => (tokens & (1 << token)) !== 0;
    if (has(ZERO) && has(WHITE)) throw this.faultAt(ZERO, { code: "twoSpellings", digit: "0", letter: "W" });
    if (has(ONE) && has(BLACK)) throw this.faultAt(ONE, { code: "twoSpellings", digit: "1", letter: "B" });
    if (has(TWO) && (has(EMPTY) || tokens & LETTERS)) throw this.faultAt(TWO, { code: "unclearTwo" });
  }

  /** For a grid without holes. Returns the sum of the kinds. */
  copyKindsTo(position: Position): number {
    const { cells } = this;
    let sum = 0;
    for (let i = 0; i < position.length; i++) {
      const kind = KIND_OF_TOKEN[cells[i] & 255];
      position[i] = kind;
      sum += kind;
    }
    return sum;
  }

  private faultAt(token: Token, fault: InputError["fault"]): InputError {
    const index = this.cells.findIndex((_, i) => this.tokenAt(i) === token);
    return new InputError(fault, { line: this.lines[this.starts.findIndex((start) => start > index) - 1] });
  }
}
