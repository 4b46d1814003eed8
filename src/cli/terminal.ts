/** How the command speaks: in which language, to which stream, and with what exit status. */

import { fstatSync, writeSync } from "node:fs";
import type { WriteStream } from "node:tty";
import * as common from "../messages/common.js";
import * as faults from "../messages/faults.js";
import { harmless, type Language, type Translated } from "../messages/wording.js";
import { InputError } from "../notation/faults.js";
import { type Progress, Stopped } from "../solver/budget.js";

let chosen: Language | undefined;

export function chooseLanguage(language: Language | undefined): void {
  chosen = language;
}

/** A module of `messages/` in the language of `--lang`, or else the system's, which takes milliseconds to find. */
export function say<Words>(messages: Translated<Words>): Words {
  chosen ??= /^zh/i.test(systemLocale()) ? "zh" : "en";
  return messages[chosen];
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return LC_ALL || LC_MESSAGES || LANG || new Intl.Collator().resolvedOptions().locale;
}

// The commands read and write file descriptors directly. Node's streams take milliseconds to load, and a search that
// never yields would pile up its output in them.

export const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

/** The reader has seen enough, as `head` does. That is no fault. */
class OutputClosed extends Error {}

/** Work that ends sooner needs no word about it. */
const QUIET_SECONDS = 0.3;
const FLUSH_AT = 1 << 16;
const ERASE_LINE = "\r\x1b[K";

/** Loaded only when there may be a terminal. */
const tty = (): typeof import("node:tty") => require("node:tty");

let pending = "";
let showsStatus = false;
const consoles: WriteStream[] = [];

export function write(text: string): void {
  pending += text;
  if (pending.length >= FLUSH_AT) flush();
}

export function print(...lines: string[]): void {
  write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function flush(): void {
  const text = pending;
  pending = "";
  if (text) writeNow(text);
}

export function warn(message: string): void {
  clearStatus();
  writeToStderr(`${harmless(message)}\n`);
}

/** One line of progress, on a terminal only. The next output takes its place. */
export function showProgress(progress: Progress): void {
  // Answers that are ready should not wait for this slow one.
  flush();
  if (progress.seconds >= QUIET_SECONDS) showStatus(say(common).progress(progress));
}

export function showStatus(status: string): void {
  if (!isTerminal(STDERR)) return;
  writeToStderr(ERASE_LINE + clip(status, (process.stderr.columns || 80) - 1));
  showsStatus = true;
}

/** Chinese characters and their punctuation, which take two columns of a terminal. */
const WIDE = /[\u2e80-\u9fff\uff01-\uff60]/g;

export function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** As much of the text as fits into so many columns. */
export function clip(text: string, width: number): string {
  let clipped = text.slice(0, width);
  while (widthOf(clipped) > width) clipped = clipped.slice(0, -1);
  return clipped;
}

function clearStatus(): void {
  if (showsStatus) writeToStderr(ERASE_LINE);
  showsStatus = false;
}

/** Writes to standard output, ahead of whatever is pending. */
export function writeNow(data: string | Uint8Array): void {
  clearStatus();
  try {
    writeAll(STDOUT, data);
  } catch (error) {
    // Windows reports a closed pipe as the end of the file.
    const isClosed = ["EPIPE", "ECONNRESET", "EOF"].includes(codeOf(error) ?? "");
    throw isClosed ? new OutputClosed() : fileError(say(common).standardOutput, error);
  }
}

function writeToStderr(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // There is nowhere left to complain to.
  }
}

/** Returns when all is written, however slow the reader. */
function writeAll(descriptor: number, data: string | Uint8Array): void {
  // A Windows console would decode our UTF-8 in its own code page. Node's streams hand it characters instead.
  if (typeof data === "string" && process.platform === "win32" && isTerminal(descriptor)) {
    consoleAt(descriptor).write(data);
    return;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; )
    written += retryUntilReady(() => writeSync(descriptor, bytes, written));
}

/** Ctrl-C may break a write off halfway. That stream would hold back all later text, so a new one takes its place. */
function consoleAt(descriptor: number): WriteStream {
  if (consoles[descriptor]?.writableLength !== 0) consoles[descriptor] = new (tty().WriteStream)(descriptor);
  return consoles[descriptor];
}

/** Retries a read or a write for as long as the other end, which may have made the pipe non-blocking, is not ready. */
export function retryUntilReady(operation: () => number): number {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function isTerminal(descriptor: number): boolean {
  return (process.platform === "win32" || fstatSync(descriptor).isCharacterDevice()) && tty().isatty(descriptor);
}

/** Ends the command: first the answers so far, then one message. */
export function reportFailure(error: unknown): void {
  if (error instanceof OutputClosed) return;
  try {
    flush();
  } catch {
    // The first failure is the one to report.
  }
  const { message, status } = worded(error);
  warn(`knight-spirit: ${message}`);
  process.exitCode = status;
}

/** Anything unforeseen is a fault of ours, and keeps its stack trace. */
function worded(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  if (error instanceof InputError) return new UsageError(faults.describeFault(error, say(faults)));
  if (error instanceof Stopped) return new UsageError(say(common).stopped(error.resource), EXIT.stopped);
  const { path, syscall } = error as NodeJS.ErrnoException;
  if (codeOf(error) && syscall) return fileError(path ?? syscall, error);
  throw error;
}

/** The last is what a shell reports for a program that Ctrl-C has ended. */
export const EXIT = { answered: 0, wrong: 1, badInput: 2, stopped: 3, interrupted: 130 } as const;

/** Something that the user can put right. Its message, in their language, is all that they need to see. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly status: number = EXIT.badInput,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Puts the system's refusal to read or write `name` into plain words. An error of our own keeps its message. */
export function fileError(name: string, error: unknown): UsageError {
  const { aboutFile, fileCauses, otherFileCause } = say(common);
  const code = codeOf(error) as keyof typeof fileCauses | undefined;
  return new UsageError(aboutFile(name, code ? (fileCauses[code] ?? otherFileCause(code)) : (error as Error).message));
}
