import { drawBoard } from "../notation/write-board.js";
import type { Problem } from "../puzzle/puzzle.js";

export function drawProblem({ puzzle, start }: Problem): string[] {
  return ["Start:", ...drawBoard(puzzle.board, start), "", "Goal:", ...drawBoard(puzzle.board, puzzle.goal), ""];
}

/** Lines up cells in columns. `alignment` has an `l` or an `r` for each. */
export function tabulate(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    alignment[column] === "l" ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** A bar of up to `width` characters, in eighths. Whatever is not zero shows. */
export function bar(share: number, width: number): string {
  const eighths = Math.ceil(share * width * 8);
  return "█".repeat(eighths >> 3) + ["", ..."▏▎▍▌▋▊▉"][eighths & 7];
}
