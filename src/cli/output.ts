import { writeSync } from "node:fs";
import type { WriteStream } from "node:tty";
import * as common from "../messages/common.js";
import { harmless } from "../messages/wording.js";
import { isTerminal, retryUntilReady, STDERR, STDOUT } from "./blocking.js";
import { codeOf, fileError } from "./exit.js";
import { say } from "./language.js";
import { clip } from "./layout.js";

/** The reader has seen enough, as `head` does. That is no fault. */
export class OutputClosed extends Error {}

const FLUSH_AT = 1 << 16;
const ERASE_LINE = "\r\x1b[K";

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
  if (text) writeToStdout(text);
}

/** Writes ASCII at once. */
export function writeBytes(bytes: Uint8Array): void {
  writeToStdout(bytes);
}

export function warn(message: string): void {
  clearStatus();
  writeToStderr(`${harmless(message)}\n`);
}

/** One line of progress, on a terminal only. The next output takes its place. */
export function showStatus(status: string): void {
  if (!isTerminal(STDERR)) return;
  writeToStderr(ERASE_LINE + clip(status, (process.stderr.columns || 80) - 1));
  showsStatus = true;
}

function clearStatus(): void {
  if (showsStatus) writeToStderr(ERASE_LINE);
  showsStatus = false;
}

function writeToStdout(data: string | Uint8Array): void {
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
  if (consoles[descriptor]?.writableLength !== 0) {
    consoles[descriptor] = new (require("node:tty") as typeof import("node:tty")).WriteStream(descriptor);
  }
  return consoles[descriptor];
}
