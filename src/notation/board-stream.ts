import { BATCH_SIZE, Batch } from "../puzzle/batch.js";
import { NO_SQUARE } from "../puzzle/board.js";
import { BLACK, countKinds, EMPTY, type Position, WHITE } from "../puzzle/position.js";
import { hasKnightsOf, type Puzzle } from "../puzzle/puzzle.js";
import { refuseDecimals } from "./ambiguities.js";
import { faultAt, InputError } from "./faults.js";
import { type Grid, lostSquare, MAX_BOARD_TEXT, readGrid } from "./grid.js";
import { digitKinds, type FormatName } from "./judge-format.js";
import { after, hasCommentMark, markNotes } from "./notes.js";
import { PlainBoards, Source } from "./plain-boards.js";
import { GOAL_CAPTION, LINE_PARTING, type Row, RowReader } from "./rows.js";
import { GAP } from "./spelling.js";
import { endOf, hasRun, isRun, type Line, type Token, tokenise } from "./tokens.js";

/** With so many boards in a row that lack their last square, every `*` has been lost. */
const MAX_DOUBTFUL = 100;
/** A longer line is read in parts. */
const MAX_LINE = MAX_BOARD_TEXT / 2;
const LINE_END = /\r\n?|\n/g;

export interface StreamOptions {
  readonly puzzle: Puzzle;
  /** Unless this is set, the boards show it. */
  readonly format?: FormatName;
  /** Leaves plain boards to the rules too. It changes nothing but the speed. */
  readonly withoutShortcut?: boolean;
}

/** A line of a judge's input, with its notes marked, and whether it had a comment mark before its squares. */
export function judgeLine(tokens: Line, { board, counts }: Puzzle): { line: Line; isCommented: boolean } {
  const beginsWithHole = board.squareOfCell.some((square, cell) => square === NO_SQUARE && cell % board.width === 0);
  const isCommented = hasCommentMark(tokens) && !beginsWithHole;
  const letters = counts[WHITE] > 0 && counts[BLACK] > 0 ? "none" : "any";
  return { line: markNotes(isCommented ? after(tokens, 1) : tokens, { width: board.width, letters }), isCommented };
}

const isStray = ({ kind }: Token): boolean => kind === "stray";

/** Reads one board of the goal's shape after another, from text that arrives in pieces of any size. */
export class BoardStream {
  /** The boards read so far, and whether their empty squares are gaps. */
  found = 0;
  usesGaps: boolean | undefined;
  plain: PlainBoards | undefined;

  private readonly source = new Source();
  private readonly batch: Batch;
  private readonly rowReader: RowReader;
  /** The rows so far of the next board, and the characters since the last. */
  private rows: Row[] = [];
  private sinceBoard = 0;
  /** The first run that is no title, and whether its line has a comment mark. */
  private top: Token | undefined;
  private isCommented = false;
  /** Boards whose empty square may be trimmed or lost. They wait until the input shows which. */
  private readonly doubtful: { position: Position; row: Row }[] = [];

  /** If there is a `count`, it is the text's first run. The batch is overwritten after `onBatch`. */
  constructor(
    private readonly options: StreamOptions,
    readonly count: number | undefined,
    private readonly onBatch: (batch: Batch) => void,
  ) {
    this.batch = new Batch(options.puzzle);
    this.rowReader = new RowReader(options.puzzle.board);
  }

  /** All boards before a fault are handed over before it is thrown. The last piece ends in a line end. */
  push(piece: string, isLast = false): void {
    const { source } = this;
    source.append(piece);
    try {
      for (let reach = -1; ; ) {
        if (source.at > reach) reach = this.takePlainBoards() ?? reach;
        // The rest of a plain board is on its way.
        if (reach >= source.text.length && reach - source.at < MAX_LINE && !isLast) break;
        if (!this.takeLine(isLast)) break;
      }
      if (isLast) this.finish();
    } catch (error) {
      throw error instanceof InputError && this.doubtful.length > 0 ? lostSquare(this.doubtful[0].row) : error;
    } finally {
      this.flush();
    }
  }

  /** Returns how far the shortcut looked, if it could be tried. Without a count, the second board may be a goal. */
  private takePlainBoards(): number | undefined {
    const { plain, batch, count } = this;
    const isBetweenBoards = this.rows.length === 0 && !this.rowReader.isInRow;
    if (!plain || !isBetweenBoards || this.isCommented || (count === undefined && this.found < 2)) return undefined;
    for (let isFull = true; isFull && this.found !== count; ) {
      const before = batch.size;
      plain.fill(batch, Math.min(before + (count ?? Infinity) - this.found, BATCH_SIZE), this.source);
      this.found += batch.size - before;
      if (batch.size > before) this.sinceBoard = 0;
      isFull = batch.size === BATCH_SIZE;
      if (isFull) this.flush();
    }
    return this.found === count ? undefined : plain.reach;
  }

  /** Returns whether there was a whole line, or enough of a long one. */
  private takeLine(isLast: boolean): boolean {
    const { source } = this;
    const { text, at, line: number, column } = source;
    LINE_END.lastIndex = at;
    const end = LINE_END.exec(text);
    const isLong = (end?.index ?? text.length) - at > MAX_LINE;
    if (!isLong && (!end || (end[0] === "\r" && end.index === text.length - 1 && !isLast))) return false;

    const written = text.slice(at, isLong ? at + MAX_LINE : end?.index);
    const whole = this.withoutCount(tokenise(written, number, column));
    const line = isLong ? this.wholeRowsOf(whole) : whole;
    const stop = line[line.length - 1].column;
    if (isLong) source.moveTo(at + stop - column, number, stop);
    else source.moveTo(at + written.length + (end?.[0].length ?? 0), number + 1, 1);
    this.sinceBoard += source.at - at;
    // What is as long as a row is one.
    const { width } = this.options.puzzle.board;
    if (this.found === 0 && line.every(({ text }) => text.length !== width)) refuseDecimals([line]);
    for (const row of this.rowReader.read(line)) this.takeRow(row);
    if (this.sinceBoard > MAX_BOARD_TEXT) throw faultAt({ line: number, column }, { code: "endless" });
    return true;
  }

  /** The start of a line that was cut off, up to the end of a board. Gaps spoil the count, so then up to a full row. */
  private wholeRowsOf(line: Line): Line {
    const { width, height } = this.options.puzzle.board;
    let [squares, afterBoard, afterRow] = [this.rows.length * width, 0, 0];
    for (const [at, token] of line.slice(0, -2).entries()) {
      if (isRun(token)) squares += token.text === "-1" ? 1 : token.text.length;
      if (isRun(token) && squares % (width * height) === 0) afterBoard = at + 1;
      if (isRun(token) ? token.text.length === width : /^[\]})/]$/.test(token.text)) afterRow = at + 1;
    }
    const hasMarks = line.some((token) => isRun(token) && /[*._2]|-1/.test(token.text));
    const kept = line.slice(0, (hasMarks && afterBoard) || afterRow || -1);
    return kept.length > 1 ? [...kept, { ...line[line.length - 1], column: endOf(kept[kept.length - 1]) }] : line;
  }

  /** Marks the line's notes, and takes the count from the first line that is no title. */
  private withoutCount(tokens: Line): Line {
    const { line, isCommented } = judgeLine(tokens, this.options.puzzle);
    // The next part of a long line begins after the space that parts it from the last.
    const { column } = this.source;
    if (column > 1) return [{ ...line[0], kind: "closer", text: " ", column }, ...line];
    const first = line.findIndex(isRun);
    if (first < 0) return line;
    const isTop = !this.top;
    if (isTop) [this.top, this.isCommented] = [line[first], isCommented];
    if (isCommented !== this.isCommented) throw faultAt(tokens[0], { code: "partlyCommented" });
    if (!isTop || this.count === undefined) return line;

    const rest = after(line, first + 1 + Number(line[first + 1].kind === "separator"));
    return hasRun(rest)
      ? [...line.slice(0, first).filter(isStray), ...rest]
      : line.filter((token) => isStray(token) || token.kind === "end");
  }

  private takeRow(row: Row): void {
    const { rows, count, found } = this;
    const { board, counts } = this.options.puzzle;
    const squares = row.cells.length;
    if (squares === 0 && (counts[EMPTY] < board.width || this.usesGaps === false)) return;
    if (found === count) throw faultAt(row, { code: "tooMany", announced: count });
    if (count === undefined && found < 2 && this.showsGoal(row)) throw faultAt(row, { code: "startAndGoal" });
    if (rows.length > 0 && row.parting === Infinity) throw this.unfinished(rows.length);
    if (squares > 2 * board.width) throw faultAt(row, { code: "lineLength", squares, width: board.width });
    if (squares > board.width) {
      throw faultAt(row, { code: "rowLength", squares, otherSquares: board.width, lacksEmpty: false });
    }
    if (rows.push(row) < board.height) return;
    const grid = readGrid(rows, board.width);
    this.accept(this.positionOf(grid), grid);
    this.rows = [];
    this.sinceBoard = 0;
  }

  /** Whether an arrow or a goal's title follows the first board, or the first line holds two rows side by side. */
  private showsGoal({ caption, line }: Row): boolean {
    const { rows, found } = this;
    if (found + rows.length > 0 && (caption.includes("→") || GOAL_CAPTION.test(caption))) return true;
    return (
      found === 0 &&
      rows.length === 2 &&
      rows[1].parting === 0 &&
      line > rows[0].line &&
      rows[0].closedBy.kind === "space"
    );
  }

  /** Checks the holes and the knights. Where the goal has other letters, 0 and 1 stand for its two kinds. */
  private positionOf({ board, position: written }: Grid): Position {
    const { rows } = this;
    const { puzzle } = this.options;
    const number = this.found + 1;
    if (board.id !== puzzle.board.id) throw faultAt(rows[0], { code: "wrongHoles", board: number });
    const [zero, one] = digitKinds(puzzle);
    const position = written.map((kind) => (kind === WHITE ? zero : kind === BLACK ? one : kind));
    if (hasKnightsOf(puzzle, position)) return position;

    // A board that lacks a row has taken one from the next, across a firmer break.
    const inner = rows.slice(1).map(({ parting }) => parting);
    const next = inner.findIndex((parting) => parting >= Math.min(...inner) + LINE_PARTING);
    if (next >= 0 && inner.filter((parting) => parting >= inner[next]).length === 1) throw this.unfinished(next + 1);
    const tally = (counts: readonly number[]) => ({ white: counts[zero], black: counts[one], empty: counts[EMPTY] });
    throw faultAt(rows[0], {
      code: "wrongKnights",
      board: number,
      ...tally(countKinds(position)),
      needed: tally(puzzle.counts),
    });
  }

  private accept(position: Position, { cells, trimmed }: Grid): void {
    const { rows, doubtful } = this;
    const { format, puzzle, withoutShortcut } = this.options;
    const hasGaps = cells.some(({ symbol }) => symbol === GAP);
    if (trimmed && this.usesGaps === false) throw lostSquare(trimmed);
    if (hasGaps !== (this.usesGaps ?? hasGaps) || (!hasGaps && doubtful.length > 0)) {
      throw faultAt(rows[0], { code: "mixedEmpty", board: this.found + 1 });
    }
    this.found++;
    // UVa's own files have a stray space after some full rows, which shows that the others were trimmed.
    const isUvaFile =
      this.count !== undefined &&
      trimmed?.slots === puzzle.board.width - 1 &&
      rows.some(({ slots, hasNote }) => !hasNote && slots === trimmed.slots + 2);
    if (trimmed && !this.usesGaps && format !== "uva" && !isUvaFile) {
      doubtful.push({ position, row: trimmed });
      if (doubtful.length === MAX_DOUBTFUL || this.found === this.count) throw this.doubt();
      return;
    }
    this.usesGaps = hasGaps;
    for (const earlier of doubtful.splice(0)) this.add(earlier.position);
    this.add(position);
    if (!withoutShortcut) this.plain ??= PlainBoards.like(cells, position, puzzle);
  }

  /** No board has shown a gap, so the short rows have more likely lost their `*`. */
  private doubt(): InputError {
    return lostSquare(this.doubtful.splice(0)[0].row, this.options.format === undefined);
  }

  private finish(): void {
    const { found, count, source } = this;
    for (const row of this.rowReader.read(tokenise("", source.line))) this.takeRow(row);
    if (this.doubtful.length > 0) throw this.doubt();
    if (this.rows.length > 0) throw this.unfinished(this.rows.length);
    if (count === undefined && this.found === 0) throw new InputError({ code: "empty" });
    if (this.found < (count ?? 0)) throw faultAt(this.top ?? {}, { code: "tooFew", announced: count ?? 0, found });
  }

  private unfinished(rows: number): InputError {
    const { height } = this.options.puzzle.board;
    return faultAt(this.rows[0], { code: "unfinished", board: this.found + 1, rows, height });
  }

  private add(position: Position): void {
    this.batch.add(position);
    if (this.batch.size === BATCH_SIZE) this.flush();
  }

  private flush(): void {
    try {
      if (this.batch.size > 0) this.onBatch(this.batch);
    } finally {
      this.batch.size = 0;
    }
  }
}
