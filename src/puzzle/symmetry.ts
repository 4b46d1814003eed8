import { NO_SQUARE, type Square, squareAt } from "./board.js";
import { EMPTY, type Kind } from "./position.js";
import type { Puzzle } from "./puzzle.js";

/** A turn or reflection of the board, with a renaming of the kinds, that leaves the goal as it is. It keeps distances. */
export interface Symmetry {
  readonly squares: readonly Square[];
  readonly kinds: readonly Kind[];
}

/** The puzzle's symmetries, the identity first. */
export function symmetriesOf(puzzle: Puzzle): Symmetry[] {
  const { board } = puzzle;
  const symmetries: Symmetry[] = [];
  for (const transposes of [false, true]) {
    for (const flipsRows of [false, true]) {
      for (const flipsColumns of [false, true]) {
        const squares = board.rowOf.map((_, square) => {
          const row = flipsRows ? board.height - 1 - board.rowOf[square] : board.rowOf[square];
          const column = flipsColumns ? board.width - 1 - board.columnOf[square] : board.columnOf[square];
          return transposes ? squareAt(board, column, row) : squareAt(board, row, column);
        });
        const kinds = squares.includes(NO_SQUARE) ? undefined : renamingThatKeepsGoal(puzzle, squares);
        if (kinds) symmetries.push({ squares, kinds });
      }
    }
  }
  return symmetries;
}

function renamingThatKeepsGoal({ goal }: Puzzle, squares: readonly Square[]): Kind[] | undefined {
  const renamed: Kind[] = [EMPTY];
  for (const [square, image] of squares.entries()) {
    renamed[goal[square]] ??= goal[image];
    if (renamed[goal[square]] !== goal[image]) return undefined;
  }
  return renamed;
}
