import { type Board, NO_SQUARE, type Square, squareAt } from "./board.js";
import { EMPTY, type Kind } from "./position.js";
import type { Puzzle } from "./puzzle.js";

/** A turn or reflection of the board, with a renaming of the kinds, that leaves the goal as it is. It keeps distances. */
export interface Symmetry {
  readonly squares: readonly Square[];
  readonly kinds: readonly Kind[];
}

/** The puzzle's symmetries, the identity first. */
export function symmetriesOf(puzzle: Puzzle): Symmetry[] {
  return reflectionsOf(puzzle.board).flatMap((squares) => {
    const kinds = renamingThatKeepsGoal(puzzle, squares);
    return kinds ? [{ squares, kinds }] : [];
  });
}

/** For each turn or reflection that keeps the board's shape, where it takes each square. */
export function reflectionsOf(board: Board): Square[][] {
  const reflections: Square[][] = [];
  for (const transposes of [false, true]) {
    for (const flipsRows of [false, true]) {
      for (const flipsColumns of [false, true]) {
        const squares = board.rowOf.map((_, square) => {
          const row = flipsRows ? board.height - 1 - board.rowOf[square] : board.rowOf[square];
          const column = flipsColumns ? board.width - 1 - board.columnOf[square] : board.columnOf[square];
          return transposes ? squareAt(board, column, row) : squareAt(board, row, column);
        });
        if (!squares.includes(NO_SQUARE)) reflections.push(squares);
      }
    }
  }
  return reflections;
}

function renamingThatKeepsGoal({ goal }: Puzzle, squares: readonly Square[]): Kind[] | undefined {
  const renamed: Kind[] = [EMPTY];
  for (const [square, image] of squares.entries()) {
    renamed[goal[square]] ??= goal[image];
    if (renamed[goal[square]] !== goal[image]) return undefined;
  }
  return renamed;
}
