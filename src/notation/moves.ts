import type { Board } from "../puzzle/board.js";
import { destinationOf, type Move, originOf } from "../puzzle/move.js";
import { type Fault, InputError } from "./faults.js";
import { squareName } from "./squares.js";

const names = new WeakMap<Board, string[]>();

export function writeMove(board: Board, move: Move): string {
  const known = names.get(board) ?? [];
  if (known.length === 0) names.set(board, known);
  known[move] ??= `${squareName(board, originOf(move))}-${squareName(board, destinationOf(move))}`;
  return known[move];
}

const SQUARE = /[ab]?[a-z]\d{1,2}(?!\d)/.source;
/** What may stand before a move: the knight, or its colour. */
const TAG = /n(?=[a-z]\d)|[♘♞]|(?:white|black|knight|[wb][nk]?|n)(?![a-z\d])|[白黑][方色]?(?:骑士|马)?|骑士|马/.source;
const FILLER = /to|moves?|from|steps?|[第步从到至跳]|[^\p{L}\p{N}]/u.source;
const PIECE = new RegExp(`(${TAG})|(${SQUARE})|(\\d+)|${FILLER}|([\\p{L}\\p{N}]{1,20})`, "gu");
/**
 * Reads the squares in pairs, and further squares that are joined on in the same way, as in a1-b3-c1.
 * Nothing that could be a move in another notation is passed over.
 */
export function readRuns(written: string): string[][] {
  const text = written.normalize("NFKC").toLowerCase();
  const runs: string[][] = [];
  let run: string[] = [];
  let runEnd = 0;
  /** What joins the first two squares of the run. */
  let link = "";
  /** The numbers since the last move: one may follow it, and one may stand before the next. */
  let numbers: RegExpExecArray[] = [];
  const refuse = (fault: Fault, at: number): never => {
    const lines = text.slice(0, at).split("\n");
    throw new InputError(fault, { inMoves: true, line: lines.length, column: lines[lines.length - 1].length + 1 });
  };

  for (const piece of text.matchAll(PIECE)) {
    const [whole, tag, square, number, stray] = piece;
    if (stray || (run.length === 1 && (tag || number))) {
      refuse(
        { code: "badMove", text: /^[a-z]\w*/.exec(text.slice(piece.index, piece.index + 20))?.[0] ?? whole },
        piece.index,
      );
    }
    if (number) {
      const previous = numbers.at(-1);
      const isOnNewLine = text.slice(previous?.index ?? runEnd, piece.index).includes("\n");
      const followsMove = previous && runs.length > 0 && !text.slice(runEnd, previous.index).includes("\n");
      if (previous && !(followsMove && isOnNewLine)) refuse({ code: "badMove", text: previous[0] }, previous.index);
      numbers.push(piece);
    }
    if (!square) continue;
    const before = text.slice(runEnd, piece.index);
    if (run.length === 1) link = before;
    else if (run.length === 0 || before !== link || !/[-–—>→]|to/.test(link)) {
      run = [];
      runs.push(run);
    }
    run.push(square);
    runEnd = piece.index + whole.length;
    numbers = [];
  }

  const last = numbers.at(-1);
  if (last && (runs.length === 0 || text.slice(runEnd, last.index).includes("\n"))) {
    refuse({ code: "badMove", text: last[0] }, last.index);
  }
  if (run.length === 1) refuse({ code: "halfMove", square: run[0] }, runEnd - run[0].length);
  return runs;
}
