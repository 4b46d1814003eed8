import { readRuns } from "../notation/moves.js";
import { squareName, squareNamed } from "../notation/squares.js";
import { writeBoard } from "../notation/write-board.js";
import { NO_SQUARE } from "../puzzle/board.js";
import { ANYONE } from "../puzzle/rules.js";
import { type BoardInput, checkArguments, type MovesInput, movesText } from "./arguments.js";
import { type Side, sideOf } from "./describe.js";
import { legalSteps, newGame, runnerOf } from "./game.js";
import { type GameOptions, gameFrom, playAll, problemFrom } from "./problem.js";

/**
 * The legal moves, as `solve` writes them. Under `plays`, one run for each knight and each square that it can reach.
 * @throws {InputError} if the board cannot be read.
 */
export function legalMoves(board?: BoardInput, options: GameOptions = {}): string[] {
  checkArguments(board, options);
  return legalSteps(gameFrom(board, withAnyGoal(board, options))).map(({ move }) => move);
}

/**
 * The board after the moves.
 * @throws {InputError} if the board or the moves cannot be read, and {RangeError} if a move is illegal.
 */
export function applyMoves(board: BoardInput | undefined, moves: MovesInput, options: GameOptions = {}): string {
  checkArguments(board, options);
  const game = gameFrom(board, withAnyGoal(board, options));
  const { start } = playAll(game, movesText(moves), "move").at(-1) ?? game;
  return writeBoard(game.puzzle.board, start);
}

/**
 * The squares that a move visits, each as `[row, column]`, counted from 0 at the top left.
 * @throws {InputError} if the board or the move cannot be read, and {RangeError} if the board lacks one of the squares.
 */
export function squaresOf(board: BoardInput, move: string, options: GameOptions = {}): [row: number, column: number][] {
  checkArguments(board, options);
  const shape = problemFrom(board, { goal: board }).puzzle.board;
  const runs = readRuns(movesText(move));
  if (runs.length !== 1) throw new RangeError('squaresOf takes one move, such as "a1-b3"');
  return runs[0].map((name) => {
    const square = squareNamed(shape, name);
    if (square === NO_SQUARE) throw new RangeError(`the board has no square ${name}`);
    return [shape.rowOf[square], shape.columnOf[square]];
  });
}

/** What a view of a game shows. */
export interface GameState {
  board: string;
  /** The moves as they are counted: under `plays`, a knight's jumps in a row are joined. */
  moves: string[];
  /** The side that makes the next counted move, unless anyone may. */
  turn?: Side;
  /** The square of the knight that may jump on for nothing. */
  runner?: string;
}

/** The state after `options.played`. @throws as `applyMoves` does. */
export function stateOf(board: BoardInput | undefined, options: GameOptions): GameState {
  const first = newGame(problemFrom(board, withAnyGoal(board, options)));
  const steps = playAll(first, movesText(options.played ?? ""), "played move");
  const game = steps.at(-1) ?? first;
  const runner = runnerOf(game);
  return {
    board: writeBoard(game.puzzle.board, game.start),
    moves: steps.map(({ move }) => move),
    ...(game.turn !== ANYONE && { turn: sideOf(game.turn) }),
    ...(runner !== NO_SQUARE && { runner: squareName(game.puzzle.board, runner) }),
  };
}

/** Moves do not depend on the goal, so a board that implies none will do. */
function withAnyGoal(board: BoardInput | undefined, options: GameOptions): GameOptions {
  return options.puzzle === undefined ? { ...options, goal: options.goal ?? board } : options;
}
