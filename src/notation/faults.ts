import { describeFault, en } from "../messages/faults.js";
import { columnOf, countLineEnds } from "./characters.js";

/** How many knights there are of each kind, by its letter. */
export type KnightCounts = Readonly<Record<string, number>>;

export interface Tally {
  white: number;
  black: number;
  empty: number;
}

/** Everything that can be wrong with the input, and the facts that describe it. */
export interface FaultDetails {
  empty: object;
  onlyTitles: object;
  notText: object;
  endless: object;
  badCharacter: { character: string };
  twoSpellings: { digit: string; letter: string };
  unclearTwo: object;
  zeroOrTwo: { two: string };
  unclearGaps: object;
  unclearMargin: object;
  noEmptySquare: { symbol?: string };
  strayLetter: { letter: string };
  twoCases: { letter: string };
  wideCell: object;
  ragged: { row: number; squares: number; otherRow: number; otherSquares: number; lacksEmpty: boolean };
  tooLarge: object;
  rowLength: { squares: number; otherSquares: number; lacksEmpty: boolean };
  mixedEmpty: { board: number };
  wrongHoles: { board: number };
  wrongKnights: { board: number; needed: Tally } & Tally;
  unfinished: { board: number; rows: number; height: number };
  tooFew: { announced: number; found: number };
  tooMany: { announced: number };
  oneOrTwoBoards: object;
  severalBoards: object;
  startAndGoal: object;
  unlikeBoards: object;
  nothingToSwap: object;
  twoGoals: object;
  noGoal: { knights: KnightCounts };
  notClassic: { knights: KnightCounts };
  goalShape: { board: string; goal: string };
  goalKnights: { board: KnightCounts; goal: KnightCounts };
  unknownPuzzle: { name: string; names: readonly string[] };
  tooManyPositions: { positions: string };
  badMove: { text: string };
  halfMove: { square: string };
  notTwoKinds: { knights: KnightCounts };
  unsuitedFormat: object;
  twoFirstSides: object;
  turnsNeedTwoSides: { knights: KnightCounts };
  unsuitedHeuristic: { heuristic: string; why: "needsOneGap" | "needsSingleJumps" | "notConsistent" | "notUsed" };
  noSuchDistance: { least: number; farthest?: number };
  badHeuristic: { board: string; threw: boolean; text: string };
}

export type Fault = { [Code in keyof FaultDetails]: { code: Code } & FaultDetails[Code] }[keyof FaultDetails];

export interface Place {
  line?: number;
  column?: number;
  inGoal?: boolean;
  inMoves?: boolean;
}

/** Input that cannot be read, or could mean two things. `fault` and `place` hold the facts of the message. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly fault: Fault,
    readonly place: Place = {},
  ) {
    super(describeFault({ fault, place }, en));
  }
}

/** A fault at an offset in a text that begins with a line end. */
export function faultAt(text: string, at: number, fault: Fault, hasColumn = false): InputError {
  const line = countLineEnds(text.slice(0, at));
  return new InputError(fault, hasColumn ? { line, column: columnOf(text, at) } : { line });
}

/** The result of `read`, or the reason why there is none. */
export function tryReading<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
