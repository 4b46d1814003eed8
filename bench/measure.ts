import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";

export interface Command {
  words: string[];
  /** A file for standard input. */
  input?: string;
  /** Exit statuses besides 0 that are no failure. */
  allows?: number[];
}

// Node reads these certificates before anything else, which doubles its start-up.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function runOnce(
  { words: [file, ...args], input, allows = [] }: Command,
  keepsOutput = true,
): { output: string; errors: string; milliseconds: number } {
  const stdin = input ? openSync(input, "r") : "ignore";
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(file, args, {
    env,
    stdio: [stdin, keepsOutput ? "pipe" : "ignore", "pipe"],
    maxBuffer: 2 ** 29,
  });
  const milliseconds = performance.now() - began;
  if (stdin !== "ignore") closeSync(stdin);
  if (error || ![0, ...allows].includes(status ?? -1))
    throw new Error(`${file} ${args.join(" ")} failed: ${error ?? stderr}`);
  return { output: String(stdout), errors: String(stderr), milliseconds };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Each command's median milliseconds. They take turns, so that a machine's changes of pace hit them all alike. */
export function sideBySide(commands: readonly Command[], rounds: number): number[] {
  const samples = Array.from({ length: rounds }, () => commands.map((command) => runOnce(command, false).milliseconds));
  return commands.map((_, index) => median(samples.map((round) => round[index])));
}

export function checkAgreement(commands: readonly Command[]): void {
  const [ours, ...others] = commands.map((command) => runOnce(command).output.trim().split(/\s+/).join());
  const dissenter = others.findIndex((output) => output !== ours);
  if (dissenter >= 0) throw new Error(`${commands[dissenter + 1].words.join(" ")} gives other answers`);
}

/** The peak resident memory of one of our commands. */
export function peakMegabytes({ words: [node, ...args], ...rest }: Command): number {
  const words = [node, "--require", "./bench/report-memory.cjs", ...args];
  return Number(runOnce({ ...rest, words }, false).errors) / 1024;
}
