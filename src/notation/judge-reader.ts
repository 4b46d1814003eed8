import type { Position } from "../puzzle/position.js";
import { ClassicBoards } from "./classic-boards.js";
import { CountFinder, type Opening } from "./count-line.js";
import { InputError } from "./faults.js";
import { BYTES_PER_BOARD, FORMATS, type FormatName, type JudgeFormat } from "./judge-format.js";

const BOARDS_BELIEVED_PER_CHARACTER = 8 / BYTES_PER_BOARD;

export interface JudgeReaderOptions {
  /** Unless this is set, the first board shows it. */
  format?: FormatName;
  /** Someone is typing, and waits for each answer. */
  isTyped?: boolean;
}

/** Reads a judge's input in pieces of any size, and hands over each board as soon as it is complete. */
export class JudgeReader {
  /** Known once the top of the input has been read. */
  opening: Opening | undefined;

  private characters = 0;
  private readonly finder: CountFinder;
  private readonly boards: ClassicBoards;

  /** The position given to `onBoard` is overwritten by the next. */
  constructor(
    onBoard: (position: Position) => void,
    private readonly options: JudgeReaderOptions = {},
  ) {
    this.finder = new CountFinder(options.isTyped ?? false);
    this.boards = new ClassicBoards({
      onBoard,
      onFault: (error) => {
        throw error;
      },
    });
    if (options.format === "scoi") this.boards.usesGaps = false;
  }

  get format(): JudgeFormat {
    return FORMATS[this.options.format ?? (this.boards.usesGaps ? "uva" : "scoi")];
  }

  get found(): number {
    return this.boards.found;
  }

  /** How many announced boards are still to come. `Infinity` if there was no count. */
  get missing(): number {
    return this.boards.announced - this.boards.found;
  }

  /** How many more boards to prepare for. The count may be false, so it is believed only in proportion to the text so far. */
  get expected(): number {
    return Math.min(this.missing, this.characters * BOARDS_BELIEVED_PER_CHARACTER - this.found);
  }

  push(text: string): void {
    this.characters += text.length;
    if (this.opening) this.boards.push(text);
    else this.open(this.finder.push(text, false));
  }

  end(): void {
    if (!this.opening) this.open(this.finder.push("", true));
    this.boards.end();
    if (this.found === 0 && this.missing > 0) throw new InputError({ code: "empty" });
  }

  private open(opening: Opening | undefined): void {
    if (!opening) return;
    this.opening = opening;
    this.boards.announced = opening.count ?? Infinity;
    this.boards.push(opening.text);
  }
}
