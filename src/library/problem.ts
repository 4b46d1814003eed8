import { whyUnsuited } from "../heuristics/heuristics.js";
import { InputError } from "../notation/faults.js";
import { givenOrClassic, knightsIn, problemFor, readProblem } from "../notation/problem.js";
import { readIfWritten } from "../notation/write-board.js";
import { createPuzzle, type Problem, type Puzzle } from "../puzzle/puzzle.js";
import { canTakeTurns, createRules, type RuleName } from "../puzzle/rules.js";
import type { Method } from "../solver/solver.js";
import { type BoardInput, boardText, type MovesInput, movesText } from "./arguments.js";
import { type Game, newGame, replay, type Step } from "./game.js";

export interface PuzzleOptions {
  /** A board, the name of a puzzle, or `swap` for the two kinds changing places. */
  goal?: BoardInput;
  /** The name of a puzzle. It supplies the goal, and also the board if none is given. */
  puzzle?: string;
  /** How the rules depart from the standard one. */
  rules?: readonly RuleName[];
}

export interface GameOptions extends PuzzleOptions {
  /** The moves made so far from the board. The question is about the game after them. */
  played?: MovesInput;
}

/** @throws {RangeError} if a played move is illegal. */
export function gameFrom(board: BoardInput | undefined, options: GameOptions): Game {
  const game = newGame(problemFrom(board, options));
  return options.played === undefined ? game : (playAll(game, movesText(options.played), "played move").at(-1) ?? game);
}

/** @throws {RangeError} if a move is illegal. */
export function playAll(game: Game, moves: string, noun: "move" | "played move"): Step[] {
  const { steps, illegal } = replay(game, moves);
  if (illegal) throw new RangeError(`${noun} ${illegal.number}, ${illegal.move}, is illegal: ${illegal.reason}`);
  return steps;
}

export function problemFrom(board: BoardInput | undefined, { goal, puzzle, rules }: PuzzleOptions): Problem {
  const [start, end] = [board, goal].map(boardText);
  // The reader takes a board with no empty square for a slip. Beside such a goal, both as we write them, it is meant.
  const [full, fullGoal] = [start, end].map((text = ".") => (text.includes(".") ? undefined : readIfWritten(text)));
  return problemUnder(full && fullGoal ? problemFor(full, fullGoal) : readProblem(start, { goal: end, puzzle }), rules);
}

/** The puzzle that the options name, or the classic one. */
export function puzzleFrom({ goal, puzzle, rules }: PuzzleOptions): Puzzle {
  return puzzleUnder(givenOrClassic({ goal: boardText(goal), puzzle }), rules);
}

/** The same problem under these rules, if any are given. */
export function problemUnder(problem: Problem, rules: readonly RuleName[] | undefined): Problem {
  return rules ? { puzzle: puzzleUnder(problem.puzzle, rules), start: problem.start } : problem;
}

/** @throws {InputError} if the rules mean nothing together, or for these knights. */
export function puzzleUnder(puzzle: Puzzle, names: readonly RuleName[] | undefined): Puzzle {
  if (!names) return puzzle;
  const rules = createRules(names);
  if (names.includes("white-first") && names.includes("black-first")) throw new InputError({ code: "twoFirstSides" });
  if (rules.alternate && !canTakeTurns(puzzle.kinds)) {
    throw new InputError({ code: "turnsNeedTwoSides", knights: knightsIn(puzzle.goal) });
  }
  return createPuzzle(puzzle.board, puzzle.goal, rules);
}

/** @throws {InputError} if the heuristic could overestimate on this puzzle, or the algorithm cannot use it. */
export function checkMethod(puzzle: Puzzle, { algorithm, heuristic }: Method): void {
  if (!heuristic) return;
  const isUnused = algorithm === "table" || (algorithm === "bfs" && heuristic !== "none");
  const isInconsistent = algorithm === "bidirectional" && heuristic === "charge";
  const why = isUnused ? "notUsed" : isInconsistent ? "notConsistent" : whyUnsuited(heuristic, puzzle);
  if (why) throw new InputError({ code: "unsuitedHeuristic", heuristic, why });
}
