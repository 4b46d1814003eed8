import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import * as common from "../messages/common.js";
import { beforeStopping } from "./signals.js";
import { fileError, say } from "./terminal.js";

/** The file appears whole or not at all, and never through a link. One that is already there is replaced only with `force`. */
export function saveWhole(path: string, content: Uint8Array, force = false): void {
  const draft = `${path}.${process.pid}.part`;
  // With a listener, a signal waits until this function has returned.
  beforeStopping(() => {});
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error(say(common).saving.notAFile);
    if (existing && !force) throw new Error(say(common).saving.alreadyThere);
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
