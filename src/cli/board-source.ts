import { once } from "node:events";
import { fstatSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { InputError } from "../notation/faults.js";
import { JudgeReader } from "../notation/judge-reader.js";
import { type GoalOptions, givenPuzzle, problemOf, readProblem } from "../notation/problem.js";
import { looksLikeName } from "../notation/puzzle-names.js";
import { MAX_BOARD_TEXT } from "../notation/read-board.js";
import { readBoards } from "../notation/read-boards.js";
import { CLASSIC } from "../puzzle/named.js";
import type { Problem } from "../puzzle/puzzle.js";
import { isTerminal, STDIN } from "./blocking.js";
import { UsageError } from "./exit.js";
import { isMeantAsFile, isStdin, locate, nameOf, readText } from "./input.js";
import { flush, warn } from "./output.js";

/** A pipe may be open although nothing will ever come, most of all the socket that another program passes on. */
const WAIT_MILLISECONDS = { pipe: 1500, socket: 100 };

interface Source {
  name: string;
  pieces: Iterable<string> | AsyncIterable<string>;
}

/** Hands over each problem of a board argument, a file or standard input, with how many more are expected. */
export async function forEachProblem(
  argument: string | undefined,
  options: GoalOptions,
  visit: (problem: Problem, upcoming: number) => void,
): Promise<void> {
  const goalSize = givenPuzzle(options)?.board.size;
  const mayBeAbsent = argument === undefined && options.puzzle !== undefined;
  const source = mayBeAbsent ? await pipedInput() : sourceOf(argument);
  const reader = new JudgeReader((position) => {
    visit(problemOf({ board: CLASSIC.board, position }, options), reader.expected);
  });

  try {
    // Text that is too long for one board can only be a judge's input, and streams through.
    let head = "";
    let isLong = false;
    for await (const piece of source.pieces) {
      head += piece;
      isLong ||= head.length > MAX_BOARD_TEXT;
      if (!isLong) continue;
      reader.push(head);
      head = "";
      flush();
    }
    if (isLong) return reader.end();
    if (mayBeAbsent && head.trim() === "") return visit(readProblem(undefined, options), 0);

    const { diagrams, error } = readBoards(head, goalSize);
    for (const [index, diagram] of diagrams.entries()) visit(problemOf(diagram, options), diagrams.length - index - 1);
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

/** The text of a board that is given as itself or as a file. */
export function readBoardText(argument: string): Promise<string> {
  return readShortText(sourceOf(argument));
}

/** What is piped in, if anything is. */
export async function readPipedText(): Promise<string> {
  return readShortText(await pipedInput());
}

async function readShortText({ name, pieces }: Source): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_BOARD_TEXT)
      throw new UsageError(`${name}: more than ${MAX_BOARD_TEXT} characters is too long`);
  }
  return text;
}

function sourceOf(argument: string | undefined): Source {
  if (isStdin(argument) && isTerminal(STDIN)) warn("Type a board, one row a line, and then Ctrl-D.");
  if (isStdin(argument) || isMeantAsFile(argument)) return { name: nameOf(argument), pieces: readText(argument) };
  const couldBeFile = /^[\w./~-]+$/.test(argument) && /[ac-vx-z]{3}/.test(argument) && !looksLikeName(argument);
  return { name: couldBeFile ? `"${argument}" is not a file, and as a board` : "the board", pieces: [argument] };
}

/** Standard input, if something is being sent there. */
async function pipedInput(): Promise<Source> {
  const stdin = fstatSync(STDIN);
  const name = nameOf(undefined);
  if (!stdin.isFIFO() && !stdin.isSocket()) return { name, pieces: stdin.isFile() ? readText(undefined) : [] };

  const patience = setTimeout(WAIT_MILLISECONDS[stdin.isFIFO() ? "pipe" : "socket"], undefined, { ref: false });
  if (await Promise.race([once(process.stdin.setEncoding("utf8"), "readable"), patience]))
    return { name, pieces: process.stdin };
  process.stdin.destroy();
  return { name, pieces: [] };
}
