import { EMPTY } from "../puzzle/position.js";
import { InputError } from "./faults.js";
import { Grid, MAX_CELLS } from "./grid.js";
import {
  BAR,
  BINARY,
  CLOSER,
  COMMA,
  HOLE,
  INVISIBLE,
  LINE_FEED,
  MINUS,
  ONE,
  ORNAMENT,
  QUOTE,
  RETURN,
  SPACE,
  type Token,
  TWO,
  tokenOf,
} from "./tokens.js";

const MAX_CHARACTERS_WITHOUT_CELL = 1_000_000;

export interface ScannerOptions {
  /** The set of cell tokens that count as bad characters. */
  refuses?: number;
  /** The side of a square board, if it is known. Then a space can also end a row that is full. */
  side?: number;
  onRow?: (length: number) => void;
}

/**
 * Splits text into the rows of a grid, as it arrives. All board notations follow from four rules:
 *
 * - A line end, bracket or slash closes a row.
 * - So does a comma, semicolon, quote or bar, unless it also follows the row's first cell: then it parts cells.
 * - Nothing but space between two bars is an empty square.
 * - Other punctuation means nothing.
 */
export class Scanner {
  readonly grid = new Grid();
  line = 1;

  /** Offsets in the current piece of text, negative where they lie in an earlier one. */
  private lineStart = 0;
  private rowStart = 0;
  private lastCellEnd = 0;

  private previous: Token = LINE_FEED;
  /** About the row that is still open. */
  private rowLength = 0;
  private cellDelimiters = 0;
  private hasRun = false;
  private isQuoted = false;
  private isAfterBar = false;

  private readonly refuses: number;

  constructor(private readonly options: ScannerOptions = {}) {
    this.refuses = options.refuses ?? 0;
  }

  /** Starts on a new text. */
  reset(): void {
    this.grid.clear();
    this.line = 1;
    this.rowLength = this.lineStart = this.lastCellEnd = 0;
    this.previous = LINE_FEED;
    this.closeRow(0, 0, true);
  }

  scan(text: string): void {
    for (let at = 0; at < text.length; ) {
      const token = tokenOf(text.charCodeAt(at));
      if (token > HOLE) this.scanMark(token, text, at++);
      else at = this.scanCells(text, at, token);
    }
    this.lineStart -= text.length;
    this.rowStart -= text.length;
    this.lastCellEnd -= text.length;
    if (-this.lastCellEnd > MAX_CHARACTERS_WITHOUT_CELL) throw new InputError({ code: "endless" }, { line: this.line });
  }

  end(): void {
    this.closeRow(0, 0, true);
  }

  /** Takes the cells that follow each other directly, with the mark that ends them, and returns where that ends. */
  private scanCells(text: string, start: number, first: Token): number {
    const { grid, previous } = this;
    if (previous > HOLE && this.rowLength > 0) this.closeRowIfFull(start);

    const { cells } = grid;
    const limit = Math.min(text.length, start + MAX_CELLS + 1 - grid.size);
    let size = grid.size;
    let column = (start - this.rowStart) << 8;
    let token = previous === MINUS && first === ONE ? TWO : first;
    let tokens = 0;
    let at = start;
    while (token <= HOLE) {
      cells[size++] = token | column;
      column = (column + 256) | 0;
      tokens |= 1 << token;
      if (++at === limit) break;
      token = tokenOf(text.charCodeAt(at));
    }

    if (tokens & this.refuses) throw this.refusedCell(text, start);
    this.takeCells(size, tokens);
    if (previous <= HOLE || at - start > 1) this.hasRun = true;
    this.lastCellEnd = at;
    this.previous = EMPTY;
    this.isAfterBar = false;
    if (token > HOLE) this.scanMark(token, text, at++);
    return at;
  }

  private scanMark(token: Token, text: string, at: number): void {
    if (token === LINE_FEED || token === RETURN) {
      this.closeRow(at, at + 1, true);
      if (token === RETURN || this.previous !== RETURN) this.line++;
      this.lineStart = at + 1;
      this.previous = token;
    } else if (token === SPACE) {
      this.previous = token;
    } else {
      this.scanPunctuation(token, text, at);
    }
  }

  private scanPunctuation(token: Token, text: string, at: number): void {
    if (token === INVISIBLE) {
      this.rowStart++;
      this.lineStart++;
      return;
    }
    if (token === CLOSER) this.closeRow(at, at + 1, false);
    else if (token >= COMMA && token <= BAR) this.scanDelimiter(token, at);
    else if (token === MINUS || token === ORNAMENT) this.isAfterBar = false;
    else throw this.badCharacter(text, at);
    this.previous = token;
  }

  private scanDelimiter(token: Token, at: number): void {
    const { grid } = this;
    if (token === BAR && this.isAfterBar) {
      grid.cells[grid.size] = EMPTY;
      this.takeCells(grid.size + 1, 1 << EMPTY);
    }
    const delimiter = 1 << (token - COMMA);
    if (this.rowLength === 1) {
      this.cellDelimiters |= delimiter;
    } else if (this.rowLength > 1) {
      if ((this.cellDelimiters & delimiter) === 0) this.closeRow(at, at + 1, false);
    } else if (token === QUOTE && !this.isQuoted) {
      this.isQuoted = true;
      this.rowStart = at + 1;
    }
    this.isAfterBar = token === BAR;
  }

  /** One space parts the rows. Any further one may be a gap at the edge of either. */
  private closeRowIfFull(nextCell: number): void {
    const { grid } = this;
    const { side = Infinity } = this.options;
    const firstCell = this.rowStart + grid.columnAt(grid.starts[grid.height]);
    const isFull = this.hasRun ? nextCell - firstCell >= side : this.rowLength >= side * side;
    if (!isFull) return;
    const nextStart = this.hasRun ? Math.min(nextCell, firstCell + side + 1) : nextCell;
    this.closeRow(nextStart - 1, nextStart, false);
  }

  private takeCells(size: number, tokens: number): void {
    if (size > MAX_CELLS) throw new InputError({ code: "tooLarge" }, { line: this.line });
    this.rowLength += size - this.grid.size;
    this.grid.size = size;
    this.grid.tokens |= tokens;
  }

  private closeRow(end: number, nextStart: number, endsLine: boolean): void {
    if (this.rowLength > 0) {
      this.grid.endRow(this.line, end - this.rowStart, endsLine);
      this.options.onRow?.(this.rowLength);
    }
    this.rowStart = nextStart;
    this.rowLength = this.cellDelimiters = 0;
    this.hasRun = this.isQuoted = this.isAfterBar = false;
  }

  private refusedCell(text: string, from: number): InputError {
    let at = from;
    while (((1 << tokenOf(text.charCodeAt(at))) & this.refuses) === 0) at++;
    return this.badCharacter(text, at);
  }

  private badCharacter(text: string, at: number): InputError {
    const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
    const fault =
      tokenOf(text.charCodeAt(at)) === BINARY
        ? { code: "notText" as const }
        : { code: "badCharacter" as const, character };
    return new InputError(fault, { line: this.line, column: at - this.lineStart + 1 });
  }
}
