import { CLASSIC } from "../puzzle/named.js";
import { BLACK, countKinds, EMPTY, type Position, WHITE } from "../puzzle/position.js";
import { type Fault, InputError } from "./faults.js";
import { fillGaps } from "./gaps.js";
import { Scanner } from "./scanner.js";
import { EMPTIES, HOLE, LETTERS, ONE, ZERO } from "./tokens.js";

const SIDE = 5;
const OTHER_KINDS = (LETTERS & ~(1 << WHITE) & ~(1 << BLACK)) | (1 << HOLE);
const USUAL_TOKENS = (1 << ZERO) | (1 << ONE) | (1 << EMPTY);
/** No other numbers of white and black knights fit the board and have this sum. It is quicker than counting each. */
const SUM_OF_KINDS = CLASSIC.goal.reduce((sum, kind) => sum + kind);

export interface BoardListener {
  /** `position` is overwritten by the next board. */
  onBoard(position: Position): void;
  /** If it returns, the faulty board is passed over. */
  onFault(error: InputError): void;
}

/** Reads one classic board after another: the body of a judge's input. */
export class ClassicBoards {
  /** Boards met so far, faulty ones included. */
  found = 0;
  /** More boards than this are a fault. */
  announced = Infinity;
  /** Whether the empty square is written as a gap. Unless this is set beforehand, the first board decides. */
  usesGaps: boolean | undefined;

  private readonly scanner = new Scanner({ refuses: OTHER_KINDS, side: SIDE, onRow: (length) => this.takeRow(length) });
  private readonly position = new Uint8Array(SIDE * SIDE);
  private lastLine = 1;

  constructor(private readonly listener: BoardListener) {}

  push(text: string): void {
    this.scanner.scan(text);
  }

  end(): void {
    this.scanner.end();
    const { height, lines } = this.scanner.grid;
    if (height > 0) this.refuse({ code: "unfinished", board: this.found + 1, rows: height }, lines[0]);
    else if (this.found < this.announced && this.announced < Infinity) {
      this.refuse({ code: "tooFew", announced: this.announced, found: this.found }, this.lastLine);
    }
  }

  private takeRow(squares: number): void {
    const { grid } = this.scanner;
    this.lastLine = this.scanner.line;
    if (this.found === this.announced) this.refuse({ code: "tooMany", announced: this.announced }, this.lastLine);
    else if (grid.height === 1 && squares === SIDE * SIDE) this.takeBoard();
    else if (squares !== SIDE && squares !== SIDE - 1) this.refuse({ code: "rowLength", squares }, this.lastLine);
    else if (grid.height === SIDE) this.takeBoard();
  }

  private takeBoard(): void {
    const { grid } = this.scanner;
    this.found++;
    this.usesGaps ??= (grid.tokens & EMPTIES) === 0;
    if (grid.tokens & ~USUAL_TOKENS) grid.checkSpelling();

    const shortRow = grid.size < SIDE * SIDE ? fillGaps(grid, SIDE, this.usesGaps) : -1;
    if (shortRow >= 0) {
      this.refuse({ code: "rowLength", squares: grid.lengthOf(shortRow) }, grid.lines[shortRow]);
    } else if (grid.copyKindsTo(this.position) === SUM_OF_KINDS) {
      grid.clear();
      this.listener.onBoard(this.position);
    } else {
      const { [WHITE]: white, [BLACK]: black, [EMPTY]: empty } = countKinds(this.position);
      this.refuse({ code: "wrongKnights", board: this.found, white, black, empty }, grid.lines[0]);
    }
  }

  private refuse(fault: Fault, line: number): void {
    this.scanner.grid.clear();
    this.listener.onFault(new InputError(fault, { line }));
  }
}
