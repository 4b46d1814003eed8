import { type Board, createBoard, MAX_SQUARES, NO_SQUARE, type Square } from "../puzzle/board.js";
import { CLASSIC, type NamedPuzzle } from "../puzzle/named.js";
import { EMPTY, KIND_COUNT, letterOf, type Position } from "../puzzle/position.js";
import { InputError, type Place } from "./faults.js";
import { fileName } from "./squares.js";

/** A board with knights on it. */
export interface Diagram {
  readonly board: Board;
  readonly position: Position;
  /** The goal, if the same text held one. */
  readonly goal?: Position;
  /** The puzzle whose start this is, if the text was its name. */
  readonly named?: NamedPuzzle;
  /** Where it begins in the text. */
  readonly place?: Place;
}

const [BEFORE_A, DOT, HOLE, SLASH] = [..."@.#/"].map((character) => character.charCodeAt(0));
const kinds = new Uint8Array(MAX_SQUARES);
let recentBoard = CLASSIC.board;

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

/** The exact inverse of `writeBoard`, whatever the board holds. */
export function readWritten(text: string): Diagram {
  const diagram = readIfWritten(text);
  if (!diagram) throw new InputError({ code: /[^#/]/.test(text) ? "tooLarge" : "empty" });
  return diagram;
}

export function readIfWritten(text: string): Diagram | undefined {
  const width = text.indexOf("/");
  const height = Math.ceil(text.length / (width + 1));
  if (width < 1 || height * (width + 1) > text.length + 1 || Math.max(width, height) > MAX_SQUARES) return undefined;
  const holes: number[] = [];
  let size = 0;
  for (let at = 0, column = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (column++ === width) {
      if (code !== SLASH) return undefined;
      column = 0;
    } else if (code > BEFORE_A && code < BEFORE_A + KIND_COUNT) kinds[size++] = code - BEFORE_A;
    else if (code === DOT) kinds[size++] = EMPTY;
    else if (code === HOLE) holes.push(size + holes.length);
    else return undefined;
  }
  if (size === 0 || size > MAX_SQUARES) return undefined;

  // Working out the jumps takes far longer than reading, and the next board usually has the same shape.
  const hasSize = recentBoard.width === width && recentBoard.height === height && recentBoard.size === size;
  if (!hasSize || holes.some((cell) => recentBoard.squareOfCell[cell] !== NO_SQUARE)) {
    recentBoard = createBoard(width, height, holes);
  }
  const position = new Uint8Array(size);
  for (let square = 0; square < size; square++) position[square] = kinds[square];
  return { board: recentBoard, position };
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
