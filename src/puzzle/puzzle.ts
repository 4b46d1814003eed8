import { type Board, colourOf } from "./board.js";
import { countKinds, countOrders, EMPTY, KIND_COUNT, type Kind, kindsIn, type Position } from "./position.js";
import { type Rules, STANDARD_RULES, type Turn, withSingleJumps } from "./rules.js";

/** A board, a goal and the rules. Every position with the goal's knights belongs to the puzzle. */
export interface Puzzle {
  readonly board: Board;
  readonly goal: Position;
  readonly rules: Rules;
  readonly kinds: readonly Kind[];
  /** How many squares hold each kind, `EMPTY` included. */
  readonly counts: readonly number[];
  /** Equal for equal puzzles. */
  readonly id: string;
}

/** A position to be solved. It has the board and the knights of its puzzle: nothing checks that again. */
export interface Problem {
  readonly puzzle: Puzzle;
  readonly start: Position;
  /** The side to move; the rules' first unless given. */
  readonly turn?: Turn;
}

export function createPuzzle(board: Board, goal: Position, rules: Rules = STANDARD_RULES): Puzzle {
  const id = `${board.id}:${goal}:${rules.names}`;
  const counts = countKinds(goal);
  // With one empty square, a knight that has jumped can only jump back.
  return { board, goal, rules: counts[EMPTY] === 1 ? withSingleJumps(rules) : rules, kinds: kindsIn(goal), counts, id };
}

/** How many positions the puzzle has, whether or not they can reach the goal. */
export function countPositions(puzzle: Puzzle): bigint {
  return countOrders(puzzle.counts);
}

/** 0 if every solution has an even number of jumps, else 1: each jump changes the colour under one knight. */
export function parityOf({ board, goal }: Puzzle, position: Position): number {
  let parity = 0;
  for (let square = 0; square < board.size; square++) {
    if ((position[square] === EMPTY) !== (goal[square] === EMPTY)) parity ^= colourOf(board, square);
  }
  return parity;
}

export function roundUpToParity(moves: number, parity: number): number {
  return moves + ((moves ^ parity) & 1);
}

/** Rounds a number of moves up to one that a solution can have. Under `plays` a move is any number of jumps. */
export function lengthRoundingOf({ puzzle, start }: Problem): (moves: number) => number {
  if (puzzle.rules.plays) return (moves) => moves;
  const parity = parityOf(puzzle, start);
  return (moves) => roundUpToParity(moves, parity);
}

/** Roughly, the mean number of moves that must be looked at in a position. */
export function branchingOf({ board, counts, rules }: Puzzle): number {
  const pairs = counts[EMPTY] * (board.size - counts[EMPTY]);
  const shareOfJumps = board.jumps.reduce((sum, { length }) => sum + length, 0) / (board.size * (board.size - 1) || 1);
  // A run of jumps reaches more of the empty squares, the more of them there are.
  return pairs * Math.max(shareOfJumps, rules.plays ? counts[EMPTY] / board.size : 0);
}

const tally = new Int32Array(KIND_COUNT);

/** Whether a position on the puzzle's board has the knights of its goal. */
export function hasKnightsOf({ kinds, counts }: Puzzle, position: Position): boolean {
  tally[EMPTY] = 0;
  for (let i = 0; i < kinds.length; i++) tally[kinds[i]] = 0;
  for (let square = 0; square < position.length; square++) tally[position[square]]++;
  for (let i = 0; i < kinds.length; i++) if (tally[kinds[i]] !== counts[kinds[i]]) return false;
  return tally[EMPTY] === counts[EMPTY];
}
