import { puzzles, type RuleName } from "../index.js";
import { stateOf } from "../library/moves.js";
import { endsOf } from "./board/grid.js";

/** Two boards as the library writes them, and the rules. */
export interface Problem {
  readonly start: string;
  readonly goal: string;
  readonly rules: readonly RuleName[];
}

/** What the library is asked about: the state of a game after these moves. */
export interface Question extends Problem {
  readonly played?: readonly string[];
}

/** A problem and a line of moves, as the library counts them. The first `played` are on the board; the rest can be redone. */
export interface Game extends Problem {
  readonly moves: readonly string[];
  readonly played: number;
}

const [{ start, goal }] = puzzles();
export const CLASSIC: Problem = { start, goal, rules: [] };

export function newGame({ start, goal, rules }: Problem, moves: readonly string[] = []): Game {
  return { start, goal, rules, moves, played: 0 };
}

export function questionOf({ start, goal, rules, moves, played }: Game): Question {
  return { start, goal, rules, played: moves.slice(0, played) };
}

/** Puts a question to one of the library's functions. */
export function ask<T>(call: (board: string, options: object) => T, { start, ...options }: Question, more = {}): T {
  return call(start, { ...options, ...more });
}

export function goTo(game: Game, played: number): Game {
  return { ...game, played: Math.max(0, Math.min(played, game.moves.length)) };
}

/** Puts these moves in place of those that could be redone. */
export function withFuture(game: Game, future: readonly string[]): Game {
  return { ...game, moves: [...game.moves.slice(0, game.played), ...future] };
}

export function play(game: Game, move: string): Game {
  const { moves } = ask(stateOf, { ...questionOf(game), played: [...game.moves.slice(0, game.played), move] });
  // A player who brings a knight back to where its run began has changed their mind.
  if (new Set(endsOf(moves.at(-1))).size === 1) moves.pop();
  const isRedone = moves.length > game.played && moves.at(-1) === game.moves[game.played];
  return { ...game, moves: isRedone ? game.moves : moves, played: moves.length };
}

/** Plays the first move of a line, and leaves the rest to be redone. */
export function embarkOn(game: Game, [first, ...rest]: readonly string[]): Game {
  const begun = play(game, first);
  return goTo(rest.reduce(play, withFuture(begun, [])), begun.played);
}
