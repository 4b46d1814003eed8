import { fstatSync } from "node:fs";
import * as common from "../messages/common.js";
import * as faults from "../messages/faults.js";
import { InputError, tryReading } from "../notation/faults.js";
import { MAX_BOARD_TEXT } from "../notation/grid.js";
import { JudgeReader } from "../notation/judge-reader.js";
import { type GoalOptions, givenPuzzle, judgePuzzle, problemOf } from "../notation/problem.js";
import { looksLikeName } from "../notation/puzzle-names.js";
import { readBoards } from "../notation/read-boards.js";
import type { Diagram } from "../notation/write-board.js";
import type { Problem } from "../puzzle/puzzle.js";
import { askToType, Decoder, isStdin, locate, nameOf, namesFile, readText } from "./input.js";
import { flush, isTerminal, STDIN, say, UsageError, warn } from "./terminal.js";

/** A pipe that is silent for longer is worth a word. It is waited for in any case. */
const QUIET_MILLISECONDS = 1000;

interface Source {
  name: () => string;
  pieces: Iterable<string> | AsyncIterable<string>;
}

/** Hands over each problem of a board argument, a file or standard input, with how many more are expected. */
export async function forEachProblem(
  argument: string | undefined,
  options: GoalOptions,
  visit: (problem: Problem, upcoming: number) => void,
): Promise<void> {
  const given = givenPuzzle(options);
  const ownStart = argument === undefined ? options.puzzle : undefined;
  const source = ownStart ? pipedInput(() => say(common).waitingForBoard(ownStart)) : sourceOf(argument);

  function startReader(): JudgeReader {
    const puzzle = judgePuzzle(given ? options : {});
    const reader = new JudgeReader({ puzzle }, (batch) => {
      for (let index = 0; index < batch.size; index++) {
        take({ board: puzzle.board, position: batch.at(index) }, reader.expected + batch.size - index - 1);
      }
    });
    return reader;
  }

  /** What the visitor refuses is no fault of the text. */
  function take(diagram: Diagram, upcoming: number): void {
    const problem = problemOf(diagram, options);
    const refusal = tryReading(() => visit(problem, upcoming));
    if (refusal instanceof InputError) throw new UsageError(faults.describeFault(refusal, say(faults)));
  }

  try {
    // Text that is too long for one board can only be a judge's input, and streams through.
    let head = "";
    let reader: JudgeReader | undefined;
    for await (const piece of source.pieces) {
      head += piece;
      if (head.length > MAX_BOARD_TEXT) reader ??= startReader();
      if (!reader) continue;
      reader.push(head);
      head = "";
      flush();
    }
    if (reader) return reader.end();

    const { diagrams, error } = readBoards(ownStart && head.trim() === "" ? ownStart : head, given);
    for (const [index, diagram] of diagrams.entries()) take(diagram, diagrams.length - index - 1);
    if (error) throw error;
  } catch (error) {
    throw locate(source.name, error);
  }
}

export async function readOneProblem(argument: string | undefined, options: GoalOptions): Promise<Problem> {
  const problems: Problem[] = [];
  await forEachProblem(argument, options, (problem, upcoming) => {
    if (upcoming > 0) throw new InputError({ code: "severalBoards" });
    problems.push(problem);
  });
  if (problems.length === 0) throw new InputError({ code: "empty" });
  return problems[0];
}

/** The options with the text of `--goal`, which may name a file, in its place. */
export async function withGoalText<Options extends GoalOptions>(options: Options): Promise<Options> {
  const { goal } = options;
  return goal === undefined || goal === "swap" ? options : { ...options, goal: await readShortText(sourceOf(goal)) };
}

/** The moves that are piped in, if any are. */
export function readPipedText(): Promise<string> {
  return readShortText(pipedInput(() => say(common).waitingForMoves));
}

async function readShortText({ name, pieces }: Source): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_BOARD_TEXT) {
      throw new UsageError(say(common).aboutFile(name(), say(common).tooLong(MAX_BOARD_TEXT)));
    }
  }
  return text;
}

function sourceOf(argument: string | undefined): Source {
  if (isStdin(argument) && isTerminal(STDIN)) askToType(say(common).typeBoard);
  if (isStdin(argument) || namesFile(argument)) return { name: () => nameOf(argument), pieces: readText(argument) };
  const couldBeFile = /^[\w./~-]+$/.test(argument) && /[ac-vx-z]{3}/.test(argument) && !looksLikeName(argument);
  return { name: () => (couldBeFile ? say(common).notAFile(argument) : say(common).theBoard), pieces: [argument] };
}

/** Standard input, unless it is a terminal or nothing. */
function pipedInput(waiting: () => string): Source {
  const stdin = fstatSync(STDIN);
  const name = (): string => nameOf(undefined);
  if (stdin.isFIFO() || stdin.isSocket()) return { name, pieces: readPipe(waiting) };
  return { name, pieces: stdin.isFile() ? readText(undefined) : [] };
}

async function* readPipe(waiting: () => string): AsyncGenerator<string> {
  const reminder = setTimeout(() => warn(waiting()), QUIET_MILLISECONDS);
  const decoder = new Decoder();
  for await (const bytes of process.stdin) {
    clearTimeout(reminder);
    yield decoder.write(bytes);
  }
  clearTimeout(reminder);
  yield decoder.end();
}
