import * as results from "../messages/results.js";
import { drawBoard, readWritten } from "../notation/write-board.js";
import type { Problem, Puzzle } from "../puzzle/puzzle.js";
import { say, widthOf } from "./terminal.js";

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
