// Layouts that could mean two boards. The rules are those of "What is refused" in docs/formats.md.

import { faultAt } from "./faults.js";
import { countsFromZero, withoutCoordinates } from "./layout.js";
import { GOAL_CAPTION, hasEmptyMark, isListedCell, isTableRule, type Row, runsOf, START_CAPTION } from "./rows.js";
import { endOf, hasRun, isRun, isWord, type Line, type Token, touch } from "./tokens.js";

/** A program that saves numbers may write 1 as `1.0` or `1.`, which could as well be a row with an empty square. */
export function refuseDecimals(lines: readonly Line[]): void {
  const isNumber = ({ text }: Token): boolean => /^(?:\d(?:\.0*)?|nan|null)$/i.test(text);
  if (!lines.every((line) => line.filter(isRun).every(isNumber))) return;
  for (const line of withoutCoordinates(lines) ?? lines) {
    const decimal = line.find((token) => isRun(token) && token.text.includes("."));
    const hasCells = line.filter((token) => isRun(token) || token.kind === "separator").length > 1;
    if (decimal && hasCells && !line.some(({ text }) => text === "/"))
      throw faultAt(decimal, { code: "decimal", text: decimal.text });
  }
}

/** Spaces and dashes that could be a row of empty squares. */
export function refuseBlankRows(rows: readonly Row[], lines: readonly Line[]): void {
  const drawing = linesAcross(rows, lines);
  const hasMarks = hasEmptyMark(rows);
  if (rows.every(({ delimiter }) => delimiter === "|")) {
    // Markdown needs a head row, so a blank one may be no part of the board.
    const isMarkdown = drawing.length > 1 && isTableRule(drawing[1]) && lines.filter(isTableRule).length === 1;
    if (isMarkdown && !hasMarks && rows[0].cells.length === 0) throw faultAt(rows[0], { code: "unclearMargin" });
    return;
  }
  const hasFullRow = rows.some(({ cells, delimiter }) => !delimiter && cells.length === rows[0].cells.length);
  const isWhole = rows.every(({ cells }) => cells.length === rows[0].cells.length) && hasFullRow;
  const dash = !hasMarks && isWhole && drawing.flat().find(({ text }) => text === "-");
  if (dash) throw faultAt(dash, { code: "dashes" });
  if (!hasMarks && rows.every(({ delimiter }) => delimiter)) return;

  for (const line of lines) {
    let quotes = 0;
    for (const [at, token] of line.entries()) {
      const spaces = line[at + 1]?.text === token.text ? line[at + 1].column - endOf(token) : 0;
      const isOpening = token.kind === "quote" && quotes++ % 2 === 0;
      const isRowOfSpaces = isOpening ? spaces > 0 : spaces > 1 && /^[/|,]$/.test(token.text) && !isWord(token);
      if (isRowOfSpaces) throw faultAt(token, { code: "unclearGaps" });
    }
  }
}

/** Squares that could be decoration, a table's border, or the numbers of its rows or columns. */
export function refuseDecoration(rows: readonly Row[]): void {
  const marks = rows.flatMap(({ cells }) => cells).filter(({ symbol }) => "*._".includes(symbol));
  const other = marks.find(({ symbol }) => symbol !== marks[0].symbol);
  if (other) throw faultAt(other, { code: "twoMarks", symbols: [marks[0].symbol, other.symbol] });

  const isTable = rows.some(({ delimiter }) => delimiter === "|");
  const border = rows.find(({ delimiter, cells }) => !delimiter && cells.every(({ symbol }) => symbol === "_"));
  if (isTable && border) throw faultAt(border, { code: "border" });

  const isSheet = rows.every(({ delimiter, closedBy }) => delimiter && closedBy.kind === "end");
  const isFirstApart = rows.every(({ cells }) => runsOf(cells).length === 2 && runsOf(cells)[0].length === 1);
  const head = isSheet ? rows[0].cells : [];
  const side = isSheet || isFirstApart ? rows.flatMap(({ cells }) => cells.slice(0, 1)) : [];
  const isNumbered = [head, side].some(
    (cells) => cells.length > 2 && countsFromZero(cells.map(({ symbol }) => symbol)),
  );
  if (isNumbered) throw faultAt(rows[0], { code: "countsFromZero" });
}

/**
 * Where blanks are the empty squares, no line or dash may be left over, no bar may be both a frame and the end of a
 * blank cell, and no goal may stand beside the start.
 */
export function refuseUnclearGaps(rows: readonly Row[], lines: readonly Line[], gaps: number): void {
  const dashesIn = (line: Line): Token[] =>
    line.filter((token, at) => {
      const joins = (left?: Token, right?: Token): boolean => touch(left, right) && left?.kind === right?.kind;
      return token.text === "-" && !joins(line[at - 1], token) && !joins(token, line[at + 1]);
    });
  const [dash] = lines.filter(hasRun).flatMap((line) => dashesIn(line.slice(1)));
  if (dash && lines.flatMap(dashesIn).length !== gaps) throw faultAt(dash, { code: "dashes" });

  // A row of spaces or tabs may have been trimmed to a blank line. Other rows keep their delimiters.
  const isNoRow = (line: Line): boolean => isTableRule(line) || (line.length === 1 && /[,;|]/.test(rows[0].delimiter));
  const isLeftOver = (line: Line): boolean => !isNoRow(line) && rows.every((row) => row.line !== line[0].line);
  const hasLeftOver = !lines.some(isListedCell) && linesAcross(rows, lines).some(isLeftOver);
  const hasBothTitles = [START_CAPTION, GOAL_CAPTION].every((title) => title.test(rows[0].caption));
  const isPartlyFramed = new Set(lines.filter(hasRun).map(([{ text }]) => text === "|")).size > 1;
  if (hasLeftOver || hasBothTitles || isPartlyFramed) throw faultAt(rows[0], { code: "unclearGaps" });
}

/** The lines from the first row to the last. */
function linesAcross(rows: readonly Row[], lines: readonly Line[]): Line[] {
  return lines.filter(([{ line }]) => line >= rows[0].line && line <= rows[rows.length - 1].line);
}
