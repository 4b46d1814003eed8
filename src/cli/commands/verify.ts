import { type Budget, type Verification, verify } from "../../index.js";
import { understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import * as reasons from "../../messages/reasons.js";
import * as solving from "../../messages/solving.js";
import { readProblem } from "../../notation/problem.js";
import { countBoardWords, readOneProblem, readPipedText } from "../board-source.js";
import { drawProblem } from "../drawing.js";
import { EXIT, UsageError } from "../exit.js";
import { say } from "../language.js";
import type { ProblemOptions } from "../options.js";
import { print, printJson } from "../output.js";

export async function verifyCommand(words: string[], options: ProblemOptions & Budget): Promise<void> {
  if (words.length === 0 && !options.puzzle) throw new UsageError(say(solving).needsBoard);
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
  else print(...drawProblem(problem), ...explain(result));
  if (result.status === "stopped" && result.reachesGoal) process.exitCode = EXIT.stopped;
  else if (result.status !== "shortest") process.exitCode = EXIT.wrong;
}

function explain(result: Verification): string[] {
  const words = say(solving);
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
