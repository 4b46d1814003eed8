import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileError } from "./exit.js";

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The file appears whole or not at all. One that is already there is replaced only with `force`. */
export function saveWhole(path: string, content: Uint8Array, force = false): void {
  const draft = `${path}.${process.pid}.part`;
  // With a listener, a signal waits until this function has returned.
  for (const signal of STOP_SIGNALS) process.once(signal, () => process.kill(process.pid, signal));
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error("something other than a file is there");
    if (existing && !force) throw new Error("the file is already there; --force replaces it");
    try {
      writeFileSync(draft, content, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileError(path, error);
  }
}
