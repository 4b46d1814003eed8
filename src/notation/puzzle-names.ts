import { NAMED_PUZZLES, type NamedPuzzle } from "../puzzle/named.js";
import { InputError } from "./faults.js";

/** As a board, such a word would have no square to move to, so it is taken for a name, even a misspelt one. */
export function looksLikeName(word: string): boolean {
  return /^[a-z][a-z-]+$/i.test(word) && /[^wb-]/i.test(word);
}

export function namedPuzzle(name: string): NamedPuzzle {
  const wanted = name.trim().toLowerCase();
  const named = NAMED_PUZZLES.find((puzzle) => puzzle.name === wanted);
  if (!named) throw new InputError({ code: "unknownPuzzle", name, names: NAMED_PUZZLES.map((puzzle) => puzzle.name) });
  return named;
}
