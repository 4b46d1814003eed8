import { type Batch, bitsOf, SQUARES_PER_WORD } from "../puzzle/batch.js";
import { NO_SQUARE } from "../puzzle/board.js";
import { EMPTY, type Kind, type Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Cell } from "./rows.js";
import { GAP } from "./spelling.js";
import { CLASSES, normalise } from "./tokens.js";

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
    if (this.bytes.length < this.text.length + 2) this.bytes = new Uint8Array(2 * this.text.length + 2);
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

/** How far a board has been read. */
interface State {
  readonly cell: number;
  /** The firmest thing since the last cell, and what has parted the rows so far. */
  readonly since: "nothing" | "-1" | "filler" | "closer";
  readonly parting?: State["since"];
  readonly isSpaced?: boolean;
  /** The rest of a CRLF, an indent or a -1. */
  readonly expected: string;
  /** In a line that is read in parts, a board ends before its line does. */
  readonly isInLongLine: boolean;
}

/** A backquote could begin a code fence. */
const FILLERS = ` ${CLASSES.separator}${CLASSES.quote}`.replace("`", "");
/** The characters that matter, but for the symbols. A comma stands for all fillers and a slash for all closers. */
const ALPHABET = "\0\r,/#\n ";
/** With three symbols, and the 1 of -1. */
const LETTERS = ALPHABET.length + 4;
/** An entry has the next state, the bits for the batch, what to add to the sum, and whether it left its second byte. */
const BITS = 1;
const GAIN = 2;
const UNREAD = 3;
const ENTRY = 4;
const ROW = LETTERS * LETTERS * ENTRY;
const MAX_STATES = 1024;
// In the table, a state is the start of its row. That is negative if a word of the batch has just been filled.
const UNKNOWN = 0;
const REFUSED = -1;
const COMPLETE = -2;
/** One sum counts the second kind's knights, the empty squares and the line ends. */
const ONE_EMPTY = 1 << 7;
const LINE_SHIFT = 14;
const ONE_LINE = 1 << LINE_SHIFT;

let recent: PlainBoards | undefined;

/**
 * A shortcut for long inputs. A board is plain if it has the symbols of an earlier one and the right knights, and
 * otherwise only spaces and punctuation. No rule could read it in another way, so it goes straight into a batch.
 *
 * `step` says what is plain. Its answers are kept in a table, as a lazy automaton, so two bytes cost one look-up.
 */
export class PlainBoards {
  /** How far it looked into the board at which it stopped. */
  reach = 0;
  readonly hasGaps: boolean;

  private readonly states: State[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly steps = new Map<number, number>();
  private readonly table = new Int32Array(MAX_STATES * ROW);
  private readonly alphabet: string;
  private readonly columns = new Uint8Array(256);
  private readonly starts: number[];
  private readonly knights: number;

  /** There is none for a board in other letters, which could spell a word. */
  static like(cells: readonly Cell[], position: Position, puzzle: Puzzle): PlainBoards | undefined {
    const kinds = new Map(
      cells.filter(({ symbol }) => symbol !== "#").map(({ symbol }, square) => [symbol, position[square]]),
    );
    const symbols = [...kinds.keys()].sort().join("");
    const usual = puzzle.counts[EMPTY] === 1 ? /^ 01$|^(?:[012*._wb]|-1){3}$/i : /^(?:[012*._wb]|-1){3}$/i;
    if (!usual.test(symbols) || puzzle.board.width < 3) return undefined;
    const indent = kinds.has(GAP) ? " ".repeat(cells[0].slot) : "";
    if (recent?.puzzle !== puzzle || recent.id !== symbols + indent)
      recent = new PlainBoards(puzzle, symbols + indent, kinds, indent);
    return recent;
  }

  /** Where a space is a square, the only spacing is an `indent` before each row, and any spaces after it. */
  private constructor(
    readonly puzzle: Puzzle,
    private readonly id: string,
    private readonly kinds: ReadonlyMap<string, Kind>,
    private readonly indent: string,
  ) {
    this.hasGaps = kinds.has(GAP);
    // Where a whole row can be empty, a table's blank line could be one.
    const fillers = puzzle.counts[EMPTY] < puzzle.board.width ? FILLERS : FILLERS.replace("|", "");
    this.alphabet = [ALPHABET, ...[...kinds.keys()].map(([first]) => first), "1"].join("");
    for (const [members, one] of [
      [fillers, ","],
      [CLASSES.closer, "/"],
      ...[...this.alphabet].map((one) => [one, one]),
    ]) {
      for (const member of members) this.columns[member.charCodeAt(0)] = ENTRY * this.alphabet.indexOf(one);
    }
    this.starts = [false, true].map((isInLongLine) =>
      this.numberOf({ cell: 0, since: "closer", expected: indent, isInLongLine }),
    );
    this.knights = puzzle.counts[puzzle.kinds[1]] + ONE_EMPTY * puzzle.counts[EMPTY];
  }

  /** Adds boards to the batch until it has `size`, or one is not plain. */
  fill(batch: Batch, size: number, source: Source): void {
    while (batch.size < size && this.pack(source, batch.words, batch.size * batch.wordsEach)) batch.size++;
  }

  private pack(source: Source, words: Int32Array, word: number): boolean {
    const { columns, table } = this;
    const { bytes, column } = source;
    let at = source.at | 0;
    let state = this.starts[column > 1 ? 1 : 0];
    let packed = 0;
    let sum = 0;
    while (state > 0) {
      let entry: number;
      do {
        entry = (state + (LETTERS * columns[bytes[at]] + columns[bytes[at + 1]])) | 0;
        at += 2;
        state = table[entry];
        packed |= table[entry | BITS];
        sum = (sum + table[entry | GAIN]) | 0;
      } while (state > 0);

      if (state === UNKNOWN) {
        at -= 2;
        state = entry - (entry % ROW);
        this.learn(entry);
      } else {
        at -= table[entry | UNREAD];
        words[word++] = packed;
        packed = 0;
        if (state < COMPLETE) state = -state;
      }
    }
    this.reach = at - 1;
    if (state === REFUSED || (sum & (ONE_LINE - 1)) !== this.knights) return false;
    source.moveTo(at, source.line + (sum >> LINE_SHIFT), column > 1 ? column + at - source.at : 1);
    return true;
  }

  /** Fills in an entry. It stops after the first of its two characters if that ends a word, or the board. */
  private learn(entry: number): void {
    const { puzzle, table } = this;
    const { squareOfCell, size } = puzzle.board;
    const pair = (entry % ROW) / ENTRY;
    let state = entry - (entry % ROW);
    for (let unread = 1; unread >= 0 && state > 0; unread--) {
      const letter = unread ? Math.floor(pair / LETTERS) : pair % LETTERS;
      const character = this.alphabet[letter];
      const before = this.states[state / ROW - 1];
      const key = state + letter;
      state = this.steps.get(key) ?? this.numberOf(this.step(before, character));
      this.steps.set(key, state);
      table[entry | UNREAD] = unread;
      if (character === "\n") table[entry | GAIN] += ONE_LINE;

      const square = squareOfCell[before.cell] ?? NO_SQUARE;
      if (state === REFUSED || square === NO_SQUARE || this.states[state / ROW - 1]?.cell === before.cell) continue;
      const kind = this.kinds.get(character) ?? EMPTY;
      table[entry | BITS] |= bitsOf(puzzle, kind) << (square % SQUARES_PER_WORD);
      table[entry | GAIN] += kind === EMPTY ? ONE_EMPTY : bitsOf(puzzle, kind);
      if ((square + 1) % SQUARES_PER_WORD === 0 && square + 1 < size) state = -state;
    }
    table[entry] = state;
  }

  /** The state after one more character, if the board is still plain. After the whole board, its cell is infinite. */
  private step(state: State, character: string): State | undefined {
    const { hasGaps, kinds } = this;
    const { width, squareOfCell } = this.puzzle.board;
    const { cell, since, expected, isInLongLine } = state;
    const isBetweenRows = cell % width === 0;
    const isLast = cell === squareOfCell.length;
    if (expected) return character === expected[0] ? { ...state, expected: expected.slice(1) } : undefined;
    if (isInLongLine && hasGaps) return undefined;

    if (character === "\n" || character === "\r") {
      const isTrimmed = hasGaps && cell % width === width - 1 && squareOfCell[cell] !== NO_SQUARE;
      if (isInLongLine || !(isBetweenRows || isTrimmed)) return undefined;
      const rest = character === "\r" ? "\n" : "";
      const next = cell + Number(isTrimmed);
      return next === squareOfCell.length
        ? { ...state, cell: Infinity, expected: rest }
        : { ...state, cell: next, since: "closer", expected: rest + this.indent };
    }

    const isFiller = hasGaps ? character === GAP && isBetweenRows && since !== "closer" : FILLERS.includes(character);
    const isCloser = !hasGaps && isBetweenRows && CLASSES.closer.includes(character);
    if ((isFiller || isCloser) && isLast && isInLongLine) return { ...state, cell: Infinity };
    if (isCloser || (isFiller && since === "closer")) return { ...state, since: "closer" };
    if (isFiller) return { ...state, since: "filler" };

    const symbol = character === "-" ? "-1" : character;
    if (isLast || since === "-1" || (squareOfCell[cell] === NO_SQUARE ? symbol !== "#" : !kinds.has(symbol)))
      return undefined;
    const parting = isBetweenRows && cell > 0 ? since : state.parting;
    const isSpaced = state.isSpaced || (!isBetweenRows && since === "filler");
    const isEven = parting === (state.parting ?? parting) && !(parting === "nothing" && isSpaced);
    if (!isEven || (hasGaps && parting && parting !== "closer")) return undefined;
    return {
      cell: cell + 1,
      since: symbol === "-1" ? symbol : "nothing",
      parting,
      isSpaced,
      expected: symbol.slice(1),
      isInLongLine,
    };
  }

  private numberOf(state: State | undefined): number {
    if (!state || this.states.length === MAX_STATES - 1) return REFUSED;
    if (state.cell === Infinity && state.expected === "") return COMPLETE;
    const key = Object.values(state).join();
    const number = this.numbers.get(key) ?? ROW * this.states.push(state);
    this.numbers.set(key, number);
    return number;
  }
}
