import { lstatSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import * as common from "../messages/common.js";
import { beforeStopping } from "./signals.js";
import { namesIn, orNothing } from "./stress/working-copy.js";
import { codeOf, fileError, say, UsageError, warn } from "./terminal.js";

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

/** Refuses, before any work is done, a `--save` that could destroy the program. `words` are its source or its command. */
export function checkDestination(path: string, words: readonly string[]): void {
  const statOf = (name: string) => orNothing(() => statSync(name, { bigint: true }));
  const target = statOf(path);
  if (!target?.isFile()) return;
  const isTarget = (name: string): boolean => statOf(name)?.dev === target.dev && statOf(name)?.ino === target.ino;
  if (namesIn(words).some(isTarget)) throw new UsageError(say(common).saving.isTheProgram);
  // A script may use files that its command does not name.
  if (lstatSync(path).isSymbolicLink()) throw new UsageError(say(common).saving.isALink(path));
}

/** Returns the name under which the input was saved. The report is worth printing even if there is none. */
export function saveInput(input: string, given: string | undefined): string | undefined {
  try {
    if (given === undefined) return saveUnderFreeName(input);
    if (orNothing(() => statSync(given))?.isCharacterDevice()) writeFileSync(given, input);
    else saveWhole(given, Buffer.from(input), true);
    return given;
  } catch (error) {
    const { message } = error instanceof UsageError ? error : fileError(given ?? "failing.in", error);
    warn(`knight-spirit: ${say(common).saving.notSaved(message)}`);
    return undefined;
  }
}

function saveUnderFreeName(input: string): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? "failing.in" : `failing-${number}.in`;
    try {
      writeFileSync(name, input, { flag: "wx" });
      return name;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
  }
}
