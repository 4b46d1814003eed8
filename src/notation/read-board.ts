import { type Board, createBoard, MAX_SQUARES } from "../puzzle/board.js";
import { CLASSIC, type NamedPuzzle } from "../puzzle/named.js";
import { EMPTY, type Position } from "../puzzle/position.js";
import { InputError } from "./faults.js";
import { fillGaps } from "./gaps.js";
import type { Grid } from "./grid.js";
import { withoutLabels } from "./labels.js";
import { looksLikeName, namedPuzzle } from "./puzzle-names.js";
import { Scanner } from "./scanner.js";
import { EMPTIES, HOLE, INVISIBLE, KIND_OF_TOKEN, tokenOf } from "./tokens.js";

/** A board with knights on it. */
export interface Diagram {
  readonly board: Board;
  readonly position: Position;
  /** The puzzle whose start this is, if the text was its name. */
  readonly named?: NamedPuzzle;
}

/** No way of writing one board needs more characters. */
export const MAX_BOARD_TEXT = 65_536;

const scanner = new Scanner();
let recentBoard = CLASSIC.board;

/** Reads one board of any shape, or a puzzle's name. */
export function readBoard(written: string): Diagram {
  if (written.length > MAX_BOARD_TEXT) throw new InputError({ code: "tooLarge" });
  const isPlain = !/[^\w*.#/\r\n]/.test(written);
  const { text, hadCoordinates } = isPlain
    ? { text: written, hadCoordinates: false }
    : withoutLabels(normalise(written));

  const grid = scan(text);
  if (grid.height === 0) throw new InputError({ code: "empty" });
  if (grid.height === 1 && !hadCoordinates && !text.includes("/")) {
    if (looksLikeName(text.trim())) {
      const named = namedPuzzle(text.trim());
      return { ...readBoard(named.start), named };
    }
    const rows = splitIntoRows(text, grid);
    if (rows) return readBoard(rows);
  }
  grid.checkSpelling();

  const width = squareUp(grid, text);
  const diagram = diagramOf(grid, width);
  // With no empty square at all, what was taken for spacing or ornament was probably meant as one.
  if (
    !isPlain &&
    !diagram.position.includes(EMPTY) &&
    (hadCoordinates ? /[-−–—+=]/ : /[-−–—+= \t,;]/).test(text.trim())
  ) {
    throw new InputError({ code: "unclearGaps" }, { line: grid.lines[0] });
  }
  return diagram;
}

/** Full-width forms become plain ones, and what is invisible goes. Every column stays where it is. */
function normalise(text: string): string {
  return text.replace(/[^\s!-~]|[\u00a0\u3000\ufeff]/g, (character) => {
    const plain = character.normalize("NFKC");
    return tokenOf(character.charCodeAt(0)) === INVISIBLE ? "" : plain.length === 1 ? plain : character;
  });
}

function scan(text: string): Grid {
  scanner.reset();
  scanner.scan(text);
  scanner.end();
  return scanner.grid;
}

/** A board on one line has a row in each word, or else it is square. */
function splitIntoRows(text: string, grid: Grid): string | undefined {
  const isSquare = (count: number): boolean => count >= 9 && Number.isInteger(Math.sqrt(count));
  const line = text.replace(/^[\r\n]+|[\r\n]+$/g, "");
  if (/^[01]* [01]*$/.test(line) && isSquare(line.length)) return line.replace(" ", ".");

  const words = line.match(/(?:-?[^\s,;"'`|()[\]{}<>+=:\\-])+/g) ?? [];
  if (words.length > 1 && words.length < grid.size) return words.join("/");
  if (!isSquare(grid.size)) return undefined;
  const cells = words.join("").match(/-1|[^-]/g) ?? [];
  return cells.map((cell, index) => (index % Math.sqrt(grid.size) === 0 ? `/${cell}` : cell)).join("");
}

/** Makes all rows equally long by filling their gaps, and returns that length. */
function squareUp(grid: Grid, text: string): number {
  let width = 0;
  for (let row = 0; row < grid.height; row++) width = Math.max(width, grid.lengthOf(row));
  if (width > MAX_SQUARES || grid.height > MAX_SQUARES) throw new InputError({ code: "tooLarge" });
  if (grid.size === width * grid.height) return width;

  const lengths = Array.from({ length: grid.height }, (_, row) => grid.lengthOf(row));
  const hasOneGap = grid.size === width * grid.height - 1 && (grid.tokens & EMPTIES) === 0;
  if (fillGaps(grid, width, true) >= 0) {
    const usual = lengths.toSorted((a, b) => a - b)[grid.height >> 1];
    const row = lengths.findIndex((length) => length !== usual);
    const fault = { row: row + 1, squares: lengths[row], otherRow: lengths.indexOf(usual) + 1, otherSquares: usual };
    throw new InputError({ code: "ragged", ...fault }, { line: grid.lines[row] });
  }
  // Where gaps are squares, a row of nothing but gaps may be a row.
  if (/[\r\n/,] {2,}[\r\n/,]/.test(text) && !(hasOneGap && grid.size === CLASSIC.board.size)) {
    throw new InputError({ code: "unclearGaps" }, { line: grid.lines[0] });
  }
  return width;
}

function diagramOf(grid: Grid, width: number): Diagram {
  const holes: number[] = [];
  if (grid.tokens & (1 << HOLE)) for (let i = 0; i < grid.size; i++) if (grid.tokenAt(i) === HOLE) holes.push(i);
  const size = grid.size - holes.length;
  if (size > MAX_SQUARES) throw new InputError({ code: "tooLarge" });
  if (size === 0) throw new InputError({ code: "empty" });

  const position = new Uint8Array(size);
  for (let i = 0, square = 0; square < size; i++) {
    if (grid.tokenAt(i) !== HOLE) position[square++] = KIND_OF_TOKEN[grid.tokenAt(i)];
  }
  // Working out the jumps takes far longer than reading, and the next board usually has the same shape.
  const { width: recentWidth, height, size: recentSize, squareOfCell } = recentBoard;
  const isRecent =
    recentWidth === width &&
    height === grid.height &&
    recentSize === size &&
    holes.every((cell) => squareOfCell[cell] < 0);
  if (!isRecent) recentBoard = createBoard(width, grid.height, holes);
  return { board: recentBoard, position };
}
