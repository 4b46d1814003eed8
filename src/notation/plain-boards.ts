import { type Batch, bitsOf, SQUARES_PER_WORD } from "../puzzle/batch.js";
import { NO_SQUARE } from "../puzzle/board.js";
import { EMPTY, type Kind, type Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Cell } from "./rows.js";
import { GAP } from "./spelling.js";
import { CLASSES, normalise } from "./tokens.js";

// A square's code is `SQUARE` and its bits in a batch. Whatever needs a second look is negative.
const SQUARE_BIT = 8;
const SQUARE = 1 << SQUARE_BIT;
const FILLER = 0;
const OTHER = -1;
const HOLE = -2;
const MINUS = -3;
const CLOSER = -4;
const LINE_END = -5;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const HASH = 35;
const ONE = 49;

/** Text in plain characters, with a byte for each and a zero after them. Bytes are twice as quick to scan. */
export class Source {
  text = "";
  bytes = new Uint8Array(0);
  /** Where reading has got to. */
  at = 0;
  line = 1;
  column = 1;

  moveTo(at: number, line: number, column: number): void {
    this.at = at;
    this.line = line;
    this.column = column;
  }

  /** Drops what has been read, and adds a piece. */
  append(piece: string): void {
    this.text = this.text.slice(this.at) + piece;
    this.at = 0;
    if (this.bytes.length <= this.text.length) this.bytes = new Uint8Array(2 * this.text.length + 1);
    if (this.copy(this.text)) return;
    this.text = normalise(this.text);
    this.copy(this.text.replace(/[^\0-\x7f]/g, "\0"));
  }

  /** Returns whether the text is ASCII. On a short one a loop is quicker than the call to an encoder. */
  private copy(text: string): boolean {
    const { bytes } = this;
    let allBits = 0;
    if (text.length > 1024) {
      const { read, written } = new TextEncoder().encodeInto(text, bytes);
      allBits = read === text.length && written === read ? 0 : 128;
    } else {
      for (let at = 0; at < text.length; at++) {
        bytes[at] = text.charCodeAt(at);
        allBits |= text.charCodeAt(at);
      }
    }
    bytes[text.length] = 0;
    return allBits < 128;
  }
}

/**
 * A shortcut for long inputs. A board is plain if it has its own lines, the symbols of an earlier board, the right
 * knights, and otherwise only spaces and punctuation. No rule could read it in another way, so it goes straight into a
 * batch, and nothing is allocated. Anything else is left to the rules.
 */
export class PlainBoards {
  /** How far it looked into the board at which it stopped. */
  reach = 0;

  private readonly codes = new Int32Array(256).fill(OTHER);
  private readonly emptyCode: number;
  private readonly tally: number;

  /** There is none for a board in other letters, which could spell a word. */
  static like(cells: readonly Cell[], position: Position, puzzle: Puzzle): PlainBoards | undefined {
    const squares = cells.filter(({ symbol }) => symbol !== "#");
    const kinds = new Map(squares.map(({ symbol }, square) => [symbol, position[square]]));
    const hasGaps = kinds.has(GAP);
    const usual = hasGaps && puzzle.counts[EMPTY] === 1 ? /^[01 ]{3}$/ : /^(?:[012*._wb]|-1){3}$/i;
    const isUsual =
      usual.test([...kinds.keys()].join("")) && puzzle.board.width > 2 && puzzle.board.width < SQUARES_PER_WORD;
    return isUsual ? new PlainBoards(puzzle, kinds, hasGaps, cells[0].slot) : undefined;
  }

  /** Where a space is a square, the only spacing is an `indent` before each row, and any spaces after it. */
  private constructor(
    readonly puzzle: Puzzle,
    kindOfSymbol: ReadonlyMap<string, Kind>,
    readonly hasGaps: boolean,
    private readonly indent: number,
  ) {
    const assign = (characters: string, code: number): void => {
      for (const character of characters) this.codes[character.charCodeAt(0)] = code;
    };
    const codeOf = (kind: Kind): number => SQUARE | bitsOf(puzzle, kind);
    assign("\r\n", LINE_END);
    assign("#", HOLE);
    if (!hasGaps) assign(CLASSES.closer, CLOSER);
    // A bar could make a blank field a hole, and a backquote could begin a code fence.
    if (!hasGaps) assign(` ${CLASSES.separator}${CLASSES.quote}`.replace(/[|`]/g, ""), FILLER);
    for (const [symbol, kind] of kindOfSymbol) assign(symbol[0], symbol === "-1" ? MINUS : codeOf(kind));
    this.emptyCode = codeOf(EMPTY);
    this.tally = puzzle.goal.reduce((sum, kind) => sum + codeOf(kind), 0);
  }

  /** Adds boards to the batch until it has `size`. Returns whether it got so far. */
  fill(batch: Batch, size: number, source: Source): boolean {
    while (batch.size < size && this.pack(source, batch.words, batch.size * batch.wordsEach)) batch.size++;
    return batch.size === size;
  }

  private pack(source: Source, words: Int32Array, word: number): boolean {
    const { codes, hasGaps, indent } = this;
    const { width, height, squareOfCell } = this.puzzle.board;
    const { bytes } = source;
    let { at, line } = source;
    /** The word that is being filled, and its squares so far. */
    let packed = 0;
    let filled = 0;
    /** The sum of the squares' codes, which counts each kind. */
    let tally = 0;
    let closedRows = 0;
    let touchingRows = 0;

    for (let row = 0; row < height; row++) {
      let isClosed = row === 0;
      if (hasGaps) {
        for (; codes[bytes[at]] === LINE_END; at++, isClosed = true) line += endsLine(bytes, at);
        for (let space = 0; space < indent; space++) if (bytes[at++] !== SPACE) return this.stopAt(at - 1);
      } else if (!isClosed && codes[bytes[at]] !== FILLER && codes[bytes[at]] > CLOSER) touchingRows++;

      // Spaces take the same path as squares, and add nothing. So no spacing can mislead the processor's guesses.
      let bits = 0;
      let squares = 0;
      for (let wanted = width; squares < wanted; ) {
        let code = codes[bytes[at++]];
        if (code < 0) {
          if (code <= CLOSER && squares === 0 && wanted === width && !hasGaps) {
            if (code === LINE_END) line += endsLine(bytes, at - 1);
            isClosed = true;
            continue;
          }
          if (code === HOLE && squareOfCell[row * width + squares + width - wanted--] === NO_SQUARE) continue;
          // The empty square may also be -1, or a gap that was trimmed from the end of its line.
          if (code === MINUS && bytes[at] === ONE && codes[bytes[at + 1]] <= FILLER && bytes[at + 1] !== HASH) at++;
          else if (code === LINE_END && hasGaps) at--;
          else return this.stopAt(code === MINUS ? at : at - 1);
          code = this.emptyCode;
        }
        tally += code;
        bits |= (code & ~SQUARE) << squares;
        squares += (code >> SQUARE_BIT) & 1;
      }
      if (isClosed) closedRows++;
      if (hasGaps) while (bytes[at] === SPACE) at++;

      packed |= (bits & firstSquares(SQUARES_PER_WORD - filled)) << filled;
      if (filled + squares >= SQUARES_PER_WORD) {
        words[word++] = packed;
        packed = (bits >>> (SQUARES_PER_WORD - filled)) & firstSquares(filled);
      }
      filled = (filled + squares) % SQUARES_PER_WORD;
    }
    if (filled > 0) words[word] = packed;

    const isOneLine =
      closedRows === 1 &&
      !hasGaps &&
      (touchingRows === 0 || (line === source.line && at - source.at === width * height));
    const end = at;
    while (codes[bytes[at]] === FILLER || codes[bytes[at]] === CLOSER) at++;
    if (bytes[at] === RETURN && (bytes[at + 1] === LINE_FEED || at + 1 === source.text.length)) at++;
    if (tally !== this.tally || (closedRows < height && !isOneLine)) return this.stopAt(at);
    if (codes[bytes[at]] === LINE_END) source.moveTo(at + 1, line + 1, 1);
    // A line that is read in parts may go on.
    else if (source.column > 1 && line === source.line && at > end && !hasGaps)
      source.moveTo(end, line, source.column + end - source.at);
    else return this.stopAt(at);
    return true;
  }

  private stopAt(at: number): false {
    this.reach = at;
    return false;
  }
}

/** 1, unless this is the first half of a CRLF. */
function endsLine(bytes: Uint8Array, at: number): number {
  return bytes[at] === LINE_FEED || bytes[at + 1] !== LINE_FEED ? 1 : 0;
}

/** The bits of so many squares, in both halves of a word. */
function firstSquares(count: number): number {
  return ((1 << count) - 1) | (((1 << count) - 1) << SQUARES_PER_WORD);
}
