import { CLASSIC } from "../puzzle/named.js";
import { BLACK, EMPTY, type Position } from "../puzzle/position.js";

export const FORMAT_NAMES = ["scoi", "uva"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** How one judge's problem writes its input and its answers. */
export interface JudgeFormat {
  readonly name: FormatName;
  readonly limit: number;
  readonly maxBoards: number;
  readonly emptySquare: string;
  /** The line for a distance, which is negative if it exceeds the limit. */
  answer(distance: number, limit: number): string;
}

export const FORMATS: Readonly<Record<FormatName, JudgeFormat>> = {
  scoi: { name: "scoi", limit: 15, maxBoards: 10, emptySquare: "*", answer: (distance) => String(distance) },
  uva: {
    name: "uva",
    limit: 10,
    maxBoards: 13,
    emptySquare: " ",
    answer: (distance, limit) =>
      distance < 0 ? `Unsolvable in less than ${limit + 1} move(s).` : `Solvable in ${distance} move(s).`,
  },
};

const { width, size } = CLASSIC.board;
const DIGIT_ZERO = 48;
const LINE_FEED = 10;

export const BYTES_PER_BOARD = size + size / width;

/** Writes a classic position's five lines as ASCII, and returns where they end. */
export function writeJudgeBoard(position: Position, format: JudgeFormat, bytes: Uint8Array, end: number): number {
  const empty = format.emptySquare.charCodeAt(0);
  for (let square = 0; square < size; ) {
    for (let column = 0; column < width; column++) {
      const kind = position[square++];
      bytes[end++] = kind === EMPTY ? empty : DIGIT_ZERO + Number(kind === BLACK);
    }
    bytes[end++] = LINE_FEED;
  }
  return end;
}

export function writeJudgeInput(positions: readonly Position[], format: JudgeFormat): string {
  const bytes = new Uint8Array(positions.length * BYTES_PER_BOARD);
  for (const [index, position] of positions.entries())
    writeJudgeBoard(position, format, bytes, index * BYTES_PER_BOARD);
  return `${positions.length}\n${new TextDecoder().decode(bytes)}`;
}
