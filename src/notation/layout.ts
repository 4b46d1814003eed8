// What only the whole of a short text can show: its comment marks, its coordinates, and where one board ends.

import { after, hasCommentMark } from "./notes.js";
import { hasEmptyMark, isTableRule, type Row, RowReader } from "./rows.js";
import { fileName } from "./squares.js";
import { endOf, hasRun, isRun, isWord, type Line, type Token, touch } from "./tokens.js";

/** Where the empty squares are marked, a spreadsheet's blank row is only a blank line, and a table's blank head no row. */
export function rowsIn(lines: readonly Line[]): Row[] {
  const reader = new RowReader();
  const rows = lines.flatMap((line) => reader.read(line));
  const isSheet = rows.some(({ delimiter, cells }) => delimiter && cells.length > 0);
  const hasMarks = hasEmptyMark(rows);
  return rows.filter((row, index) => {
    const isKept = row.cells.length > 0 || (row.delimiter === "|" && index > 0) || (isSheet && !hasMarks);
    if (!isKept && rows[index + 1]) rows[index + 1].parting += row.parting;
    return isKept;
  });
}

/**
 * `# ` before every line is a comment mark, unless holes frame the board on the right as well. So is `* ` before rows
 * whose squares touch.
 */
export function withoutCommentMarks(lines: Line[]): Line[] {
  const written = lines.filter(hasRun);
  const markOf = (line: Line): number => line.findIndex((token) => isRun(token) || token.text === "#");
  const isStarred = ([star, row]: Line): boolean => star.text === "*" && /^[\d*._#WB]{3,}$/.test(row.text);
  const marked = written.map((line) => line.slice(markOf(line)));
  const isCommented = marked.every(hasCommentMark) || marked.every(isStarred);
  const isFramed = written.every((line) => line[line.length - 2].text === "#");
  return isCommented && !isFramed ? lines.map((line) => (hasRun(line) ? after(line, markOf(line) + 1) : line)) : lines;
}

/** The lines without their rank numbers and file letters, if they have any. */
export function withoutCoordinates(lines: readonly Line[]): Line[] | undefined {
  const written = lines.filter(hasRun);
  const isIndexed = hasIndexes(written);
  const files = isIndexed
    ? [written[0]]
    : [written[0], written[written.length - 1]].filter((line) => line && isFileLine(line));
  const ranks = written.filter((line) => !files.includes(line));
  const countsOn = (side: 0 | -1): boolean => {
    const numbers = ranks.map((line) => Number(/^\d\d?(?=\.?$)/.exec(line.filter(isRun).at(side)?.text ?? "")));
    const isCounting =
      numbers.every((rank, row) => rank === ranks.length - row) || numbers.every((rank, row) => rank === row + 1);
    return ranks.length > 0 && isCounting && ranks.every(({ length }) => length > 2);
  };
  // Without file letters, 1 and 2 beside two rows might be squares. A 3 cannot be.
  const isLeft = isIndexed || ((ranks.length > 2 || files.length > 0) && countsOn(0));
  const isRight = !isIndexed && (ranks.length > 2 || (files.length > 0 && !isLeft)) && countsOn(-1);
  // Without rank numbers, the letters must be written in a way in which the knights are not.
  const textOf = (some: Line[]): string => some.flatMap((line) => line.filter(isRun).map(({ text }) => text)).join("");
  const knights = textOf(ranks);
  const isUnlike =
    /^[^a-z]*[01][^a-z]*$/i.test(knights) || (/^[^a-z]*[A-Z][^a-z]*$/.test(knights) && /^[a-z]+$/.test(textOf(files)));
  if (!isLeft && !isRight && !(files.length > 0 && isUnlike)) return undefined;

  return lines.flatMap((line) => {
    if (!ranks.includes(line)) return files.includes(line) ? [] : [line];
    const runs = line.filter(isRun);
    const inner = isRight ? before(line, runs[runs.length - 1]) : line;
    if (!isLeft) return [inner];
    // A rank's own comma or tab goes with it, or the row would begin with a blank cell.
    const next = line.indexOf(runs[0]) + 1;
    return [after(inner, next).filter((token) => token !== line[next] || !/^[,;\t]$/.test(token.text))];
  });
}

/** Whether the rows and columns are both numbered from 0, about a blank corner, as a program prints a table. */
function hasIndexes(written: readonly Line[]): boolean {
  const [head = [], ...rest] = written.map((line) => line.filter(isRun));
  const firsts = rest.map(([first]) => first);
  const areNumbered = [head, firsts].every((runs) => countsFromZero(runs.map(({ text }) => text)));
  return head.length > 2 && head[0].column > firsts[0]?.column && areNumbered;
}

export function countsFromZero(texts: readonly string[]): boolean {
  return texts.every((text, index) => text === `${index}`);
}

function isFileLine(line: Line): boolean {
  const words = line.filter(isRun).map(({ text }) => text.toLowerCase());
  const names = words.length === 1 ? [...words[0]] : words;
  return !line.some(({ text }) => text === "/") && names.every((name, column) => name === fileName(column));
}

function before(line: Line, { line: number, column }: Pick<Token, "line" | "column">): Line {
  return [
    ...line.filter((token) => token.column < column && token.kind !== "end"),
    { kind: "end", text: "", line: number, column },
  ];
}

/** Boards beside each other are parted in every line by more space than their squares are. Tables show it in their rules. */
export function splitSideBySide(lines: readonly Line[]): Line[][] | undefined {
  const written = lines.filter(hasRun);
  const isTable = written.some((line) => line.filter(({ text }) => text === "|").length > 1);
  const arrow = written.flat().find(({ kind }) => kind === "arrow");
  const isBracketed = written.some((line) => line.some(({ text }) => /^(?:[/[{"']|\\n)$/.test(text)));
  if (written.length < 2 || (isBracketed && !arrow)) return undefined;
  const rule = lines.find(isTableRule) ?? [];
  const corners = rule.filter(
    (token, at) => token.text === "+" && rule[at - 1]?.text === "+" && !touch(rule[at - 1], token),
  );
  const tableCuts = (corners.length > 0 || !arrow ? corners : [arrow]).map(({ column }) => column - 1);
  const cutsOf = (line: Line): number[] => (isTable ? tableCuts : widestSpaces(hasRun(line) ? line : written[0]));
  const boards = cutsOf(written[0]).length + 1;
  if (boards < 2 || boards > 16 || written.some((line) => cutsOf(line).length !== boards - 1)) return undefined;

  const parts = Array.from({ length: boards }, (_, board) =>
    lines.map((line) => {
      const [from = 0, to = Infinity] = [cutsOf(line)[board - 1], cutsOf(line)[board]];
      const own = line.filter(({ column, kind }) => column >= from && kind !== "arrow");
      return before(own, { line: line[0].line, column: Math.min(to, line[line.length - 1].column) });
    }),
  );
  return isTable || parts.every(looksLikeBoard) ? parts : undefined;
}

/** The columns at which the widest spaces between a line's runs end. */
function widestSpaces(line: Line): number[] {
  const runs = line.filter(isRun);
  const spaces = runs.slice(1).map(({ column }, index) => column - endOf(runs[index]));
  const widest = Math.max(...spaces);
  return runs.filter((_, index) => spaces[index - 1] === widest).map(({ column }) => column);
}

function looksLikeBoard(lines: readonly Line[]): boolean {
  const rows = lines.filter(hasRun).map((line) => line.flatMap((token) => (isRun(token) ? token.text : [])).join(""));
  const isNumbering = rows.every((row, index) => row === `${index + 1}.` || row === `${rows.length - index}.`);
  return !isNumbering && rows.every(({ length }) => length > 1) && /[*._2]|-1|n\d|\dn/i.test(rows.join(" "));
}

/** Boards after each other are parted by a title, an arrow, or more line ends or brackets than their rows are. */
export function splitStacked(lines: Line[]): Line[][] {
  const rows = withoutCoordinates(lines) ? [] : rowsIn(lines);
  const firmest = rows.reduce((most, { parting }, index) => (index > 0 ? Math.max(most, parting) : 0), 0);
  const starts = [...rows.keys()].filter((index) => index > 0 && rows[index].parting === firmest);
  // Only rows are ever alone between two breaks.
  const isAlone = (start: number, index: number): boolean => start - (starts[index - 1] ?? 0) === 1;
  if (firmest < Infinity && [...starts, rows.length].some(isAlone)) return [lines];

  const ends = starts.map((start) => rows[start - 1].closedBy);
  const parts: Line[][] = [[]];
  for (const line of lines) {
    let from = 0;
    for (const [at, token] of line.entries()) {
      if (token !== ends[parts.length - 1]) continue;
      parts[parts.length - 1].push([
        ...line.slice(from, at),
        ...(isWord(token) ? [] : [token]),
        { ...token, kind: "end", text: "" },
      ]);
      parts.push([]);
      from = at;
    }
    parts[parts.length - 1].push(line.slice(from));
  }
  return parts;
}
