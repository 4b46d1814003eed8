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

/** A square, perhaps after an N for the knight; a number; a filler or punctuation; or else a stray word. */
const PIECE = /([n♘♞]?)([ab]?[a-z]\d{1,2})(?!\d)|(\d+)|to|moves?|from|[^\p{L}\p{N}]|([\p{L}\p{N}]{1,20})/gu;
/** The middle square of a1-b3-c1, which ends one move and begins the next. */
const STOPOVER = /(?<=\d-)([a-z]{1,2}\d{1,2})(?=-[a-z])/g;

/** Reads the squares in pairs. Nothing that could be a move in another notation is passed over. */
export function readMoves(text: string): WrittenMove[] {
  const squares: string[] = [];
  let moveNumber: string | undefined;
  const pieces = text.normalize("NFKC").toLowerCase().replace(STOPOVER, "$1 $1").matchAll(PIECE);
  for (const [piece, knight, square, number, stray] of pieces) {
    const isWithinMove = squares.length % 2 === 1;
    if (stray || (isWithinMove && (knight || number))) throw new InputError({ code: "badMove", text: piece });
    if (number && moveNumber) break;
    if (square) squares.push(square);
    if (square || number) moveNumber = number;
  }
  if (moveNumber) throw new InputError({ code: "badMove", text: moveNumber });
  if (squares.length % 2 === 1) throw new InputError({ code: "halfMove", square: squares[squares.length - 1] });
  return squares.flatMap((from, index) => (index % 2 === 0 ? [{ from, to: squares[index + 1] }] : []));
}
