import { Batch } from "../puzzle/batch.js";
import { CLASSIC } from "../puzzle/named.js";
import { hasKnightsOf, type Puzzle } from "../puzzle/puzzle.js";
import { InputError, tryReading } from "./faults.js";
import { MAX_BOARD_TEXT } from "./grid.js";
import type { JudgeFormat } from "./judge-format.js";
import { JudgeReader } from "./judge-reader.js";
import { type PlainBoards, Source } from "./plain-boards.js";
import { readBoard } from "./read-board.js";
import { type Diagram, readIfWritten } from "./write-board.js";

export interface Boards {
  readonly diagrams: Diagram[];
  /** Set if the text is a judge's input. */
  readonly format?: JudgeFormat;
  /** The fault that came after these boards. */
  readonly error?: InputError;
}

/** What the last lone board of the goal's shape has left. A program that asks about many writes them all alike. */
let recent: { plain: PlainBoards; batch: Batch; source: Source } | undefined;

/**
 * Reads any text that holds boards: a judge's input, one board of any shape, a start and its goal, or a puzzle's name.
 * A judge's boards are those of `puzzle`.
 */
export function readBoards(text: string, puzzle: Puzzle = CLASSIC): Boards {
  const known = readQuickly(text, puzzle);
  if (known) return { diagrams: [known] };

  const { board } = puzzle;
  const diagrams: Diagram[] = [];
  const reader = new JudgeReader({ puzzle }, (batch) => {
    for (let index = 0; index < batch.size; index++) diagrams.push({ board, position: batch.at(index) });
  });
  const error = puzzle.kinds.length === 2 ? tryReading(() => reader.push(text, true)) || undefined : undefined;
  const { count, found = 0, plain } = reader.boards ?? {};
  if (count === undefined && found === 1 && !error) {
    // In a lone board, a gap at the end of a line is in doubt.
    if (plain && !plain.hasGaps) recent = { plain, batch: new Batch(puzzle), source: new Source() };
    return { diagrams };
  }

  // Without a count it takes three boards, or two classic ones, to make a judge's input. The last may be faulty.
  const isClassic = board.id === CLASSIC.board.id && hasKnightsOf(CLASSIC, puzzle.goal);
  const hasFaultyBoard = error !== undefined && error.fault.code !== "unfinished";
  const hasMany = found + Number(hasFaultyBoard) >= (isClassic ? 2 : 3) && error?.fault.code !== "startAndGoal";
  const judged = { diagrams, format: reader.format, error };
  if (count === undefined ? hasMany : found > 0 || !error) return judged;
  if (text.length > MAX_BOARD_TEXT) return { diagrams: [], error: error ?? new InputError({ code: "tooLarge" }) };

  const diagram = tryReading(() => readBoard(text));
  if (!(diagram instanceof InputError)) return { diagrams: [diagram] };
  // The fault to report is that of the first board below the count, if the count cannot be a row.
  const hasPlainCount = count !== undefined && String(count).length < board.width - 1;
  return hasPlainCount && RegExp(`[01*#]{${board.width}}`).test(text) ? judged : { diagrams: [], error: diagram };
}

/** A board that is written as we write it, or as the last one was, needs none of the reader's rules. */
function readQuickly(written: string, puzzle: Puzzle): Diagram | undefined {
  const diagram = readIfWritten(written);
  if (diagram) return written.includes(".") ? diagram : undefined;
  if (recent?.plain.puzzle !== puzzle || written.length > MAX_BOARD_TEXT) return undefined;
  const { plain, batch, source } = recent;
  source.at = source.text.length;
  source.append(`${written}\n`);
  batch.size = 0;
  plain.fill(batch, 1, source);
  const isPlain = batch.size === 1 && source.text.slice(source.at).trim() === "";
  return isPlain ? { board: puzzle.board, position: batch.at(0) } : undefined;
}

/** Like `readBoards`, where exactly one board is wanted. */
export function readOneBoard(text: string, puzzle?: Puzzle): Diagram {
  const { diagrams, error } = readBoards(text, puzzle);
  if (error) throw error;
  if (diagrams.length === 0) throw new InputError({ code: "empty" });
  if (diagrams.length > 1) throw new InputError({ code: "severalBoards", boards: diagrams.length });
  return diagrams[0];
}
