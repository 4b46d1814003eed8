import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { InputError } from "../notation/faults.js";
import { patiently, STDIN } from "./blocking.js";
import { codeOf, fileError, UsageError } from "./exit.js";

const CHUNK_BYTES = 1 << 16;

/** Standard input if there is no name, or the name is a dash. */
export function isStdin(file: string | undefined): file is undefined | "-" {
  return file === undefined || file === "-";
}

/** Whether an argument is meant as a file, and not as a board. A row of one or two empty squares also names a folder. */
export function isMeantAsFile(argument: string): boolean {
  return /\.(txt|in|out|md|csv|json)$/.test(argument) || (existsSync(argument) && !/^[./]+$/.test(argument));
}

export function nameOf(file: string | undefined): string {
  return isStdin(file) ? "standard input" : file;
}

/** A file's text, in pieces as they arrive. */
export function* readText(file: string | undefined): Generator<string> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const decoder = new StringDecoder();
  let descriptor = STDIN;
  try {
    if (!isStdin(file)) descriptor = openSync(file, "r");
    for (;;) {
      const length = patiently(() => readSync(descriptor, buffer));
      if (length === 0) break;
      yield decoder.write(buffer.subarray(0, length));
    }
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (codeOf(error) !== "EOF") throw fileError(nameOf(file), error);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
  yield decoder.end();
}

/** Adds the name of the source to a fault that was found in it. */
export function locate(source: string, error: unknown): unknown {
  return error instanceof InputError && !error.place.inGoal ? new UsageError(`${source}: ${error.message}`) : error;
}
