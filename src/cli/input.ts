import { closeSync, openSync, readSync, statSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import * as common from "../messages/common.js";
import * as faults from "../messages/faults.js";
import { InputError } from "../notation/faults.js";
import { puzzleCalled } from "../notation/puzzle-names.js";
import { codeOf, fileError, isTerminal, retryUntilReady, STDIN, say, UsageError, warn } from "./terminal.js";

const CHUNK_BYTES = 1 << 16;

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
export class Decoder {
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
