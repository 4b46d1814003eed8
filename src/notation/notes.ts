// Which tokens of a line are a note. The rules are those of "Titles and notes" in docs/formats.md.

import { isRun, isWord, type Line, type TokenKind, touch } from "./tokens.js";

/** What is known of the board that a line may belong to. */
export interface Style {
  readonly width: number;
  /** Which letters besides W and B may be knights. */
  readonly letters: "none" | "capitals" | "any";
}

/** These are never knights, and may have a number after them. */
const HEADING =
  /^[*_#]*(?:start|goal|target|initial|final|end|input|sample|board|case|test|puzzle|position|state|to|knight|title|problem|example|move|row|array)s?(?![a-z])|[第例组题盘据入点面]$/i;
const FURTHER_LETTER = /[ac-mo-vx-z]/i;
const FEN_FIELDS = /^[wb](?: (?:-|[kq]+) (?:-|[a-h]\d)(?: \d+){0,2})? $/i;

/** So many squares together are a row, whatever else they could be. */
const rowLength = (width: number): number => Math.max(3, Math.min(width, 5));

/** Turns the tokens of the line's notes into words. In a title, that is all of them. */
export function markNotes(line: Line, style: Style): Line {
  if (line.every(({ kind, text }) => kind !== "word" && !/[ac-vx-z:=]/i.test(text))) return line;
  const mark = (rule: (index: number) => boolean, kind: TokenKind = "word"): void => {
    for (let index = 0; index < line.length - 1; index++) if (rule(index)) line[index].kind = kind;
  };
  const markRuns = (rule: (index: number) => boolean): void =>
    mark((index) => isRun(line[index]) && rule(index) && !isSurelySquares(line, index, style));

  // What makes a note by itself.
  const fields = fenFieldsOf(line);
  const labelEnd = line.map(({ text }) => text === ":" || text === "=").lastIndexOf(true);
  mark((index) => index >= fields);
  markRuns((index) => isSurelyWord(line[index].text, style) || (index < labelEnd && isLabel(line, index, style)));
  mark((index) => opensComment(line, index));
  if (!line.some(isWord)) return line;

  // What joins one. In a comment, no letters are knights.
  const comment = line.findIndex((token) => isWord(token) && /^[#/`]/.test(token.text));
  markRuns((index) => isProse(line[index].text, style.width, comment >= 0 && index > comment ? "none" : style.letters));
  markRuns((index) => isNumbering(line, index, style));
  mark((index) => opensComment(line, index));
  mark((index) => line[index].kind === "stray" && (isWord(line[index - 1]) || isWord(line[index + 1])));
  mark((index) => isSlip(line, index), "stray");

  const squares = line.reduce((sum, token) => sum + (isRun(token) ? token.text.length : 0), 0);
  if (line.some(isWord) && squares < (style.width > 2 ? 2 : 1)) mark((index) => line[index].kind !== "arrow");
  return line;
}

/** With squares touching it on both sides, another script is a slip in a row. */
function isSlip(line: Line, index: number): boolean {
  const [left, token, right] = [line[index - 1], line[index], line[index + 1]];
  return isWord(token) && isRun(left) && isRun(right) && touch(left, token) && touch(token, right);
}

/** A run that has a row's worth of the usual symbols in it, or that a slash joins to other rows. */
function isSurelySquares(line: Line, index: number, { width, letters }: Style): boolean {
  const [left, token, right] = [line[index - 1], line[index], line[index + 1]];
  if (right.text === ":" && /^#?\d+$/.test(token.text) && followsHeading(line, index)) return false;
  const isJoined = (left?.text === "/" && touch(left, token)) || (right.text === "/" && touch(token, right));
  if (isJoined && (letters !== "none" || /^[\d*._#wbn]+$/i.test(token.text))) return true;
  if (letters !== "none" && token.text.length === width && /[*.]/.test(token.text)) return true;
  return token.text.split(/[^012*._#wbn]/i).some(({ length }) => length >= rowLength(width));
}

function isSurelyWord(text: string, { letters }: Style): boolean {
  const isVaried = new Set(text.toLowerCase().match(/[ac-vx-z]/g)).size >= 3;
  return HEADING.test(text) || (isVaried && (letters === "none" || /^[*_#]*[A-Z][a-z]{2}/.test(text)));
}

function opensComment(line: Line, index: number): boolean {
  const [{ text }, next, third] = line.slice(index, index + 3);
  if (!/^#+$/.test(text)) return false;
  return isWord(next) || /^(?![wbn]+$)[a-z]{3,}$/.test(next.text) || (/^\d\d$/.test(next.text) && isWord(third));
}

/** Before a colon or an equals sign: a name, a size in brackets, or the line's number. */
function isLabel(line: Line, index: number, { width }: Style): boolean {
  const [left, { text }, right] = [line[index - 1], line[index], line[index + 1]];
  if (/^#?\d+$/.test(text))
    return left ? left.text === "[" && right.text === "]" : right.text === ":" && text.length < rowLength(width);
  return /^[a-z]\w*$/i.test(text) && (FURTHER_LETTER.test(text) || /^[=[]$/.test(right.text));
}

/** Beside a word, further letters are words too, unless they are written as this board's rows are. */
function isProse(text: string, width: number, letters: Style["letters"]): boolean {
  if (/^[a-mo-z]{1,2}\d\d?$|^\d+(?:st|nd|rd|th|x\d+)$/i.test(text)) return true;
  if (!FURTHER_LETTER.test(text) || !/^[a-z]+(?:[.\d]{0,2}|\d*[3-9]\d*)$/i.test(text)) return false;
  const couldBeRow = text.length === 1 || Math.abs(text.length - width) <= 1 || text.endsWith("..");
  return letters === "none" || (/[a-z]/.test(text) && (letters === "capitals" || !couldBeRow));
}

/** A number that cannot be squares, that follows a heading, or that stands alone and is too short for a row. */
function isNumbering(line: Line, index: number, { width }: Style): boolean {
  const [left, { text }, right] = [line[index - 1], line[index], line[index + 1]];
  const digits = /^#?(\d+)(?:\.\d*)?$/.exec(text)?.[1];
  const isHeaded = followsHeading(line, index);
  if (!digits) return isHeaded && text.length === 1 && !isRun(right);
  if (/[3-9]/.test(text) || (isHeaded && (digits.length < rowLength(width) || right.text === ":"))) return true;
  const isInRow = [left, right].some((token) => /run|separator|quote/.test(token?.kind));
  return !isInRow && !isSlip(line, index - 1) && !isSlip(line, index + 1) && text.length < Math.min(width, 5) - 1;
}

const followsHeading = (line: Line, index: number): boolean =>
  isWord(line[index - 1]) && HEADING.test(line[index - 1].text) && !/\d$/.test(line[index - 1].text);

/** Where the fields begin that follow a board in FEN: the side to move, and perhaps the rest. */
function fenFieldsOf(line: Line): number {
  const first = line.findIndex(({ text }) => !/^[n\d/]+$/i.test(text));
  const [board, fields] = [line.slice(0, first), line.slice(first)].map((part) =>
    part.map(({ text }) => text).join(" "),
  );
  return /n.*\/|\/.*n/i.test(board.slice(0, 200)) && FEN_FIELDS.test(fields) ? first : line.length;
}

/** Whether a line begins as a comment does in Python. That may as well be a hole. */
export function hasCommentMark(line: Line): boolean {
  return line[0].text === "#" && (line[1].kind === "end" || !touch(line[0], line[1]));
}

/** The line as if it began after its first `count` tokens and one space. */
export function after(line: Line, count: number): Line {
  const last = line[count - 1];
  return [{ ...last, kind: "closer", text: isRun(last) ? `${last.text} ` : last.text }, ...line.slice(count)];
}
