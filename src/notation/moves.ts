import { type Board, NO_SQUARE } from "../puzzle/board.js";
import { destinationOf, type Move, moveOf, originOf } from "../puzzle/move.js";
import { InputError } from "./faults.js";
import { squareName, squareNamed } from "./squares.js";

/** A move as it was written. Its squares need not exist. */
export interface WrittenMove {
  readonly from: string;
  readonly to: string;
}

const names = new WeakMap<Board, string[]>();

export function writeMove(board: Board, move: Move): string {
  const known = names.get(board) ?? [];
  if (known.length === 0) names.set(board, known);
  known[move] ??= `${squareName(board, originOf(move))}-${squareName(board, destinationOf(move))}`;
  return known[move];
}

/** `undefined` if the board lacks one of its squares. */
export function moveNamed(board: Board, { from, to }: WrittenMove): Move | undefined {
  const squares = [squareNamed(board, from), squareNamed(board, to)];
  return squares.includes(NO_SQUARE) ? undefined : moveOf(squares[0], squares[1]);
}

/** A square with an optional N for the knight; a filler, a move number or punctuation; or else a stray word. */
const PIECE = /[n♘♞]?([ab]?[a-z]\d{1,2})(?!\d)|to|moves?|from|\d+|[^\p{L}\p{N}]|([\p{L}\p{N}]{1,20})/gu;

/** Reads the squares in pairs, whatever stands between them. */
export function readMoves(text: string): WrittenMove[] {
  const squares: string[] = [];
  for (const [, square, stray] of text.normalize("NFKC").toLowerCase().matchAll(PIECE)) {
    if (stray) throw new InputError({ code: "badMove", text: stray });
    if (square) squares.push(square);
  }
  if (squares.length % 2 === 1) throw new InputError({ code: "halfMove", square: squares[squares.length - 1] });
  return squares.flatMap((from, index) => (index % 2 === 0 ? [{ from, to: squares[index + 1] }] : []));
}
