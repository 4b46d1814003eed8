import { EMPTY } from "../puzzle/position.js";
import { createPuzzle, hasKnightsOf } from "../puzzle/puzzle.js";
import { refuseBlankRows, refuseDecimals, refuseDecoration, refuseUnclearGaps } from "./ambiguities.js";
import { faultAt, InputError } from "./faults.js";
import { lostSquare, readGrid } from "./grid.js";
import { rowsIn, splitSideBySide, splitStacked, withoutCommentMarks, withoutCoordinates } from "./layout.js";
import { markNotes, type Style } from "./notes.js";
import { looksLikeName, namedPuzzle, puzzleCalled } from "./puzzle-names.js";
import { fitted, GOAL_CAPTION, type Row, runsOf, START_CAPTION } from "./rows.js";
import { GAP } from "./spelling.js";
import { hasRun, isRun, isWord, type Line, normalise, tokenise } from "./tokens.js";
import { type Diagram, readIfWritten, readWritten, writeBoard } from "./write-board.js";

export type { Diagram };

/** Room for the largest rectangle, with all its holes, on one line. */
const MAX_LINE = 5000;

/** Reads a puzzle's name, one board of any shape, or a start and its goal. */
export function readBoard(written: string): Diagram {
  const text = normalise(written);
  const named = puzzleCalled(text) ?? (looksLikeName(text.trim()) ? namedPuzzle(text.trim()) : undefined);
  if (named) return { ...readWritten(named.start), named };

  const lines = linesOf(text);
  if (!lines.some(hasRun)) {
    if (/^[a-z\d\u3400-\u9fff].*$/i.test(text.trim())) namedPuzzle(text.trim().replace(/\s+/g, " "));
    const title = lines.flat().find(isWord);
    rowsIn(lines);
    throw faultAt(title ?? {}, { code: title ? "onlyTitles" : "empty" });
  }
  refuseDecimals(lines);

  const [beside, stacked] = [splitSideBySide(lines), splitStacked(lines)];
  const parts = beside && (beside.length === 2 || stacked.length === 1) ? beside.flatMap(splitStacked) : stacked;
  if (parts.length > 2) throw faultAt(rowsIn(parts[2])[0] ?? {}, { code: "severalBoards", boards: parts.length });
  const [first, second] = parts.map((part) => readLone(part, parts.length === 1));
  if (!second) return first;

  if (!areAlike(first, second)) throw faultAt(second.place ?? {}, { code: "unlikeBoards" });
  const [caption, nextCaption] = parts.map((part) => rowsIn(part)[0].caption);
  const isGoalFirst = GOAL_CAPTION.test(caption) && !START_CAPTION.test(caption) && !GOAL_CAPTION.test(nextCaption);
  return isGoalFirst ? { ...second, goal: first.position } : { ...first, goal: second.position };
}

function linesOf(text: string): Line[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => {
    if (line.length > MAX_LINE) throw faultAt({ line: index + 1, column: MAX_LINE }, { code: "tooLarge" });
    return tokenise(line, index + 1);
  });
  const uncommented = withoutCommentMarks(lines);
  const style = styleOf(uncommented);
  const marked = uncommented.map((line) => markNotes(line, style));
  // A title or a note may have hidden the marks.
  return uncommented === lines ? withoutCommentMarks(marked) : marked;
}

/** How the rows are written, to judge by the lines that have no note. */
function styleOf(lines: readonly Line[]): Style {
  const runsIn = (line: Line): string[] => line.filter(isRun).map(({ text }) => text);
  const isOfDigits = lines.some((line) => /^(?!.*[a-z]).*?(?:[01].*[01*]|\*[01])/i.test(runsIn(line).join("")));
  const trial: Style = { width: 3, letters: isOfDigits ? "none" : "any" };
  const marked = lines.map((line) =>
    markNotes(
      line.map((token) => ({ ...token })),
      trial,
    ),
  );
  const bare = marked.filter((line) => hasRun(line) && !line.some(isWord));
  if (bare.length === 0) return trial;

  const start = bare[0].findIndex(isRun);
  const end = bare[0].findIndex(({ kind }, at) => at > start && (kind === "closer" || kind === "end"));
  const runs = runsIn(bare[0].slice(start, end));
  const isRowWords = runs.every(({ length }) => length > 1 && length === runs[0].length) && runs[0] !== "-1";
  const rows = [...bare.flatMap(runsIn), ...marked.flatMap(runsIn).filter((run) => /[*._]./.test(run))];
  const hasSmallLetters = rows.some((row) => /[ac-mo-vx-z]/.test(row));
  return {
    width: (isRowWords ? runs[0] : runs.join("")).length,
    letters: isOfDigits ? "none" : hasSmallLetters ? "any" : "capitals",
  };
}

function readLone(labelled: readonly Line[], isWholeText: boolean): Diagram {
  const unlabelled = withoutCoordinates(labelled);
  const lines = unlabelled ?? labelled;
  const written = rowsIn(lines);
  if (written.length === 0) throw new InputError({ code: "empty" });
  const isCutByNote = ({ hasNote, closedBy }: Row): boolean => hasNote && (isWord(closedBy) || closedBy.text === "(");
  const isOneLine = written
    .slice(1)
    .every(({ line }, index) => line === written[0].line && isCutByNote(written[index]));
  const rows = isOneLine && !unlabelled ? unfold(written) : written;
  const place = { line: rows[0].line, column: rows[0].column };
  refuseBlankRows(rows, lines);
  if (!unlabelled) refuseDecoration(rows);

  const { board, position, cells, trimmed } = readGrid(rows);
  const gaps = cells.filter(({ symbol }) => symbol === GAP).length;
  if (gaps > 0) refuseUnclearGaps(rows, lines, gaps);
  if (trimmed) throw lostSquare(trimmed);
  if (!position.includes(EMPTY)) {
    throw faultAt(place, { code: rows.some((row) => runsOf(row.cells).length > 1) ? "unclearGaps" : "noEmptySquare" });
  }
  const isBare = !unlabelled && rows.every(({ closedBy }) => closedBy.text !== "/");
  if (isBare && board.width === 1) throw faultAt(place, { code: "oneColumn" });
  if (isBare && isWholeText && rows === written && hasLikeHalves({ board, position }))
    throw faultAt(rows[Math.ceil(board.height / 2)], { code: "oneOrTwoBoards" });
  return { board, position, place };
}

/** A board on one line has a row in each word, or else it is square. A final slash marks one that really is one row. */
function unfold(parts: readonly Row[]): Row[] {
  const row =
    parts.length === 1
      ? parts[0]
      : { ...parts[0], cells: parts.flatMap(({ cells }) => cells).map((cell) => ({ ...cell, slot: cell.column })) };
  if (row.closedBy.text === "/") return [row];
  const words = runsOf(row.cells).map(({ length }) => length);
  const longest = Math.max(...words);
  const side = Math.ceil(Math.sqrt(row.cells.length));
  const hasRowWords = words.length > 2 ? longest > 1 : words.length === 2 && words[0] === words[1] && longest > 1;
  const rows = fitted([row], hasRowWords ? { width: longest, height: Infinity } : { width: side, height: side });
  if (rows.length > 1 && (hasRowWords || (side > 2 && rows.length === side))) return rows;
  if (hasRowWords) return runsOf(row.cells).map((cells) => ({ ...row, cells, slots: 0, column: cells[0].column }));
  throw faultAt(row, { code: "notSquare", squares: row.cells.length });
}

function areAlike(first?: Diagram, second?: Diagram): boolean {
  if (!first || first.board.id !== second?.board.id) return false;
  return hasKnightsOf(createPuzzle(first.board, first.position), second.position);
}

/** Whether a tall board could also be a start with its goal below, directly or after a ruled line such as `***`. */
function hasLikeHalves({ board, position }: Diagram): boolean {
  const { width, height } = board;
  if (width < 3 || height < 6 || height <= width) return false;
  const rows = writeBoard(board, position).split("/");
  const half = Math.floor(height / 2);
  const [top, bottom] = [rows.slice(0, half), rows.slice(-half)].map((part) => readIfWritten(part.join("/")));
  return /^(?:\.*|#*)$/.test(rows.slice(half, -half).join("")) && areAlike(top, bottom);
}
