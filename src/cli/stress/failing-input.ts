import { type BigIntStats, lstatSync, statSync, writeFileSync } from "node:fs";
import * as common from "../../messages/common.js";
import { saveWhole } from "../save.js";
import { codeOf, fileError, say, UsageError, warn } from "../terminal.js";
import { namesIn, orNothing } from "./working-copy.js";

/** Refuses, before any work is done, a `--save` that could destroy the program. `words` are its source or its command. */
export function checkDestination(path: string, words: readonly string[]): void {
  const target = statOf(path);
  if (!target?.isFile()) return;
  if (
    namesIn(words)
      .map(statOf)
      .some((named) => named?.dev === target.dev && named.ino === target.ino)
  ) {
    throw new UsageError(say(common).saving.isTheProgram);
  }
  // A script may use files that its command does not name.
  if (lstatSync(path).isSymbolicLink()) throw new UsageError(say(common).saving.isALink(path));
}

/** Returns the name under which the input was saved. The report is worth printing even if there is none. */
export function saveInput(input: string, given: string | undefined): string | undefined {
  try {
    if (given === undefined) return saveUnderFreeName(input);
    if (statOf(given)?.isCharacterDevice()) writeFileSync(given, input);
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

function statOf(path: string): BigIntStats | undefined {
  return orNothing(() => statSync(path, { bigint: true }));
}
