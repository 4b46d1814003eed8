import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pidusage from "pidusage";
import type { Run } from "../../contest/examiner.js";
import { orNothing } from "./working-copy.js";

export const MAX_OUTPUT_BYTES = 2 ** 20;
/** For all the files that one run writes. */
export const MAX_WRITTEN_BYTES = 64 * 2 ** 20;

const HAS_PROC = process.platform === "linux";
const READING_MILLISECONDS = HAS_PROC ? 10 : 200;
const TICKS_PER_SECOND = 100;
/** What a running program has taken so far. It fails if the system does not tell, or the program has ended. */
const usageOf = HAS_PROC ? usageFromProc : usageFromTools;

/** What a program may take, or has taken. */
export interface Resources {
  /** Processor time. */
  readonly seconds: number;
  readonly megabytes: number;
  /** The part of that which is stack. */
  readonly stackMegabytes: number;
}

/** For a program that waits, or that a busy machine keeps waiting. */
export function wallSecondsFor({ seconds }: Resources): number {
  return 4 * seconds + 1;
}

/**
 * The command behind a shell line that sets the stack, and limits that hold even if nobody watches. The shell takes
 * kilobytes for the stack and blocks of 512 bytes for a file. On Windows the linker sets the stack.
 */
export function underLimits(command: readonly string[], limits: Resources): readonly string[] {
  if (process.platform === "win32") return command;
  const settings = [
    `ulimit -s ${Math.ceil(limits.stackMegabytes * 1024)} || ulimit -s "$(ulimit -H -s)"`,
    `ulimit -f ${MAX_WRITTEN_BYTES / 512 + 1}`,
    `ulimit -t ${Math.ceil(2 * wallSecondsFor(limits))}`,
    "ulimit -c 0",
  ];
  return ["/bin/sh", "-c", `{ ${settings.join("; ")}; } 2> /dev/null; exec "$@"`, "sh", ...command];
}

/** Follows what a running process takes, and calls `stop` when that is too much. */
export class Watch {
  megabytes = 0;
  isOver = false;

  private readonly began = performance.now();
  /** How long it was off the processor, as of the last reading. Without one, all its time counts. */
  private waited = 0;

  constructor(
    private readonly limits: Resources,
    private readonly stop: (why: NonNullable<Run["exceeded"]>) => void,
  ) {}

  get elapsed(): number {
    return (performance.now() - this.began) / 1000;
  }

  get seconds(): number {
    return this.elapsed - this.waited;
  }

  async follow(pid: number): Promise<void> {
    const { limits } = this;
    for (;;) {
      await sleep(READING_MILLISECONDS, undefined, { ref: false });
      const usage = this.isOver ? undefined : await usageOf(pid).catch(() => undefined);
      if (this.isOver) return;
      // Several threads may together have had more time than has passed. They are not charged for that.
      if (usage) this.waited = Math.max(0, this.elapsed - usage.seconds);
      if (this.seconds > limits.seconds) this.stop("TLE");
      if (!usage) continue;
      this.megabytes = Math.max(this.megabytes, usage.megabytes);
      // A stack that is nearly full is left to overflow, which says more about the cause.
      const spared = usage.stackMegabytes > limits.stackMegabytes / 2 ? usage.stackMegabytes : 0;
      if (usage.megabytes - spared > limits.megabytes) this.stop("MLE");
    }
  }
}

/** Linux has the figures of a process and its descendants in files, which are cheap enough to catch a fast leak. */
async function usageFromProc(pid: number): Promise<Resources> {
  const status = readFileSync(`/proc/${pid}/status`, "latin1");
  const megabytesOf = (field: string): number => Number(status.match(`${field}:\\s*(\\d+)`)?.[1] ?? 0) / 1024;
  // After the name come the times of the process and of its finished children, in fields 14 to 17.
  const ticks = readFileSync(`/proc/${pid}/stat`, "latin1")
    .replace(/^.*\) /s, "")
    .split(" ")
    .slice(11, 15);
  const seconds = ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_PER_SECOND;
  const children = await Promise.allSettled(childrenOf(pid).map(usageFromProc));
  return total([
    { seconds, megabytes: megabytesOf("VmHWM"), stackMegabytes: megabytesOf("VmStk") },
    ...children.flatMap((child) => (child.status === "fulfilled" ? [child.value] : [])),
  ]);
}

/** Other systems are asked through a program of theirs: about the process group, or without `pgrep` the one process. */
async function usageFromTools(pid: number): Promise<Resources> {
  const group = await promisify(execFile)("/usr/bin/pgrep", ["-g", `${pid}`]).then(
    ({ stdout }) => stdout.trim().split("\n"),
    () => [`${pid}`],
  );
  const usages = Object.values(await pidusage(group));
  return total(
    usages.map(({ ctime, memory }) => ({ seconds: ctime / 1000, megabytes: memory / 2 ** 20, stackMegabytes: 0 })),
  );
}

function childrenOf(pid: number): number[] {
  const tasks = `/proc/${pid}/task`;
  const lists = orNothing(() => readdirSync(tasks).map((id) => readFileSync(`${tasks}/${id}/children`)));
  return lists?.join(" ").match(/\d+/g)?.map(Number) ?? [];
}

function total(usages: readonly Resources[]): Resources {
  return usages.reduce((sum, usage) => ({
    seconds: sum.seconds + usage.seconds,
    megabytes: sum.megabytes + usage.megabytes,
    stackMegabytes: sum.stackMegabytes + usage.stackMegabytes,
  }));
}
