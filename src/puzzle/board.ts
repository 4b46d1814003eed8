/** A square's number. Squares are counted in reading order, and holes are skipped. */
export type Square = number;

export const MAX_SQUARES = 64;
export const NO_SQUARE = -1;

/** The shape that knights move on: a rectangle of cells, some of which may be holes. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** The number of squares. */
  readonly size: number;
  /** For each cell of the rectangle in reading order, its square or `NO_SQUARE`. */
  readonly squareOfCell: readonly Square[];
  readonly rowOf: readonly number[];
  readonly columnOf: readonly number[];
  /** For each square, the squares a knight's jump away. */
  readonly jumps: readonly (readonly Square[])[];
  /** Equal for boards of the same shape. */
  readonly id: string;
}

/** `holes` lists cells of the rectangle, in ascending order. */
export function createBoard(width: number, height: number, holes: readonly number[] = []): Board {
  const squareOfCell: Square[] = [];
  const rowOf: number[] = [];
  const columnOf: number[] = [];
  for (let cell = 0, holesPassed = 0; cell < width * height; cell++) {
    if (cell === holes[holesPassed]) {
      squareOfCell.push(NO_SQUARE);
      holesPassed++;
    } else {
      squareOfCell.push(rowOf.length);
      rowOf.push(Math.floor(cell / width));
      columnOf.push(cell % width);
    }
  }

  const squares = rowOf.map((_, square) => square);
  const jumps = squares.map((from) =>
    squares.filter((to) => Math.abs((rowOf[from] - rowOf[to]) * (columnOf[from] - columnOf[to])) === 2),
  );
  const id = `${width}x${height}-${holes}`;
  return { width, height, size: squares.length, squareOfCell, rowOf, columnOf, jumps, id };
}

export function squareAt(board: Board, row: number, column: number): Square {
  const inside = row >= 0 && row < board.height && column >= 0 && column < board.width;
  return inside ? board.squareOfCell[row * board.width + column] : NO_SQUARE;
}

/** 0 or 1, as on a chessboard. Every jump changes it. */
export function colourOf(board: Board, square: Square): number {
  return (board.rowOf[square] + board.columnOf[square]) & 1;
}

/** For each square, the fewest jumps to `target` on an empty board; `Infinity` where there is no way. */
export function jumpsTo(board: Board, target: Square): number[] {
  const counts: number[] = new Array(board.size).fill(Infinity);
  counts[target] = 0;
  const queue = [target];
  for (const square of queue) {
    for (const next of board.jumps[square]) {
      if (counts[next] !== Infinity) continue;
      counts[next] = counts[square] + 1;
      queue.push(next);
    }
  }
  return counts;
}

/** The groups of squares that jumps connect. No knight ever leaves its region. */
export function regionsOf(board: Board): Square[][] {
  const regions: Square[][] = [];
  for (let square = 0; square < board.size; square++) {
    if (regions.some((region) => region.includes(square))) continue;
    regions.push(jumpsTo(board, square).flatMap((jumps, other) => (jumps < Infinity ? [other] : [])));
  }
  return regions;
}
