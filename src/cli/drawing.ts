import * as results from "../messages/results.js";
import { drawBoard, readWritten } from "../notation/write-board.js";
import type { Problem, Puzzle } from "../puzzle/puzzle.js";
import { say } from "./language.js";

export function drawProblem({ puzzle, start }: Problem): string[] {
  return [say(results).start, ...drawBoard(puzzle.board, start), "", ...drawPuzzle(puzzle)];
}

/** The goal, and any rules. */
export function drawPuzzle({ board, goal, rules }: Puzzle): string[] {
  const words = say(results);
  return [words.goal, ...drawBoard(board, goal), "", ...(rules.names.length > 0 ? [words.rules(rules.names), ""] : [])];
}

/** A board that one of the library's results gives as text. */
export function drawWritten(text: string): string[] {
  const { board, position } = readWritten(text);
  return drawBoard(board, position);
}

/** Chinese characters and their punctuation, which take two columns of a terminal. */
const WIDE = /[\u2e80-\u9fff\uff01-\uff60]/g;

export function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** As much of the text as fits into so many columns. */
export function clip(text: string, width: number): string {
  let clipped = text.slice(0, width);
  while (widthOf(clipped) > width) clipped = clipped.slice(0, -1);
  return clipped;
}

/** Lines up cells in columns. `alignment` has an `l` or an `r` for each. */
export function tabulate(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - widthOf(cell));
    return alignment[column] === "l" ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** A bar of up to `width` characters, in eighths. Whatever is not zero shows. */
export function bar(share: number, width: number): string {
  const eighths = Math.ceil(share * width * 8);
  return "█".repeat(eighths >> 3) + ["", ..."▏▎▍▌▋▊▉"][eighths & 7];
}
