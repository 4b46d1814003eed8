import type { Cause } from "../messages/reasons.js";
import { readRuns, writeMove } from "../notation/moves.js";
import { squareName, squareNamed } from "../notation/squares.js";
import { type Board, NO_SQUARE, type Square } from "../puzzle/board.js";
import { Cursor } from "../puzzle/cursor.js";
import { afterMove, type Move, moveOf, positionsAlong, whyIllegal } from "../puzzle/move.js";
import type { Problem } from "../puzzle/puzzle.js";
import { Reach } from "../puzzle/reach.js";
import { ANYONE, attackerOf, type Turn, turnAfter } from "../puzzle/rules.js";
import { type Explanation, explain, sideOf } from "./describe.js";

/** All that the rest of a game depends on: the position, which is its `start`, whose turn it is, and the last run. */
export interface Game extends Problem {
  readonly turn: Turn;
  /** The squares of the last move. Under `plays` its knight may jump on for nothing. */
  readonly run: readonly Square[];
}

/** A move, and the game after it. */
export interface Step extends Game {
  readonly move: string;
  /** It only takes the last run further, and is not counted. */
  readonly isFree: boolean;
}

export interface Replay {
  /** How many moves were given, not counting a free one. */
  readonly length: number;
  /** The moves up to the first that is illegal. */
  readonly steps: Step[];
  /** `number` counts the moves from 1. */
  readonly illegal?: { number: number; move: string } & Explanation;
}

/** A game that begins here, so that no knight may jump on. */
export function newGame({ puzzle, start, turn = puzzle.rules.first }: Problem): Game {
  return { puzzle, start, turn, run: [] };
}

/**
 * The square of the knight that may jump on for nothing, or `NO_SQUARE`.
 * It goes by the rule's name: with one empty square `rules.plays` is off, yet jumping back is still the same move.
 */
export function runnerOf({ puzzle, run }: Game): Square {
  return run.length > 0 && puzzle.rules.names.includes("plays") ? run[run.length - 1] : NO_SQUARE;
}

/** Every way for the last run to go on. Where sides take turns it may not end where it began, which would be a pass. */
export function freeSteps(game: Game): Step[] {
  const { puzzle, start, run } = game;
  const runner = runnerOf(game);
  if (runner === NO_SQUARE) return [];
  const reach = new Reach(puzzle);
  return [...reach.squares.subarray(1, reach.search(start, runner, false))]
    .filter((end) => !puzzle.rules.alternate || end !== run[0])
    .map((end) => stepAlong(game, reach.routeOf(start, moveOf(runner, end))));
}

/** Every legal move. Under `plays`, one run for each knight and each square that it can reach. */
export function legalSteps(game: Game): Step[] {
  const { puzzle, start, turn } = game;
  const reach = new Reach(puzzle);
  const counted = new Cursor(puzzle, start)
    .load(start, turn)
    .legalMoves()
    .map((move) => stepAlong(game, reach.routeOf(start, move)));
  return [...freeSteps(game), ...counted.filter((step) => !step.isFree)];
}

/** The text of legal moves that are played in turn. */
export function writeMoves({ puzzle, start }: Problem, moves: readonly Move[]): string[] {
  const { board, rules } = puzzle;
  if (!rules.plays) return moves.map((move) => writeMove(board, move));
  const reach = new Reach(puzzle);
  const positions = positionsAlong(start, moves);
  return moves.map((move, index) => writeRun(board, reach.routeOf(positions[index], move)));
}

/** Plays written moves by the puzzle's rules. @throws {InputError} if they cannot be read. */
export function replay(game: Game, text: string): Replay {
  const { board, rules } = game.puzzle;
  const written = splitIntoMoves(readRuns(text), rules.names.includes("plays"));
  const runner = runnerOf(game);
  const length = written.length - Number(runner !== NO_SQUARE && written[0]?.[0] === squareName(board, runner));
  const steps: Step[] = [];
  for (const names of written) {
    const before = steps.at(-1) ?? game;
    const squares = names.map((name) => squareNamed(board, name));
    const cause = objectionTo(before, squares, names);
    if (cause)
      return { length, steps, illegal: { number: steps.length + 1, move: names.join("-"), ...explain(cause) } };
    steps.push(stepAlong(before, squares));
  }
  return { length, steps };
}

/** Each jump is a move, or under `plays` all the jumps that one knight makes in a row, however they were written. */
function splitIntoMoves(runs: readonly string[][], countsPlays: boolean): string[][] {
  const moves: string[][] = [];
  for (const run of runs) {
    for (let jump = 1; jump < run.length; jump++) {
      const last = moves.at(-1);
      if (countsPlays && last?.at(-1) === run[jump - 1]) last.push(run[jump]);
      else moves.push([run[jump - 1], run[jump]]);
    }
  }
  return moves;
}

function stepAlong(game: Game, squares: readonly Square[]): Step {
  const { puzzle, start, run } = game;
  const [from, to] = [squares[0], squares[squares.length - 1]];
  const isFree = from === runnerOf(game);
  return {
    puzzle,
    start: from === to ? start : afterMove(start, moveOf(from, to)),
    turn: turnAfter(puzzle.rules, start[from]),
    run: isFree ? [...run, ...squares.slice(1)] : squares,
    move: writeRun(puzzle.board, squares),
    isFree,
  };
}

/** Why the rules forbid a knight to visit these squares, if they do. */
function objectionTo(game: Game, squares: readonly Square[], names: readonly string[]): Cause | undefined {
  const { board, rules } = game.puzzle;
  if (squares.includes(NO_SQUARE)) return { code: "noSquare", square: names[squares.indexOf(NO_SQUARE)] };
  const kind = game.start[squares[0]];
  const isFree = squares[0] === runnerOf(game);
  const turnRule = rules.names.find((name) => name.endsWith("-first")) ?? "alternate";

  for (let jump = 1, position = game.start; jump < squares.length; jump++) {
    const [from, to] = [names[jump - 1], names[jump]];
    const move = moveOf(squares[jump - 1], squares[jump]);
    const illegality = whyIllegal(board, position, move);
    if (illegality === "no-knight") return { code: "noKnight", square: from };
    if (illegality === "occupied") return { code: "occupied", square: to };
    if (illegality) return { code: "notAJump", from, to };
    if (!isFree && game.turn !== ANYONE && game.turn !== kind) {
      return { code: "outOfTurn", rule: turnRule, side: sideOf(game.turn) };
    }
    const attacker = attackerOf(board, rules, position, kind, squares[jump]);
    if (attacker !== NO_SQUARE) {
      return { code: "attacked", rule: "unattacked", square: to, attacker: squareName(board, attacker) };
    }
    position = afterMove(position, move);
  }
  const isPass = rules.alternate && (isFree ? game.run : squares)[0] === squares.at(-1);
  return isPass ? { code: "pass", rule: turnRule, square: names[names.length - 1] } : undefined;
}

function writeRun(board: Board, squares: readonly Square[]): string {
  return squares.map((square) => squareName(board, square)).join("-");
}
