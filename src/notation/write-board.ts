import { type Board, NO_SQUARE, type Square } from "../puzzle/board.js";
import { letterOf, type Position } from "../puzzle/position.js";
import { fileName } from "./squares.js";

function cellOf(position: Position, square: Square): string {
  return square === NO_SQUARE ? "#" : letterOf(position[square]);
}

/** The rows joined by slashes. A single row ends in one, so that it is not read back as a square board. */
export function writeBoard({ width, height, squareOfCell }: Board, position: Position): string {
  let text = "";
  for (let cell = 0; cell < squareOfCell.length; cell++) {
    if (cell > 0 && cell % width === 0) text += "/";
    text += cellOf(position, squareOfCell[cell]);
  }
  return height === 1 ? `${text}/` : text;
}

/** The board's lines, with its ranks and files. The `marked` squares stand in angle brackets. */
export function drawBoard(board: Board, position: Position, marked: readonly Square[] = []): string[] {
  const { width, height, squareOfCell } = board;
  const rankWidth = String(height).length;
  const cellWidth = fileName(width - 1).length;
  const lines: string[] = [];
  for (let row = 0; row < height; row++) {
    const cells = squareOfCell.slice(row * width, (row + 1) * width).map((square) => {
      const cell = cellOf(position, square).padStart(cellWidth);
      return marked.includes(square) ? `<${cell}>` : ` ${cell} `;
    });
    lines.push(`${String(height - row).padStart(rankWidth)} ${cells.join("")}`.trimEnd());
  }
  const files = Array.from({ length: width }, (_, column) => fileName(column).padStart(cellWidth));
  return [...lines, `${" ".repeat(rankWidth)}  ${files.join("  ")}`];
}
