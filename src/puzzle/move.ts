import type { Board, Square } from "./board.js";
import { EMPTY, type Position } from "./position.js";

/** Where a knight starts and where it ends, in one small integer. */
export type Move = number;

export const MOVE_BITS = 12;
export const NO_MOVE: Move = 0;

export function moveOf(from: Square, to: Square): Move {
  return (from << 6) | to;
}

export function originOf(move: Move): Square {
  return (move >> 6) & 63;
}

export function destinationOf(move: Move): Square {
  return move & 63;
}

/** The same two squares the other way round. Under the standard rule it is always legal after `move`. */
export function reverse(move: Move): Move {
  return moveOf(destinationOf(move), originOf(move));
}

export type Illegality = "no-knight" | "not-a-jump" | "occupied";

/** The rule of the game: a knight jumps to an empty square. */
export function whyIllegal(board: Board, position: Position, move: Move): Illegality | undefined {
  if (position[originOf(move)] === EMPTY) return "no-knight";
  if (!board.jumps[originOf(move)].includes(destinationOf(move))) return "not-a-jump";
  if (position[destinationOf(move)] !== EMPTY) return "occupied";
  return undefined;
}

export function afterMove(position: Position, move: Move): Position {
  const next = position.slice();
  next[destinationOf(move)] = position[originOf(move)];
  next[originOf(move)] = EMPTY;
  return next;
}

/** The start, and the position after each move. */
export function positionsAlong(start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  for (const [index, move] of moves.entries()) positions.push(afterMove(positions[index], move));
  return positions;
}
