// The third step of reading: rows become a board. The rules are those of "Gaps" in docs/formats.md.

import { MAX_SQUARES } from "../puzzle/board.js";
import { faultAt, type InputError } from "./faults.js";
import { type Cell, hasEmptyMark, type Row } from "./rows.js";
import { expandFen, GAP, spell } from "./spelling.js";
import { type Diagram, readIfWritten } from "./write-board.js";

/** No way of writing one board needs more characters. */
export const MAX_BOARD_TEXT = 65_536;

export interface Grid extends Diagram {
  /** In reading order, with the holes and the gaps. */
  readonly cells: readonly Cell[];
  /** A row that is whole only if the board's one empty square was trimmed, unseen, from the end of its line. */
  readonly trimmed?: Row;
}

export function readGrid(written: readonly Row[], knownWidth?: number): Grid {
  const rows = expandFen(written);
  const { filled, trimmed } = fillGaps(rows, knownWidth);
  const lengths = filled.map(({ length }) => length);
  if (Math.max(lengths.length, lengths[0]) > MAX_SQUARES) throw faultAt(rows[0], { code: "tooLarge" });
  const width = knownWidth ?? [...lengths].sort((a, b) => a - b)[lengths.length >> 1];
  const cells = ([] as Cell[]).concat(...filled);

  const letters = spell(cells);
  const uneven = lengths.findIndex((length) => length !== width);
  if (uneven >= 0) {
    const squares = lengths[uneven];
    const lacksEmpty = squares < width && !letters.includes(".");
    const facts = { squares, otherSquares: width, lacksEmpty };
    const ragged = { code: "ragged", row: uneven + 1, otherRow: lengths.indexOf(width) + 1, ...facts } as const;
    throw faultAt(rows[uneven], knownWidth ? { code: "rowLength", ...facts } : ragged);
  }

  let text = "";
  for (let cell = 0; cell < letters.length; cell++)
    text += (cell + 1) % width === 0 ? `${letters[cell]}/` : letters[cell];
  const diagram = readIfWritten(text);
  if (!diagram) throw faultAt(rows[0], { code: /[^#/]/.test(text) ? "tooLarge" : "empty" });
  return { board: diagram.board, position: diagram.position, cells, trimmed };
}

/** What is wrong with a trimmed row, unless the text is known to write its empty squares as gaps. */
export function lostSquare(row: Row, mayBeUva = false): InputError {
  const squares = row.cells.length;
  return faultAt(row, { code: "rowLength", squares, otherSquares: squares + 1, lacksEmpty: true, mayBeUva });
}

interface Filling {
  readonly filled: (readonly Cell[])[];
  readonly trimmed?: Row;
}

/** Decides which blanks are empty squares, which are holes, and which are only spacing. Rows may be left ragged. */
function fillGaps(rows: readonly Row[], knownWidth?: number): Filling {
  const asWritten = rows.map(({ cells }) => cells);
  if (asWritten.every(({ length }) => length === knownWidth)) return { filled: asWritten };
  for (const { cells, delimiter } of rows) {
    const second = delimiter && cells.find(({ slot }, index) => slot === cells[index - 1]?.slot);
    if (second) throw faultAt(second, { code: "wideCell" });
  }

  const hasMarks = hasEmptyMark(rows);
  const fields = (row: Row): Cell[] => pick(row, 0, 1, row.slots, hasMarks ? "#" : GAP);
  if (rows.every(({ delimiter }) => delimiter === "|")) return { filled: rows.map(fields) };
  if (hasMarks) return { filled: asWritten };

  const isSheet = rows.every(({ delimiter }) => delimiter);
  if (
    isSheet &&
    rows.every(({ slots }) => slots === (knownWidth ?? rows[0].slots)) &&
    (knownWidth || !hasMargin(rows))
  ) {
    return { filled: rows.map(fields) };
  }
  const width = knownWidth ?? asWritten.reduce((most, { length }) => Math.max(most, length), 0);
  const missing = asWritten.reduce((sum, { length }) => sum + width - length, 0);
  if (isSheet && !knownWidth && missing > 1) throw faultAt(rows[0], { code: "unclearMargin" });
  const isOfDigits = asWritten.every((cells) => cells.every(({ symbol }) => "01#".includes(symbol)));
  return missing > 0 && (isOfDigits || isSheet) ? align(rows, width, missing) : { filled: asWritten };
}

/** Whether a whole row or column at the edge of a spreadsheet is blank. */
function hasMargin(rows: readonly Row[]): boolean {
  const isBlankColumn = (column: number): boolean =>
    rows.every(({ cells }) => cells.every(({ slot }) => slot !== column));
  return (
    [rows[0], rows[rows.length - 1]].some(({ cells }) => cells.length === 0) ||
    [0, rows[0].slots - 1].some(isBlankColumn)
  );
}

/** The full rows show how the text is laid out, and a short row has a gap where it visibly departs from that. */
function align(rows: readonly Row[], width: number, missing: number): Filling {
  const filled = rows.map(({ cells }) => cells);
  const full = rows.filter(({ cells }) => cells.length === width);
  const pitch = width > 1 && full.length > 0 ? full[0].cells[1].slot - full[0].cells[0].slot : 0;
  const isEven = ({ cells }: Row): boolean =>
    cells.every(({ slot }, column) => slot === cells[0].slot + column * pitch);
  // Two squares apart may have an empty column between them.
  if (pitch === 0 || (pitch > 1 && width === 2) || !full.every(isEven)) return { filled };

  // The first row is often indented differently after copying.
  const bare = full.filter((row) => !row.hasNote);
  const [margin, otherMargin] = new Set(
    bare.filter((row) => row !== rows[0] || bare.length === 1).map(({ cells }) => cells[0].slot),
  );
  const span = (width - 1) * pitch;
  const tail = Math.min(...bare.map(({ slots, cells }) => slots - 1 - cells[width - 1].slot));

  let trimmed: Row | undefined;
  for (const [index, row] of rows.entries()) {
    const { cells, slots, hasNote, closedBy } = row;
    if (cells.length >= width) continue;
    const isInside = cells.length > 1 && cells[cells.length - 1].slot - cells[0].slot === span;
    if (!isInside && (hasNote || margin === undefined || otherMargin !== undefined)) continue;
    const aligned = pick(row, isInside ? cells[0].slot : margin, pitch, width, GAP);
    if (!cells.every((cell) => aligned.includes(cell))) continue;
    if (aligned[width - 1].symbol === GAP && slots <= margin + span + tail) {
      if (missing > 1 || closedBy.kind !== "end") continue;
      trimmed = row;
    }
    filled[index] = aligned;
  }
  return { filled, trimmed };
}

/** The cells in `count` evenly spaced slots, with `blank` for those that are not filled. */
function pick(row: Row, first: number, pitch: number, count: number, blank: string): Cell[] {
  return Array.from({ length: Math.min(count, MAX_SQUARES + 1) }, (_, column) => {
    const slot = first + column * pitch;
    return row.cells.find((cell) => cell.slot === slot) ?? { symbol: blank, line: row.line, column: row.column, slot };
  });
}
