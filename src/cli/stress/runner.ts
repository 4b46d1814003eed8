import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import type { Run } from "../../contest/examiner.js";
import { MAX_OUTPUT_BYTES, type Scratch } from "./scratch.js";

export interface RunnerOptions {
  timeLimit: number;
  /** The program uses NAME.in and NAME.out. */
  fileIo?: string;
}

/** Runs one command on input after input, in a folder that is as new each time. */
export class Runner {
  private readonly cwd: string;
  private readonly mirrored = new Set<string>();

  constructor(
    private readonly scratch: Scratch,
    private readonly command: readonly string[],
    private readonly options: RunnerOptions,
  ) {
    this.cwd = mkdtempSync(join(scratch.folder, "run-"));
  }

  /** Links to what the current folder holds, so that a command's relative paths work and its new files still stay here. */
  mirrorCurrentFolder(): void {
    // A program that opens knight.out for writing must not reach the user's file of that name.
    const isData = (name: string): boolean =>
      /\.(in|out|ans|txt)$/.test(name) && !this.command.some((word) => word.includes(name));
    for (const name of readdirSync(".").filter((name) => !isData(name))) {
      symlinkSync(resolve(name), join(this.cwd, name));
      this.mirrored.add(name);
    }
  }

  async run(input: string): Promise<Run> {
    const { cwd, command, scratch } = this;
    const { fileIo, timeLimit } = this.options;
    const inputFile = fileIo ? join(cwd, `${fileIo}.in`) : `${cwd}.in`;
    const outputFile = fileIo && join(cwd, `${fileIo}.out`);
    for (const file of [inputFile, outputFile]) if (file) rmSync(file, { force: true });
    writeFileSync(inputFile, input);

    const stdin = fileIo ? undefined : openSync(inputFile, "r");
    const run = await scratch.execute({ command, cwd, seconds: timeLimit, stdin, watches: outputFile });
    if (stdin !== undefined) closeSync(stdin);

    const made = readdirSync(cwd).filter((name) => !this.mirrored.has(name));
    const files = made.filter((name) => ![inputFile, outputFile].includes(join(cwd, name)) && !/^core\b/.test(name));
    const result = { ...run, files, ...(outputFile && readOutput(outputFile)) };
    for (const name of made) rmSync(join(cwd, name), { recursive: true, force: true });
    return result;
  }
}

function readOutput(file: string): Partial<Run> {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_OUTPUT_BYTES) return { output: "", ending: "flood" };
  return { output: size === 0 ? "" : readFileSync(file, "utf8") };
}
