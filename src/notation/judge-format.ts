import { NO_SQUARE } from "../puzzle/board.js";
import { CLASSIC } from "../puzzle/named.js";
import { BLACK, EMPTY, type Kind, type Position, WHITE } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";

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
      distance >= 0
        ? `Solvable in ${distance} move(s).`
        : limit === Infinity
          ? "Unsolvable."
          : `Unsolvable in less than ${limit + 1} move(s).`,
  },
};

const [ZERO, ONE, HOLE, LINE_FEED] = [..."01#\n"].map((character) => character.charCodeAt(0));

/** The kinds that a judge writes as 0 and as 1: white and black, or else the puzzle's two letters in their order. */
export function digitKinds({ kinds: [first, second] }: Puzzle): [Kind, Kind] {
  return first === BLACK || second === WHITE ? [second, first] : [first, second];
}

/** The rows of the positions, as ASCII. A hole is written `#`. */
export function writeJudgeBoards(positions: readonly Position[], format: JudgeFormat, puzzle: Puzzle): Uint8Array {
  const { width, height, squareOfCell } = puzzle.board;
  const [white] = digitKinds(puzzle);
  const empty = format.emptySquare.charCodeAt(0);
  const bytes = new Uint8Array(positions.length * (width + 1) * height);
  let end = 0;
  for (const position of positions) {
    for (let cell = 0; cell < squareOfCell.length; ) {
      for (let column = 0; column < width; column++) {
        const square = squareOfCell[cell++];
        if (square === NO_SQUARE) bytes[end++] = HOLE;
        else bytes[end++] = position[square] === EMPTY ? empty : position[square] === white ? ZERO : ONE;
      }
      bytes[end++] = LINE_FEED;
    }
  }
  return bytes;
}

/** The count, and then the boards. */
export function writeJudgeInput(positions: readonly Position[], format: JudgeFormat, puzzle = CLASSIC): string {
  return `${positions.length}\n${new TextDecoder().decode(writeJudgeBoards(positions, format, puzzle))}`;
}

/** The judge's line, without its end, for a distance that is negative or infinite if there is no solution. */
export function judgeAnswer(distance: number, format: JudgeFormat, limit: number): string {
  return format.answer(distance < 0 || distance > limit || distance === Infinity ? -1 : distance, limit);
}

export function writeJudgeAnswers(distances: readonly number[], format: JudgeFormat, limit: number): string {
  return distances.map((distance) => `${judgeAnswer(distance, format, limit)}\n`).join("");
}
