import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Program, Run } from "../../contest/examiner.js";
import { MAX_OUTPUT_BYTES, MAX_WRITTEN_BYTES, type Resources } from "./limits.js";
import type { Outcome, Scratch } from "./scratch.js";
import type { FileIo } from "./settings.js";
import { remove, type Selection, WorkingCopy } from "./working-copy.js";

/** What a runtime says when it gives up at a memory limit of its own. */
const OUT_OF_MEMORY = /OutOfMemoryError|^MemoryError|heap out of memory|std::bad_alloc/m;
/** It leaves no files behind, and prints as at a judge, where on Windows it would use the code page. */
const FOR_PYTHON = { PYTHONDONTWRITEBYTECODE: "1", PYTHONIOENCODING: "utf-8" };

/** How any program is to be run. */
export interface Job {
  readonly scratch: Scratch;
  readonly limits: Resources;
  readonly fileIo?: FileIo;
}

interface Launch {
  command(copy: WorkingCopy): readonly string[];
  env?: NodeJS.ProcessEnv;
  /** The user's files of which it gets copies. A compiled program gets none. */
  files?: Selection;
}

/** Runs one command on input after input, in a folder that is as new each time. */
export function runnerOf({ scratch, limits, fileIo }: Job, { command, env, files }: Launch): Program["run"] {
  const copy = new WorkingCopy(scratch.newFolder(), files ?? { folder: realpathSync("."), paths: [] });
  const { cwd, temporary } = copy;
  const inputFile = fileIo?.input ? join(cwd, fileIo.input) : join(scratch.newFolder(), "input");
  const outputFile = fileIo?.output && join(cwd, fileIo.output);
  const isTooMuch = (written: Map<string, number>): boolean =>
    [...written.values()].reduce((sum, size) => sum + size, 0) > MAX_WRITTEN_BYTES ||
    (written.get(outputFile ?? "") ?? 0) > MAX_OUTPUT_BYTES;

  return async (input, seconds = Infinity): Promise<Run> => {
    for (const file of [inputFile, outputFile]) if (file) remove(file);
    writeFileSync(inputFile, input);
    const stdin = fileIo?.input ? undefined : openSync(inputFile, "r");
    try {
      const outcome = await scratch.execute({
        command: command(copy),
        cwd,
        limits: { ...limits, seconds: Math.min(seconds, limits.seconds) },
        env: { TMPDIR: temporary, TEMP: temporary, TMP: temporary, ...FOR_PYTHON, ...env },
        stdin,
        hasWrittenTooMuch: () => isTooMuch(copy.changes()),
      });
      const written = copy.changes();
      const floods = isTooMuch(written);
      const inFile = outputFile && !floods && written.get(outputFile) ? readFileSync(outputFile, "utf8") : "";
      const isFull = outcome.crash && OUT_OF_MEMORY.test(outcome.errors);
      return {
        ...outcome,
        ...withoutPause(outputFile ? { ...outcome, output: inFile } : outcome),
        errors: copy.withRealPaths(outcome.errors),
        exceeded: floods ? "OLE" : (outcome.exceeded ?? (isFull ? "MLE" : undefined)),
        files: [...written.keys()]
          .filter((path) => dirname(path) === cwd && path !== inputFile)
          .map((path) => basename(path)),
        leftOut: files && copy.leftOutIn(outcome.errors),
      };
    } finally {
      if (stdin !== undefined) closeSync(stdin);
      copy.reset();
    }
  };
}

let prompt: string | undefined;

/**
 * Takes the trace of `system("pause")` out of what a program printed. It never waits, since the input is not a
 * keyboard. Windows prints its prompt, in a language and a code page that only asking tells; other shells complain.
 */
function withoutPause({ output, errors }: Outcome): { output: string; pauses: boolean } {
  if (process.platform !== "win32") return { output, pauses: /\bpause: (command )?not found/i.test(errors) };
  prompt ??= spawnSync("pause", { shell: true, stdio: ["ignore", "pipe", "ignore"] }).stdout?.toString() ?? "";
  const pauses = prompt.trim() !== "" && output.includes(prompt);
  return { output: pauses ? output.replaceAll(prompt, "") : output, pauses };
}
