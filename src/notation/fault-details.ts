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
  numberedKnights: object;
  twoSpellings: { digit: string; letter: string };
  unclearTwo: object;
  zeroOrTwo: { two: string };
  unclearGaps: object;
  unclearMargin: object;
  dashes: object;
  twoMarks: { symbols: readonly string[] };
  border: object;
  countsFromZero: object;
  oneColumn: object;
  noEmptySquare: { symbol?: string };
  strayLetter: { letter: string };
  twoCases: { letter: string };
  wideCell: object;
  decimal: { text: string };
  ragged: { row: number; squares: number; otherRow: number; otherSquares: number; lacksEmpty: boolean };
  notSquare: { squares: number };
  tooLarge: object;
  rowLength: { squares: number; otherSquares: number; lacksEmpty: boolean; mayBeUva?: boolean };
  lineLength: { squares: number; width: number };
  partlyCommented: object;
  mixedEmpty: { board: number };
  wrongHoles: { board: number };
  wrongKnights: { board: number; needed: Tally } & Tally;
  unfinished: { board: number; rows: number; height: number };
  tooFew: { announced: number; found: number };
  tooMany: { announced: number };
  oneOrTwoBoards: object;
  severalBoards: { boards?: number };
  startAndGoal: object;
  unlikeBoards: object;
  nothingToSwap: object;
  twoGoals: object;
  noGoal: { knights: KnightCounts };
  classicRows: { rows: number };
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
