import { type Move, positionsAlong } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import type { Problem } from "../puzzle/puzzle.js";

/** A problem and a line of moves, of which the first `played` are on the board. The rest can be redone. */
export interface Game extends Problem {
  readonly moves: readonly Move[];
  readonly played: number;
}

export function newGame({ puzzle, start }: Problem): Game {
  return { puzzle, start, moves: [], played: 0 };
}

export function positionOf({ start, moves, played }: Game): Position {
  return positionsAlong(start, moves.slice(0, played))[played];
}

export function lastMoveOf({ moves, played }: Game): Move | undefined {
  return moves[played - 1];
}

export function goTo(game: Game, played: number): Game {
  return { ...game, played: Math.max(0, Math.min(played, game.moves.length)) };
}

/** Puts these moves in place of those that could be redone. */
export function withFuture(game: Game, future: readonly Move[]): Game {
  return { ...game, moves: [...game.moves.slice(0, game.played), ...future] };
}

export function play(game: Game, move: Move): Game {
  return goTo(game.moves[game.played] === move ? game : withFuture(game, [move]), game.played + 1);
}
