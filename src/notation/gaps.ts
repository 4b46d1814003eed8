import type { Grid } from "./grid.js";
import { EMPTIES, LETTERS } from "./tokens.js";

/**
 * On a board of digits, a gap in a row is an empty square. The full rows show how the text is laid out, and a short
 * row is filled where it visibly departs from that. Returns the first row that still has another width, or -1.
 *
 * With `mayBeTrimmed`, the board's only empty square may also be missing unseen from the end of a line.
 */
export function fillGaps(grid: Grid, width: number, mayBeTrimmed: boolean): number {
  const margins: number[] = [];
  let pitch = Infinity;
  let tail = Infinity;
  for (let row = 0; row < grid.height; row++) {
    if (grid.lengthOf(row) !== width) continue;
    const first = grid.columnAt(grid.starts[row]);
    const last = grid.columnAt(grid.starts[row + 1] - 1);
    margins.push(first);
    pitch = Math.min(pitch, (last - first) / (width - 1));
    tail = Math.min(tail, grid.spans[row] - last);
  }
  const isLaidOut = (grid.tokens & LETTERS) === 0 && Number.isInteger(pitch);
  const lacksItsOnlyGap = mayBeTrimmed && (grid.tokens & EMPTIES) === 0 && grid.size === grid.height * width - 1;
  const margin = median(margins);

  for (let row = 0; row < grid.height; row++) {
    if (grid.lengthOf(row) === width) continue;
    if (!isLaidOut || grid.lengthOf(row) > width) return row;

    const gaps: number[] = [];
    const end = grid.starts[row + 1];
    let column = margin - pitch;
    for (let index = grid.starts[row]; index < end; index++) {
      for (column += pitch; column < grid.columnAt(index) && gaps.length < width; column += pitch) gaps.push(index);
      column = grid.columnAt(index);
    }
    const atEnd = width - grid.lengthOf(row) - gaps.length;
    const roomAtEnd = Math.ceil((grid.spans[row] - column - tail) / pitch);
    if (atEnd < 0 || (atEnd > 0 && atEnd > roomAtEnd && !(lacksItsOnlyGap && grid.endsLine[row]))) return row;

    for (let i = 0; i < atEnd; i++) gaps.push(end);
    for (let i = gaps.length - 1; i >= 0; i--) grid.insertEmpty(row, gaps[i]);
  }
  return -1;
}

/** One row may be indented differently, as the first often is after copying. */
function median(values: number[]): number {
  const isUniform = values.every((value) => value === values[0]);
  return (isUniform ? values : values.sort((a, b) => a - b))[values.length >> 1];
}
