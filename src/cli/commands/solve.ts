import {
  applyMoves,
  type Progress,
  type SolveOptions,
  type SolveResult,
  Stopped,
  solutions,
  solve,
  squaresOf,
} from "../../index.js";
import { solverFor } from "../../library/cache.js";
import { type Understood, understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import { stoppedResult } from "../../library/solve.js";
import * as reasons from "../../messages/reasons.js";
import * as results from "../../messages/results.js";
import { drawBoard, readWritten } from "../../notation/write-board.js";
import { squareAt } from "../../puzzle/board.js";
import { drawProblem } from "../drawing.js";
import { forEachProblem } from "../input.js";
import { unlessInterrupted } from "../signals.js";
import { EXIT, print, printJson, say, UsageError } from "../terminal.js";

/** How the result is shown. */
type View = { json?: boolean; steps?: boolean; isInterrupted?: boolean };

/** Watching for Ctrl-C takes a thread for each board. With so many still to come, it simply ends the command. */
const MANY_BOARDS = 20;

export async function solveCommand(
  argument: string | undefined,
  options: SolveOptions & View & { goal?: string; all?: boolean },
): Promise<void> {
  const { json, count, limit, algorithm, heuristic, timeout, memory, rules } = options;
  let number = 0;
  await forEachProblem(argument, options, (read, upcoming) => {
    const problem = problemUnder(read, rules);
    const boards = understood(problem);
    if (!json) {
      if (++number > 1) print("");
      if (number > 1 || upcoming > 0) print(say(results).board(number), "");
      print(...drawProblem(problem));
    }

    let latest: Progress = { lowerBound: 0, nodes: 0, seconds: 0 };
    function onProgress(progress: Progress): void {
      latest = progress;
      options.onProgress?.(progress);
    }
    const asked = { goal: boards.goal, rules, count, limit, algorithm, heuristic, timeout, memory, onProgress };
    solverFor(problem.puzzle).upcoming = upcoming;
    const search = (): SolveResult => solve(boards.start, asked);
    const result = upcoming < MANY_BOARDS ? unlessInterrupted(search) : search();
    if (!result) {
      report(stoppedResult(boards, latest, "time"), { ...options, isInterrupted: true });
      throw new UsageError(say(results).interrupted, EXIT.interrupted);
    }
    if (result.status === "solved" && options.all) listAll(result, asked, options);
    else report(result, options);
  });
}

function listAll(solved: SolveResult & { status: "solved" }, asked: SolveOptions, view: View): void {
  if (!view.json) print(...summarise(solved));
  try {
    for (const moves of solutions(solved.start, asked)) {
      if (view.json) printJson({ ...solved, moves });
      else printMoves(solved, moves, view);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    const { start, goal, rules, turn, distance, moves } = solved;
    const standing = { lowerBound: distance, upperBound: distance, best: moves };
    report(stoppedResult({ start, goal, rules, turn }, standing, error.resource), view);
  }
}

function report(result: SolveResult, { json, steps, isInterrupted }: View): void {
  if (result.status === "stopped") process.exitCode = EXIT.stopped;
  if (json) {
    printJson(isInterrupted ? { ...result, resource: "interrupt" } : result);
    return;
  }
  if (result.status === "stopped" && !isInterrupted) print(say(results).stoppedBy(result.resource));
  print(...summarise(result));
  const moves = result.status === "stopped" ? result.best : result.status === "solved" ? result.moves : [];
  if (moves?.length) printMoves(result, moves, { steps });
}

function summarise(result: SolveResult): string[] {
  const words = say(results);
  switch (result.status) {
    case "solved":
      return [words.solved(result.distance), ...(result.solutions ? [words.solutions(BigInt(result.solutions))] : [])];
    case "unsolvable":
      return [words.unsolvable(reasons.describeCause(result.cause, say(reasons)))];
    case "beyond-limit":
      return [words.beyondLimit(result.lowerBound)];
    case "stopped":
      if (result.moves) return [words.notAllFound(result.moves.length)];
      return [
        result.best ? words.bestFound(result.best.length, result.lowerBound) : words.noneFound(result.lowerBound),
      ];
  }
}

function printMoves({ start, goal }: Understood, moves: string[], { steps }: View): void {
  print(moves.join(" "));
  let now = start;
  for (const [index, move] of steps ? moves.entries() : []) {
    now = applyMoves(now, move, { goal });
    const { board, position } = readWritten(now);
    const marked = squaresOf(start, move).map(([row, column]) => squareAt(board, row, column));
    print("", say(results).move(index + 1, move), ...drawBoard(board, position, marked));
  }
}
