import type { Batch } from "../puzzle/batch.js";
import { EMPTY } from "../puzzle/position.js";
import { BoardStream, judgeLine, type StreamOptions } from "./board-stream.js";
import { InputError, tryReading } from "./faults.js";
import { MAX_BOARD_TEXT } from "./grid.js";
import { FORMATS, type JudgeFormat } from "./judge-format.js";
import { isListedCell, RowReader, runsOf } from "./rows.js";
import { hasRun, isRun, type Line, normalise, tokenise } from "./tokens.js";

/** The count may be false, so it is believed only up to so many times the boards that the text so far could hold. */
const TRUST = 8;
/** The lead in good boards that settles a doubt about the count. One board can be good by chance in the wrong reading. */
const CONVINCING_LEAD = 2;
/** More than the boards of any count that looks like a row of five. */
const MAX_DOUBTFUL_TEXT = 4_000_000;
/** Enough of the first line to tell a title, a count and a row apart. */
const TOP_OF_LINE = 2000;

export interface JudgeReaderOptions extends StreamOptions {
  /** Someone is typing, and waits for each answer. */
  readonly isTyped?: boolean;
}

/** Reads a judge's input in pieces of any size, and hands over its boards as soon as they are complete. */
export class JudgeReader {
  /** Known once it is clear whether the input begins with a count. */
  boards: BoardStream | undefined;

  private head = "";
  private lengthTried = 0;
  private characters = 0;

  constructor(
    private readonly options: JudgeReaderOptions,
    private readonly onBatch: (batch: Batch) => void,
  ) {}

  get format(): JudgeFormat {
    const { format, puzzle } = this.options;
    return FORMATS[format ?? (this.boards?.usesGaps && puzzle.counts[EMPTY] === 1 ? "uva" : "scoi")];
  }

  /** How many more boards to prepare for, after those handed over. */
  get expected(): number {
    const { count = Infinity, found = 0 } = this.boards ?? {};
    return Math.min(count, Math.ceil((TRUST * this.characters) / this.options.puzzle.board.size)) - found;
  }

  push(piece: string, isLast = false): void {
    this.characters += piece.length;
    const text = isLast ? `${piece}\n` : piece;
    if (this.boards) this.boards.push(text, isLast);
    else this.open(text, isLast);
  }

  end(): void {
    this.push("", true);
  }

  private open(text: string, isLast: boolean): void {
    this.head += normalise(text);
    const { head, options } = this;
    // Every try begins at the top, so a long doubt is taken up again only when the text has doubled.
    if (!isLast && head.length > MAX_BOARD_TEXT / 16 && head.length < 2 * this.lengthTried) return;
    this.lengthTried = head.length;
    const top = findCount(head, options, isLast);
    if (!top) return;
    this.head = "";
    this.boards = new BoardStream(options, top.count, this.onBatch);
    this.boards.push(head, isLast);
  }
}

/** Finds whether there is a count below any titles. `undefined` means that it takes more text to tell. */
function findCount(text: string, options: JudgeReaderOptions, isLast: boolean): { count?: number } | undefined {
  const { width, height } = options.puzzle.board;
  const line = firstLine(text, options);
  if (!line) return isLast || text.length > MAX_BOARD_TEXT ? {} : undefined;
  const runs = line.filter(isRun);
  const digits = runs[0].text;
  const isAlone = runs.length === 1;
  if (!/^\d+$/.test(digits) || digits.length >= width * height - 1 || isListedCell(line)) return {};
  const count = Number(digits);
  if (/[3-9]/.test(digits) || digits.length > width + 1 || (isAlone && digits.length < width - 1)) return { count };
  if (!isAlone && beginsWithRow(line, width)) return {};

  // A number such as 10110 may also be the first row. The reading that runs into a fault sooner is the wrong one.
  for (let length = 256; ; length *= 4) {
    const isWhole = length >= text.length;
    const [asRow, asCount] = [undefined, count].map((guess) =>
      trial(text.slice(0, length), guess, options, isLast && isWhole),
    );
    const lead = asCount.found - asRow.found;
    if (asRow.hasFailed && (lead >= CONVINCING_LEAD || asCount.isDone)) return { count };
    if (asCount.hasFailed && (-lead >= CONVINCING_LEAD || asRow.isDone)) return {};
    if (options.isTyped && (asRow.found > 0 || asCount.found > 0)) return asRow.found > 0 ? {} : { count };
    if ((asRow.hasFailed && asCount.hasFailed) || length > MAX_DOUBTFUL_TEXT || (isLast && isWhole)) {
      const looksLikeCount = isAlone
        ? /^[12]0*$/.test(digits)
        : digits.length < width - 1 && runs[1].text.length >= width - 1;
      return (lead === 0 ? looksLikeCount : lead > 0) ? { count } : {};
    }
    if (isWhole) return undefined;
  }
}

/** Whether the line's first run belongs to a row: a full one, one with gaps, or one whose spaced squares are one too many. */
function beginsWithRow(line: Line, width: number): boolean {
  const rows = new RowReader().read(line.filter(({ kind }) => kind !== "stray" && kind !== "word"));
  const { cells } = rows.find((row) => row.cells.length > 0) ?? rows[0];
  if (cells.length === width + 1) return runsOf(cells).length === cells.length;
  return cells.length === width || (rows.length === 1 && cells.length < width);
}

/** The first line that is no title. */
function firstLine(text: string, { puzzle }: StreamOptions): Line | undefined {
  let number = 0;
  for (const [, written, end] of text.slice(0, MAX_BOARD_TEXT).matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    if (!end && written.length < TOP_OF_LINE) break;
    const { line } = judgeLine(tokenise(written.slice(0, TOP_OF_LINE), ++number), puzzle);
    if (hasRun(line)) return line;
  }
  return undefined;
}

function trial(text: string, count: number | undefined, options: StreamOptions, isLast: boolean) {
  const stream = new BoardStream(options, count, () => {});
  const error = tryReading(() => stream.push(text, isLast));
  const hasFailed = error instanceof InputError && error.fault.code !== "tooFew";
  return { found: stream.found, hasFailed, isDone: isLast && !hasFailed };
}
