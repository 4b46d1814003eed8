import { BLACK, EMPTY, kindOf, WHITE } from "../puzzle/position.js";

/** What one character means. The tokens up to `HOLE` are cells, and those below `ZERO` are the kinds themselves. */
export type Token = number;

export const ZERO = 27;
export const ONE = 28;
/** `2` or `-1`. */
export const TWO = 29;
export const HOLE = 30;
export const LINE_FEED = 31;
export const RETURN = 32;
export const SPACE = 33;
/** A bracket or a slash. */
export const CLOSER = 34;
/** The delimiters run from here to `BAR`. */
export const COMMA = 35;
const SEMICOLON = 36;
export const QUOTE = 37;
export const BAR = 38;
export const MINUS = 39;
export const ORNAMENT = 40;
/** Takes no room, like a byte order mark. */
export const INVISIBLE = 41;
export const BINARY = 42;
const FOREIGN = 43;
const UNCLASSIFIED = 255;

/** Sets of cell tokens are bit masks. */
export const LETTERS = (1 << ZERO) - 2;
export const EMPTIES = (1 << EMPTY) | (1 << TWO);

/** The first rule that matches counts. Characters are normalised first, so full-width forms need no rules. */
const RULES: readonly (readonly [RegExp, Token])[] = [
  [/0/, ZERO],
  [/1/, ONE],
  [/2/, TWO],
  [/[*._∗·。]/, EMPTY],
  [/#/, HOLE],
  [/[○◯♘⚪]/, WHITE],
  [/[●⬤♞⚫]/, BLACK],
  [/\n/, LINE_FEED],
  [/[\r\u0085\u2028\u2029]/, RETURN],
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|\ufe0e|\ufe0f|\cZ/, INVISIBLE],
  [/\s/, SPACE],
  [/[/()[\]{}【】「」]/, CLOSER],
  [/[,、]/, COMMA],
  [/;/, SEMICOLON],
  [/["'`“”‘’]/, QUOTE],
  [/[|│┃║]/, BAR],
  [/[-−–]/, MINUS],
  [/[+=<>:\\—\u2500-\u257f]/, ORNAMENT],
  [/[^ -~\u00a0-\ufffc]/, BINARY],
];

const tokens = new Uint8Array(0x10000).fill(UNCLASSIFIED);

export function tokenOf(code: number): Token {
  const token = tokens[code];
  return token === UNCLASSIFIED ? classify(code) : token;
}

function classify(code: number): Token {
  const original = String.fromCharCode(code);
  const normal = code < 128 ? original : original.normalize("NFKC");
  if (normal.length > 1) tokens[code] = FOREIGN;
  else if (/[a-z]/i.test(normal)) tokens[code] = kindOf(normal.toUpperCase());
  else tokens[code] = RULES.find(([pattern]) => pattern.test(normal))?.[1] ?? FOREIGN;
  return tokens[code];
}

/** The kind for each cell token. */
export const KIND_OF_TOKEN = Uint8Array.of(...Array(ZERO).keys(), WHITE, BLACK, EMPTY);
