/** Where the commands get their boards: from an argument, a file, a pipe or the keyboard. */

import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import * as common from "../messages/common.js";
import * as faults from "../messages/faults.js";
import { InputError, tryReading } from "../notation/faults.js";
import { MAX_BOARD_TEXT } from "../notation/grid.js";
import { JudgeReader } from "../notation/judge-reader.js";
import { type GoalOptions, givenPuzzle, judgePuzzle, problemOf } from "../notation/problem.js";
import { looksLikeName, puzzleCalled } from "../notation/puzzle-names.js";
import { readBoards } from "../notation/read-boards.js";
import type { Diagram } from "../notation/write-board.js";
import type { Problem } from "../puzzle/puzzle.js";
import { codeOf, fileError, flush, isTerminal, retryUntilReady, STDIN, say, UsageError, warn } from "./terminal.js";

const CHUNK_BYTES = 1 << 16;
/** A pipe that is silent for longer is worth a word. It is waited for in any case. */
const QUIET_MILLISECONDS = 1000;

/** Standard input if there is no name, or the name is a dash. */
export function isStdin(file: string | undefined): file is undefined | "-" {
  return file === undefined || file === "-";
}

/**
 * The one test of whether an argument is a file, and not a board or a puzzle's name: it is there, or has a file's ending.
 * A folder counts only so that the user is told that it is one.
 */
export function namesFile(argument: string): boolean {
  try {
    return !statSync(argument).isDirectory() || !(puzzleCalled(argument) || /^\.+\/[./]*$/.test(argument));
  } catch {
    return /\.(?:txt|in|out|md|csv|json)$/i.test(argument);
  }
}

export function nameOf(file: string | undefined): string {
  return isStdin(file) ? say(common).standardInput : file;
}

export function askToType(request: string): void {
  warn(`${request}\n${say(common).endInput(process.platform === "win32")}`);
}

export function checkReadable(file: string): void {
  try {
    readFileSync(file);
  } catch (error) {
    throw fileError(file, error);
  }
}

/** A file's text, in pieces as they arrive. */
export function* readText(file: string | undefined): Generator<string> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const decoder = new Decoder();
  let descriptor = STDIN;
  try {
    if (!isStdin(file)) descriptor = openSync(file, "r");
    for (;;) {
      const length = retryUntilReady(() => readSync(descriptor, buffer));
      if (length === 0) break;
      const text = decoder.write(buffer.subarray(0, length));
      yield text;
      // A Windows console ends the input only if Ctrl-Z begins a line, and otherwise passes it on.
      if (text.includes("\x1a") && isTerminal(descriptor)) break;
    }
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (codeOf(error) !== "EOF") throw fileError(nameOf(file), error);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
  yield decoder.end();
}

/** Text is UTF-8, unless a byte order mark says otherwise. For UTF-8, Node's own decoder is many times as fast. */
class Decoder {
  /** A pipe may deliver the first byte of the mark alone. */
  private head = Buffer.alloc(0);
  private decoder: StringDecoder | TextDecoder | undefined;

  write(piece: Buffer): string {
    let bytes = piece;
    if (!this.decoder) {
      bytes = this.head = Buffer.concat([this.head, piece]);
      if (bytes.length < 2) return "";
      const encoding = getBOMEncoding(bytes) ?? "utf-8";
      this.decoder = encoding === "utf-8" ? new StringDecoder() : new TextDecoder(encoding);
    }
    return this.decoder instanceof StringDecoder
      ? this.decoder.write(bytes)
      : this.decoder.decode(bytes, { stream: true });
  }

  end(): string {
    return this.decoder instanceof StringDecoder ? this.decoder.end() : (this.decoder?.decode() ?? String(this.head));
  }
}

/** Adds the name of the source to a fault that was found in it. */
export function locate(source: () => string, error: unknown): unknown {
  if (!(error instanceof InputError) || error.place.inGoal || error.place.inMoves) return error;
  return new UsageError(say(common).aboutFile(source(), faults.describeFault(error, say(faults))));
}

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

/** The text of a goal, which may be given as a file. */
export async function readGoal(goal: string | undefined): Promise<string | undefined> {
  return goal === undefined || goal === "swap" ? goal : readShortText(sourceOf(goal));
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
