import { fstatSync } from "node:fs";
import { codeOf } from "./exit.js";

// The commands read and write file descriptors directly. Node's streams take milliseconds to load, and a search that
// never yields would pile up its output in them.

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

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
  // The first test spares most runs from loading the terminal module.
  const mayBe = process.platform === "win32" || fstatSync(descriptor).isCharacterDevice();
  return mayBe && (require("node:tty") as typeof import("node:tty")).isatty(descriptor);
}
