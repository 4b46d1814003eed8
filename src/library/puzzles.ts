import { NAMED_PUZZLES, type NamedPuzzle } from "../puzzle/named.js";

/** The puzzles that the `puzzle` option can name. */
export function puzzles(): NamedPuzzle[] {
  return NAMED_PUZZLES.map((puzzle) => ({ ...puzzle }));
}
