import { HEURISTICS } from "../heuristics/heuristics.js";
import { RULE_NAMES } from "../puzzle/rules.js";
import { ALGORITHMS } from "../solver/solver.js";

// Callers in plain JavaScript have no compiler to tell them, and nothing misspelt may pass for the default.

/** Text, such as `"B.B/.../W.W"` or a puzzle's name, or an array of rows, which are text or arrays of squares. */
export type BoardInput = string | readonly (string | readonly (string | number)[])[];

/** Text, such as `"a1-b3 c3-b1"`, or an array of moves. */
export type MovesInput = string | readonly string[];

type Check = (value: unknown, name: string) => void;

function must(Failure: new (message: string) => Error, be: string, isFine: (value: never) => boolean): Check {
  return (value, name) => {
    if (!isFine(value as never)) throw new Failure(`${name} must be ${be}`);
  };
}

const oneOf = (names: readonly string[]): Check =>
  must(RangeError, `one of ${names.join(", ")}`, (value: string) => names.includes(value));
const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;
const isLimit = (value: number): boolean => value === Infinity || isCount(value);
const isText = (value: unknown): boolean => typeof value === "string";
const isTextOrLines = (value: unknown): boolean => isText(value) || (Array.isArray(value) && value.every(isText));
const isPositive = (value: unknown): boolean => typeof value === "number" && value > 0;
/** One character that could not be taken for two squares, or for the border between two. */
const isSquare = (value: unknown): boolean =>
  value === 0 || value === 1 || (isText(value) && /^[^/|,2-9\n]$/u.test(`${value}`));
const isRow = (value: unknown): boolean => isText(value) || (Array.isArray(value) && [...value].every(isSquare));
const isBoard = (value: unknown): boolean => isText(value) || (Array.isArray(value) && value.every(isRow));

/** Every function takes all of these, so that one object can be passed to each. */
const OPTIONS: Readonly<Record<string, Check>> = {
  goal: must(TypeError, "text, or an array of rows", isBoard),
  played: must(TypeError, 'text, or an array such as ["a1-b3"]', isTextOrLines),
  puzzle: must(TypeError, "text", isText),
  rules: must(
    RangeError,
    `an array of any of ${RULE_NAMES.join(", ")}`,
    (value: never[]) => Array.isArray(value) && value.every((name) => RULE_NAMES.includes(name)),
  ),
  limit: must(RangeError, "a whole number from 0 up, or Infinity", isLimit),
  algorithm: oneOf(ALGORITHMS),
  heuristic: oneOf(HEURISTICS),
  count: must(TypeError, "true or false", (value) => typeof value === "boolean"),
  timeout: must(RangeError, "a positive number of seconds", isPositive),
  memory: must(RangeError, "a positive number of megabytes", isPositive),
  onProgress: must(TypeError, "a function", (value) => typeof value === "function"),
};

export const COMPARE_OPTIONS: typeof OPTIONS = {
  ...OPTIONS,
  heuristic: (value, name) => typeof value === "function" || OPTIONS.heuristic(value, name),
  nodes: OPTIONS.limit,
};

export const RANDOM_OPTIONS: typeof OPTIONS = {
  ...OPTIONS,
  distance: must(RangeError, "a whole number, or [least, most]", (value: number | number[]) =>
    Array.isArray(value)
      ? value.length === 2 && isCount(value[0]) && isLimit(value[1]) && value[0] <= value[1]
      : isCount(value),
  ),
  seed: must(RangeError, "a whole number from 0 to 4294967295", (value: number) => isCount(value) && value < 2 ** 32),
};

export function checkArguments(board: unknown, options: object, known = OPTIONS): void {
  if (board !== undefined && !isBoard(board)) {
    throw new TypeError(
      'the board comes first, as text such as "B.B/.../W.W" or "guarini", or an array of rows such as "B.B" or ["B", ".", "B"], where a square is one character, 0 or 1',
    );
  }
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError("options must be an object, such as { goal }");
  }
  for (const name in options) {
    const value = options[name as keyof typeof options];
    if (!Object.hasOwn(known, name)) {
      throw new TypeError(`there is no option "${name}"; there are ${Object.keys(known).join(", ")}`);
    }
    if (value !== undefined) known[name](value, name);
  }
}

export function movesText(moves: unknown): string {
  if (!isTextOrLines(moves)) throw new TypeError('the moves come second, as text or an array such as ["a1-b3"]');
  return Array.isArray(moves) ? moves.join(" ") : (moves as string);
}

/** The final slash keeps a single row from being read as a square board. */
export function boardText(board: BoardInput | undefined): string | undefined {
  if (typeof board !== "object") return board;
  return `${board.map((row) => (typeof row === "string" ? row : row.join("").replaceAll(" ", "."))).join("/")}/`;
}
