import type { Board } from "../puzzle/board.js";
import { CLASSIC, NAMED_PUZZLES, type NamedPuzzle } from "../puzzle/named.js";
import { countKinds, exchangeKinds, kindsIn, letterOf, type Position } from "../puzzle/position.js";
import { createPuzzle, hasKnightsOf, type Problem, type Puzzle } from "../puzzle/puzzle.js";
import { InputError, type KnightCounts, tryReading } from "./faults.js";
import type { Diagram } from "./read-board.js";
import { readOneBoard } from "./read-boards.js";

export interface GoalOptions {
  /** A board, or `swap` for the two kinds changing places. */
  goal?: string;
  /** The name of a puzzle. It supplies the goal, and also the board if none is given. */
  puzzle?: string;
}

let recentGoal: { text: string; puzzle: Puzzle } | undefined;

/** Reads a board and settles its goal. */
export function readProblem(board: string | undefined, options: GoalOptions): Problem {
  const text = board ?? (options.puzzle === undefined ? "" : namedPuzzle(options.puzzle).start);
  return problemOf(readOneBoard(text, givenPuzzle(options)?.board.size), options);
}

/** The one place where a board and a goal are checked against each other. */
export function problemOf({ board, position: start }: Diagram, options: GoalOptions): Problem {
  const puzzle = givenPuzzle(options);
  if (!puzzle) {
    const isClassic = options.goal === undefined && board.id === CLASSIC.board.id && hasKnightsOf(CLASSIC, start);
    return { puzzle: isClassic ? CLASSIC : swapPuzzle(board, start), start };
  }
  if (board.id !== puzzle.board.id)
    throw new InputError({ code: "goalShape", board: sizeOf(board), goal: sizeOf(puzzle.board) });
  if (!hasKnightsOf(puzzle, start)) {
    throw new InputError({ code: "goalKnights", board: knightsIn(start), goal: knightsIn(puzzle.goal) });
  }
  return { puzzle, start };
}

/** The puzzle that the options spell out, unless the goal depends on the board. */
export function givenPuzzle({ goal, puzzle }: GoalOptions): Puzzle | undefined {
  const named = puzzle === undefined ? undefined : namedPuzzle(puzzle);
  const text = goal ?? named?.goal;
  if (text === undefined || (text !== recentGoal?.text && /^\s*swap\s*$/i.test(text))) return undefined;
  if (text !== recentGoal?.text) {
    const diagram = tryReading(() => readOneBoard(text));
    if (diagram instanceof InputError) throw new InputError(diagram.fault, { ...diagram.place, inGoal: true });
    recentGoal = { text, puzzle: createPuzzle(diagram.board, diagram.position) };
  }
  return recentGoal.puzzle;
}

function namedPuzzle(name: string): NamedPuzzle {
  const named = NAMED_PUZZLES.find((puzzle) => puzzle.name === name.toLowerCase());
  if (!named) throw new InputError({ code: "unknownPuzzle", name, names: NAMED_PUZZLES.map((puzzle) => puzzle.name) });
  return named;
}

function swapPuzzle(board: Board, start: Position): Puzzle {
  const [first, second, third] = kindsIn(start);
  const counts = countKinds(start);
  if (!second || third || counts[first] !== counts[second])
    throw new InputError({ code: "noGoal", knights: knightsIn(start) });
  return createPuzzle(board, exchangeKinds(start, first, second));
}

function sizeOf({ width, height }: Board): string {
  return `${width}×${height}`;
}

function knightsIn(position: Position): KnightCounts {
  const counts = countKinds(position);
  return Object.fromEntries(kindsIn(position).map((kind) => [letterOf(kind), counts[kind]]));
}
