import { checkMethod } from "../../library/problem.js";
import * as common from "../../messages/common.js";
import { type FormatName, judgeAnswer } from "../../notation/judge-format.js";
import { JudgeReader } from "../../notation/judge-reader.js";
import { type GoalOptions, judgePuzzle } from "../../notation/problem.js";
import { BATCH_SIZE, type Batch } from "../../puzzle/batch.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Progress, Stopped } from "../../solver/budget.js";
import { type SearchOptions, Solver } from "../../solver/solver.js";
import { askToType, isStdin, locate, nameOf, namesFile, readText } from "../input.js";
import { EXIT, isTerminal, STDIN, say, showProgress, UsageError, writeNow } from "../terminal.js";

/** Room for the answer of any format. */
const LONGEST_LINE = 64;

interface JudgeOptions extends SearchOptions {
  format?: FormatName;
  /** Hears the input's count, before the first board is answered. */
  onCount?: (count: number) => void;
}

/** The default command: a drop-in for a correct solution, of the classic problem or of a teacher's own. */
export function answerJudgeInput(file: string | undefined, options: JudgeOptions & GoalOptions): void {
  const puzzle = judgePuzzle(options, options.format);
  checkMethod(puzzle, options);
  answerBoards(file, puzzle, options);
}

/** The main job: answers a judge's input, each piece of it as soon as it has arrived. */
export function answerBoards(file: string | undefined, puzzle: Puzzle, options: JudgeOptions): void {
  if (!isStdin(file) && !namesFile(file)) throw new UsageError(say(common).noSuchFile(file));
  const isTyped = isStdin(file) && isTerminal(STDIN);
  const solver = new Solver(puzzle);
  const reader = new JudgeReader({ puzzle, format: options.format, isTyped }, answer);
  const distances = new Int32Array(BATCH_SIZE);
  let limit: number | undefined;
  /** Each answer's line, by its distance plus 1. */
  const lines: Buffer[] = [];
  const output = Buffer.allocUnsafe(LONGEST_LINE * BATCH_SIZE);
  let earlierBoards = 0;
  /** How many boards of the batch are answered, and how many of those are printed. */
  let answered = 0;
  let printed = 0;

  function printAnswers(): void {
    let end = 0;
    for (; printed < answered; printed++) {
      const distance = distances[printed];
      lines[distance + 1] ??= Buffer.from(`${judgeAnswer(distance, reader.format, limit ?? Infinity)}\n`);
      const line = lines[distance + 1];
      for (let at = 0; at < line.length; at++) output[end++] = line[at];
    }
    if (end > 0) writeNow(output.subarray(0, end));
  }

  function onProgress(progress: Progress): void {
    printAnswers();
    showProgress(progress);
  }

  function answer(batch: Batch): void {
    if (limit === undefined) options.onCount?.(reader.boards?.count ?? Infinity);
    limit = options.limit ?? reader.format.limit;
    earlierBoards += printed;
    solver.upcoming = reader.expected;
    answered = printed = 0;
    try {
      solver.distances(batch, { ...options, limit, onProgress }, distances, (done) => {
        answered = done;
      });
      answered = batch.size;
    } finally {
      printAnswers();
    }
  }

  if (isTyped) askToType(say(common).typeBoards(puzzle.board.height));
  try {
    for (const text of readText(file)) {
      reader.push(text);
      if (isTyped && reader.boards && reader.boards.found === reader.boards.count) break;
    }
    reader.end();
  } catch (error) {
    if (!(error instanceof Stopped)) throw locate(() => nameOf(file), error);
    const stop = say(common).stopped(error.resource);
    throw new UsageError(say(common).stoppedOn(earlierBoards + printed + 1, stop, error.lowerBound), EXIT.stopped);
  }
}
