import { fileName } from "../../notation/squares.js";

/** One place of a board's rectangle. Its letter is a knight's, `.` for an empty square, or `#` for a hole. */
export interface Cell {
  readonly name: string;
  readonly letter: string;
  readonly row: number;
  readonly column: number;
}

export const rowsOf = (board: string): string[] => board.split("/").filter(Boolean);
export const isKnight = (letter: string): boolean => letter !== "." && letter !== "#";

/** The cells of a board as the library writes it. It need not be valid, since the editor draws it too. */
export function gridOf(board: string): { width: number; height: number; cells: Cell[] } {
  const rows = rowsOf(board);
  const cells = rows.flatMap((text, row) =>
    [...text].map((letter, column) => ({ name: fileName(column) + (rows.length - row), letter, row, column })),
  );
  return { width: rows[0].length, height: rows.length, cells };
}

/** The squares whose knight stands where the goal has something else. */
export function misplacedOn(board: string, goal: string): string[] {
  const wanted = rowsOf(goal);
  const isMisplaced = ({ letter, row, column }: Cell): boolean => isKnight(letter) && letter !== wanted[row][column];
  return gridOf(board).cells.flatMap((cell) => (isMisplaced(cell) ? [cell.name] : []));
}

/** Where a move begins and where it ends. */
export function endsOf(move: string | undefined): string[] {
  return move?.split("-").filter((_, index, { length }) => index === 0 || index === length - 1) ?? [];
}
