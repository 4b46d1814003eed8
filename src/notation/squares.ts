import { type Board, type Square, squareAt } from "../puzzle/board.js";

/** a to z, then aa, ab and so on. */
export function fileName(column: number): string {
  return (column < 26 ? "" : fileName(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26));
}

/** Algebraic notation, with a1 at the bottom left. */
export function cellName(board: Board, row: number, column: number): string {
  return fileName(column) + (board.height - row);
}

export function squareName(board: Board, square: Square): string {
  return cellName(board, board.rowOf[square], board.columnOf[square]);
}

/** `NO_SQUARE` if the board has no square of this name. */
export function squareNamed(board: Board, name: string): Square {
  const letters = name.replace(/\d/g, "");
  const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 96, 0) - 1;
  return squareAt(board, board.height - Number(name.slice(letters.length)), column);
}
