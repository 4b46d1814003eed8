import { newGame as begin, replay, type Step } from "../library/game.js";
import { puzzleUnder } from "../library/problem.js";
import { squareNamed } from "../notation/squares.js";
import type { Board, Square } from "../puzzle/board.js";
import type { Problem } from "../puzzle/puzzle.js";
import { rulesAfter } from "../puzzle/rules.js";

/** A problem and a line of moves, as the library writes them. The first `played` are on the board; the rest can be redone. */
export interface Game extends Problem {
  readonly moves: readonly string[];
  readonly played: number;
}

export function newGame({ puzzle, start }: Problem, moves: readonly string[] = []): Game {
  return { puzzle, start, moves, played: 0 };
}

/** What is left to solve at the start, and after each move that is on the board. Its rules say whose turn it is. */
export function problemsOf({ puzzle, start, moves, played }: Game): Problem[] {
  const after = ({ start: position, run: squares }: Step): Problem => ({
    puzzle: puzzleUnder(puzzle, rulesAfter(puzzle.rules.names, position[squares[squares.length - 1]])),
    start: position,
  });
  return [{ puzzle, start }, ...replay(begin({ puzzle, start }), moves.slice(0, played).join(" ")).steps.map(after)];
}

export function lastMoveOf({ moves, played }: Game): string | undefined {
  return moves[played - 1];
}

/** The squares that a move visits. There are more than two in a run of jumps. */
export function routeOf(board: Board, move: string | undefined): Square[] {
  return move?.split("-").map((name) => squareNamed(board, name)) ?? [];
}

export function goTo(game: Game, played: number): Game {
  return { ...game, played: Math.max(0, Math.min(played, game.moves.length)) };
}

/** Puts these moves in place of those that could be redone. */
export function withFuture(game: Game, future: readonly string[]): Game {
  return { ...game, moves: [...game.moves.slice(0, game.played), ...future] };
}

/** Under `plays`, a knight that jumps on is still making the same move. */
export function continuesRun(game: Game, move: string): boolean {
  return game.puzzle.rules.plays && lastMoveOf(game)?.split("-").pop() === move.split("-")[0];
}

export function play(game: Game, move: string): Game {
  if (continuesRun(game, move)) {
    const before = goTo(game, game.played - 1);
    const squares = [...game.moves[before.played].split("-"), ...move.split("-").slice(1)];
    // A knight that is back where it began has made no move.
    return squares[0] === squares.at(-1) ? withFuture(before, []) : play(before, squares.join("-"));
  }
  return goTo(game.moves[game.played] === move ? game : withFuture(game, [move]), game.played + 1);
}

/** Plays the first move of a line, and leaves the rest to be redone. */
export function embarkOn(game: Game, [first, ...rest]: readonly string[]): Game {
  const begun = play(game, first);
  return goTo(rest.reduce(play, withFuture(begun, [])), begun.played);
}
