import { type Budget, type Verification, verify } from "../../index.js";
import { understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import * as reasons from "../../messages/reasons.js";
import * as results from "../../messages/results.js";
import { type GoalOptions, givenPuzzle, readProblem } from "../../notation/problem.js";
import { readBoards } from "../../notation/read-boards.js";
import { MAX_SQUARES } from "../../puzzle/board.js";
import { drawProblem } from "../drawing.js";
import { isStdin, namesFile, readOneProblem, readPipedText } from "../input.js";
import type { ProblemOptions } from "../options.js";
import { EXIT, print, printJson, say, UsageError } from "../terminal.js";

export async function verifyCommand(words: string[], options: ProblemOptions & Budget): Promise<void> {
  if (words.length === 0 && !options.puzzle) throw new UsageError(say(results).needsBoard);
  const boardLength = countBoardWords(words, options);
  const read =
    boardLength > 0
      ? await readOneProblem(words.slice(0, boardLength).join(" "), options)
      : readProblem(undefined, options);
  const problem = problemUnder(read, options.rules);
  const moves = words.length > boardLength ? words.slice(boardLength).join(" ") : await readPipedText();
  const { start, ...game } = understood(problem);
  const { timeout, memory, onProgress } = options;
  const result = verify(start, moves, { ...game, timeout, memory, onProgress });

  if (options.json) printJson(result);
  else print(...drawProblem(problem), ...explainVerification(result));
  if (result.status === "stopped" && result.reachesGoal) process.exitCode = EXIT.stopped;
  else if (result.status !== "shortest") process.exitCode = EXIT.wrong;
}

/**
 * How many of the words are the board: as many as read as one, before the first square's name. If none do, the
 * fault is the board's only where they look like one, since with `--puzzle` the moves may come first.
 */
export function countBoardWords(words: readonly string[], options: GoalOptions): number {
  if (words.length > 0 && (isStdin(words[0]) || namesFile(words[0]))) return 1;
  const isBoard = (count: number): boolean => {
    const { diagrams, error } = readBoards(words.slice(0, count).join(" "), givenPuzzle(options));
    // A move's number, such as "1.", would be a board of two squares.
    return !error && diagrams[0]?.board.size > 3;
  };
  const firstSquare = words.findIndex((word) => !/[/\n]/.test(word) && /[a-z]\d/i.test(word));
  const most = Math.min(firstSquare < 0 ? words.length : firstSquare, 2 * MAX_SQUARES);
  const looksLikeBoard = (word = ""): boolean => /[/*_|]|\.[.a-z]|[01]{4}|^[wb][wb.]+$/i.test(word);
  for (let count = most; count > 0; count--)
    if (isBoard(count) && !looksLikeBoard(count < most ? words[count] : "")) return count;
  const boardLike = words.slice(0, most).findLastIndex(looksLikeBoard) + 1;
  return boardLike || (options.puzzle === undefined ? 1 : 0);
}

function explainVerification(result: Verification): string[] {
  const words = say(results);
  const { length } = result;
  switch (result.status) {
    case "shortest":
      return [words.right(length)];
    case "illegal":
      return [words.illegal(result.number, result.move, reasons.describeCause(result.cause, say(reasons)))];
    case "incomplete":
      return [words.incomplete(length, result.remaining)];
    case "unsolvable":
      return [words.hopeless(length, reasons.describeCause(result.cause, say(reasons)))];
    case "too-long":
      return [words.tooLong(length, result.distance), words.lostGround(result.number, result.move)];
    case "stopped":
      return [result.reachesGoal ? words.notCompared(length) : words.remainderUnknown(length)];
  }
}
