import type { Board } from "../puzzle/board.js";
import { CLASSIC } from "../puzzle/named.js";
import {
  countKinds,
  EMPTY,
  exchangeKinds,
  isSamePosition,
  kindsIn,
  letterOf,
  type Position,
} from "../puzzle/position.js";
import { createPuzzle, hasKnightsOf, type Problem, type Puzzle } from "../puzzle/puzzle.js";
import type { KnightCounts } from "./fault-details.js";
import { faultAt, InputError, tryReading } from "./faults.js";
import type { FormatName } from "./judge-format.js";
import { namedPuzzle } from "./puzzle-names.js";
import { readOneBoard } from "./read-boards.js";
import type { Diagram } from "./write-board.js";

export interface GoalOptions {
  /** A board, the name of a puzzle, or `swap` for the two kinds changing places. */
  goal?: string;
  /** The name of a puzzle. It supplies the goal, and also the board if none is given. */
  puzzle?: string;
}

let recentGoal: { text: string; puzzle: Puzzle } | undefined;

/** Reads a board, or a puzzle's name, and settles its goal. */
export function readProblem(board: string | undefined, options: GoalOptions): Problem {
  if (board === undefined && options.puzzle === undefined && options.goal && !givenPuzzle(options)) {
    throw new InputError({ code: "nothingToSwap" });
  }
  const text = board ?? (options.puzzle === undefined ? "" : namedPuzzle(options.puzzle).start);
  return problemOf(readOneBoard(text, givenPuzzle(options)), options);
}

/** Reads a goal, or takes that of the puzzle which the text names. */
export function readGoal(text: string): Puzzle {
  const { board, position, goal, named } = readOneBoard(text);
  return named ? readGoal(named.goal) : createPuzzle(board, goal ?? position);
}

/** Settles a board's goal: the one that is given, or else the classic one or a swap. */
export function problemOf(diagram: Diagram, options: GoalOptions): Problem {
  const { board, position: start, goal, named } = diagram;
  const given = givenPuzzle(named && options.puzzle === undefined ? { ...options, puzzle: named.name } : options);
  const mayBeClassic = options.goal === undefined && board.id === CLASSIC.board.id;
  if (!given && !goal && mayBeClassic && hasKnightsOf(CLASSIC, start)) return { puzzle: CLASSIC, start };

  const puzzle = given ?? (goal && options.goal === undefined ? createPuzzle(board, goal) : swapPuzzle(board, start));
  if (!puzzle) throw lackOfGoal(diagram, options.goal === undefined);
  checkFit(diagram, puzzle);
  if (goal && !isSamePosition(goal, puzzle.goal)) throw faultAt(diagram.place ?? {}, { code: "twoGoals" });
  return { puzzle, start };
}

export function problemFor(start: Diagram, goal: Diagram): Problem {
  const puzzle = createPuzzle(goal.board, goal.position);
  checkFit(start, puzzle);
  return { puzzle, start: start.position };
}

/** The puzzle that the options spell out, unless the goal depends on the board. */
export function givenPuzzle({ goal, puzzle }: GoalOptions): Puzzle | undefined {
  const named = puzzle === undefined ? undefined : namedPuzzle(puzzle);
  const text = goal ?? named?.goal;
  if (text === undefined || (text !== recentGoal?.text && /^\s*swap\s*$/i.test(text))) return undefined;
  if (text !== recentGoal?.text) {
    const read = tryReading(() => readGoal(text));
    if (read instanceof InputError) throw new InputError(read.fault, { ...read.place, inGoal: true });
    recentGoal = { text, puzzle: read };
  }
  return recentGoal.puzzle;
}

/** The puzzle that the options spell out, or else the classic one. With no board, `swap` is refused. */
export function givenOrClassic(options: GoalOptions): Puzzle {
  return givenPuzzle(options) ?? (options.goal === undefined ? CLASSIC : readProblem(undefined, options).puzzle);
}

/** The puzzle of a judge's problem: the classic one, unless a teacher sets another that `format` can write. */
export function judgePuzzle(options: GoalOptions, format?: FormatName): Puzzle {
  const puzzle = givenOrClassic(options);
  const { board, goal, kinds, counts } = puzzle;
  if (kinds.length !== 2) throw new InputError({ code: "notTwoKinds", knights: knightsIn(goal) });
  if (format === "uva" && (counts[EMPTY] !== 1 || board.width < 2 || board.height < 2)) {
    throw new InputError({ code: "unsuitedFormat" });
  }
  return puzzle;
}

/** A board that has no goal is most often a classic one with a wrong square, or with a row too few or too many. */
function lackOfGoal({ board, position, place = {} }: Diagram, mayBeClassic: boolean): InputError {
  const { width, height, id } = CLASSIC.board;
  const isNearlyClassic = mayBeClassic && board.width === width && Math.abs(board.height - height) === 1;
  if (isNearlyClassic && countKinds(position)[EMPTY] === 1)
    return faultAt(place, { code: "classicRows", rows: board.height });
  return faultAt(place, {
    code: mayBeClassic && board.id === id ? "notClassic" : "noGoal",
    knights: knightsIn(position),
  });
}

function swapPuzzle(board: Board, start: Position): Puzzle | undefined {
  const [first, second, third] = kindsIn(start);
  const counts = countKinds(start);
  if (!second || third || counts[first] !== counts[second]) return undefined;
  return createPuzzle(board, exchangeKinds(start, first, second));
}

/** The one place where a board and a goal are checked against each other. */
function checkFit({ board, position, place = {} }: Diagram, puzzle: Puzzle): void {
  if (board.id !== puzzle.board.id) {
    throw faultAt(place, { code: "goalShape", board: sizeOf(board), goal: sizeOf(puzzle.board) });
  }
  if (!hasKnightsOf(puzzle, position)) {
    throw faultAt(place, { code: "goalKnights", board: knightsIn(position), goal: knightsIn(puzzle.goal) });
  }
}

export function knightsIn(position: Position): KnightCounts {
  const counts = countKinds(position);
  return Object.fromEntries(kindsIn(position).map((kind) => [letterOf(kind), counts[kind]]));
}

function sizeOf({ width, height }: Board): string {
  return `${width}×${height}`;
}
