// The second step of reading: tokens become rows. The rules are those of "Rows" in docs/formats.md.

import { faultAt } from "./faults.js";
import { endOf, hasRun, isRun, isWord, type Line, type Token } from "./tokens.js";

/** What stands for one square or hole. */
export interface Cell {
  readonly symbol: string;
  readonly line: number;
  readonly column: number;
  /** Its field in a row that has a delimiter, and otherwise its character, counted from the row's start. */
  readonly slot: number;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** How many slots it has, filled or blank. */
  readonly slots: number;
  /** What parts the cells, if anything does. */
  readonly delimiter: string;
  readonly closedBy: Token;
  readonly line: number;
  readonly column: number;
  /** Beside a note, the spaces at a row's edges say nothing. */
  hasNote: boolean;
  /** The titles, labels and arrows since the row before. */
  caption: string;
  /** How firmly it is parted from the row before. A title or an arrow makes that infinite. */
  parting: number;
}

export interface Shape {
  readonly width: number;
  readonly height: number;
}

export const START_CAPTION = /start|initial|初始|起始/i;
export const GOAL_CAPTION = /\b(?:goal|target|final)|目标/i;
export const isEmptyMark = ({ symbol }: Cell): boolean => "*._2".includes(symbol) || symbol === "-1";
export const hasEmptyMark = (rows: readonly Row[]): boolean => rows.some(({ cells }) => cells.some(isEmptyMark));
/** A line end parts rows more firmly than any usual number of brackets. */
export const LINE_PARTING = 10;

/** Takes one line after another, with their notes marked. If the shape is known, a line may hold rows without a break. */
export class RowReader {
  /** The lines so far of a row that has each cell on a line. */
  private held: Line = [];
  private caption = "";
  private parting = 0;

  constructor(private readonly shape?: Shape) {}

  get isInRow(): boolean {
    return this.held.length > 0;
  }

  read(next: Line): Row[] {
    if (isListedCell(next)) {
      this.held.push(...next.slice(0, -1));
      return [];
    }
    const line = this.isInRow ? this.held.splice(0).concat(next) : next;
    const hasNote = line.some(isWord);
    const hasSquares = hasRun(line);
    const hasSlash = line.some(({ text }) => text === "/");
    const rows: Row[] = [];
    let words = "";
    for (let from = 0, to = 0; to < line.length; to++) {
      const token = line[to];
      if (token.kind === "stray") throw strayFault(token);
      if (!["closer", "word", "arrow", "end"].includes(token.kind)) continue;
      if (isWord(token) && hasSquares && [to - 1, to + 1].every((at) => /^[,|]$/.test(line[at]?.text)))
        throw faultAt(token, { code: "wideCell" });
      const written = rowsBetween(line, from, to);
      for (const row of this.shape ? fitted(written, this.shape) : written) {
        const leadsOn = GOAL_CAPTION.test(words) || /^(?:to|end) $/i.test(words);
        row.hasNote = hasNote;
        row.caption = this.caption + words + (leadsOn && !GOAL_CAPTION.test(words) ? "→" : "");
        row.parting = leadsOn ? Infinity : this.parting;
        rows.push(row);
        this.caption = words = "";
        // Where slashes join rows, a comma or a quote parts boards.
        this.parting = hasSlash && /separator|quote/.test(row.closedBy.kind) ? 2 : 0;
      }
      if (token.kind === "word") words += `${token.text} `;
      else if (token.kind === "arrow") this.part("→");
      else if (token.kind === "closer") this.parting++;
      from = to + 1;
    }
    if (rows.length === 0 && hasNote) this.part(words);
    if (!isTableRule(line)) this.parting += LINE_PARTING;
    return rows;
  }

  private part(caption: string): void {
    this.caption = this.caption.slice(-200) + caption;
    this.parting = Infinity;
  }
}

function strayFault(token: Token): Error {
  const [character] = token.text;
  return faultAt(token, character === "\ufffd" ? { code: "notText" } : { code: "badCharacter", character });
}

/** In indented JSON each cell has a line, which ends in a comma unless the row ends. */
export function isListedCell(line: Line): boolean {
  if (line.length > 5 || line[0].column === 1 || line.at(-2)?.text !== ",") return false;
  return /^(?:-1|[\w*.#]|"[\w*.#]?"|'[\w*.#]?'),$/.test(line.map(({ text }) => text).join(""));
}

export function isTableRule(line: Line): boolean {
  return /^[+|]$/.test(line[0].text) && !hasRun(line) && line.some(({ kind }) => kind === "ornament");
}

/** The rows from `line[from]` to `line[to]`, which closes the last. Between them, only punctuation can close one. */
function rowsBetween(line: Line, from: number, to: number): Row[] {
  const rows: Row[] = [];
  for (let start = from, first = from; first < to; first++) {
    if (!isRun(line[first])) continue;
    const delimiter = delimiterOf(line, start, first, to);
    const quotesCells = delimiter || (isOneCell(line[first]) && line[first + 1].kind === "quote");
    const closes = ({ kind, text }: Token): boolean =>
      kind === "quote" ? !quotesCells : kind === "separator" && text !== delimiter && text !== "\t";
    let end = first;
    while (end < to && !closes(line[end])) end++;
    for (let at = start; at < first && !delimiter; at++) if (line[at].kind !== "ornament") start = at + 1;
    rows.push(rowOf(line, start, end, delimiter));
    first = end;
    start = end + 1;
  }
  return rows.length > 0 || from === to ? rows : blankRow(line, from, to);
}

const isOneCell = ({ text }: Token): boolean => text.length === 1 || text === "-1";

/** The separator that follows the row's first square, or that comes before its only one. */
function delimiterOf(line: Line, start: number, first: number, to: number): string {
  const isBar = (at: number): boolean => line[at].text === "|";
  // Only a table has a blank field between two bars.
  if (isBar(start) && line.some((_, at) => at > start && at < to && isBar(at - 1) && isBar(at))) return "|";
  if (!isOneCell(line[first])) return "";
  let delimiter = "";
  for (let at = first + 1; at < to; at++) {
    const { kind, text } = line[at];
    if (kind === "run") return delimiter;
    if (kind === "separator" && text !== "\t") return text;
    if (kind === "separator") delimiter = text;
  }
  return delimiter || (line.slice(start, first).find(({ kind }) => kind === "separator")?.text ?? "");
}

/** Separators with nothing between them are a row of blank cells, in a table or if nothing else shares their brackets. */
function blankRow(line: Line, from: number, to: number): Row[] {
  const tokens = line.slice(from, to);
  const separators = tokens.filter(({ kind }) => kind === "separator");
  const delimiter = separators[0]?.text;
  // A dash in a cell leaves it blank. In a table, dashes make a rule.
  const isRuled = ({ kind, text }: Token): boolean => kind === "ornament" && (text !== "-" || delimiter === "|");
  if (!delimiter || tokens.some(isRuled)) return [];
  const isEnclosed = (from === 0 || /^(?:[([{/]|\S+ )$/.test(line[from - 1].text)) && /^[)\]}/]?$/.test(line[to].text);
  return (delimiter === "|" ? separators.length > 1 : isEnclosed) ? [rowOf(line, from, to, delimiter)] : [];
}

function rowOf(line: Line, from: number, to: number, delimiter: string): Row {
  const margin = from > 0 ? endOf(line[from - 1]) : 1;
  const cells: Cell[] = [];
  // A table's outer bars only frame it.
  let field = delimiter === "|" && line[from].text === "|" ? -1 : 0;
  for (let at = from; at < to; at++) {
    const token = line[at];
    if (token.text === delimiter) field++;
    if (!isRun(token)) continue;
    let { column } = token;
    for (const symbol of isOneCell(token) ? [token.text] : token.text) {
      cells.push({ symbol, line: token.line, column, slot: delimiter ? field : column - margin });
      column++;
    }
  }
  const slots = delimiter ? field + Number(delimiter !== "|" || line[to - 1].text !== "|") : line[to].column - margin;
  const { line: number, column } = cells[0] ?? line[from];
  return { cells, slots, delimiter, closedBy: line[to], line: number, column, hasNote: false, caption: "", parting: 0 };
}

/** Cuts or joins what stands between two closers into rows of a known width, if the text shows where. */
export function fitted(rows: Row[], shape: Shape): Row[] {
  if (rows.length === 0 || (rows.length === 1 && rows[0].cells.length <= shape.width)) return rows;
  const cells = rows.flatMap((row) => row.cells);
  const isCounted = cells.length === shape.width || (cells.some(isEmptyMark) && fallsIntoRows(cells, shape));
  if (!isCounted) return rows.flatMap((row) => cutAtGaps(row, shape));
  return chunks(cells, shape.width).map((part) => partOf(rows[rows.length - 1], part, part[0].slot, shape.width));
}

/** Whether no run of cells reaches from the middle of a row into another. Only whole boards may run their rows together. */
function fallsIntoRows(cells: readonly Cell[], { width, height }: Shape): boolean {
  let first = 0;
  const isWhole = cells.length % (width * height) === 0;
  const fits = ({ length }: Cell[]): boolean => {
    const column = first % width;
    first += length;
    return column + length <= width || (isWhole && column === 0 && length % width === 0);
  };
  return cells.length % width === 0 && runsOf(cells).every(fits);
}

/** Where gaps are empty squares, the rows on one line are evenly spaced: one space apart, or with none in a whole board. */
function cutAtGaps(row: Row, { width, height }: Shape): Row[] {
  const { cells, slots, delimiter } = row;
  if (cells.length <= width + 1 && (cells.length <= width || slots !== width * height)) return [row];
  const [first, last] = [cells[0].slot, cells[cells.length - 1].slot];
  const cut = (origin: number, pitch: number): Row[] => {
    const parts: Cell[][] = Array.from({ length: Math.floor((last - origin) / pitch) + 1 }, () => []);
    for (const cell of cells) parts[Math.floor((cell.slot - origin) / pitch)].push(cell);
    return parts.map((part, index) =>
      partOf(row, part, origin + index * pitch, Math.min(width, slots - origin - index * pitch)),
    );
  };
  const runs = runsOf(cells);
  if (!cells.some(isEmptyMark)) {
    const isSpacedFrom = (origin: number): boolean => cells.every(({ slot }) => (slot - origin) % (width + 1) < width);
    const origin = delimiter || runs.length === cells.length ? undefined : [first, first - 1].find(isSpacedFrom);
    if (origin !== undefined && origin >= 0) return cut(origin, width + 1);
    const isUnbroken = delimiter || cells.length >= width * height - 1;
    if (isUnbroken && last - first + 1 === width * height) return cut(first, width);
    if (isUnbroken && slots === width * height) return cut(0, width);
    if (fallsIntoRows(cells, { width, height }))
      return chunks(cells, width).map((part) => partOf(row, part, part[0].slot, width));
  }
  const looksLikeRows = runs.every(({ length }) => Math.abs(length - width) <= 1);
  return looksLikeRows ? runs.map((run) => partOf(row, run, run[0].slot, run.length)) : [row];
}

function partOf(row: Row, cells: readonly Cell[], origin: number, slots: number): Row {
  const { line, column } = cells[0] ?? row;
  const closedBy = cells.at(-1) === row.cells.at(-1) ? row.closedBy : { ...row.closedBy, kind: "space" as const };
  const moved = cells.map((cell) => ({ symbol: cell.symbol, line, column: cell.column, slot: cell.slot - origin }));
  return { cells: moved, slots, delimiter: "", closedBy, line, column, hasNote: false, caption: "", parting: 0 };
}

/** The groups of cells that touch. */
export function runsOf(cells: readonly Cell[]): Cell[][] {
  const runs: Cell[][] = [];
  for (const [index, cell] of cells.entries()) {
    if (cell.column - 1 === cells[index - 1]?.column) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  }
  return runs;
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, index) => items.slice(index * size, (index + 1) * size));
}
