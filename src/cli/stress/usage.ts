import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import pidusage from "pidusage";
import { orNothing } from "./working-copy.js";

/** What a running program has taken so far. */
export interface Usage {
  /** Processor time. */
  readonly seconds: number;
  readonly megabytes: number;
  /** The part of that which is stack, where the system tells. */
  readonly stackMegabytes: number;
}

interface Gauge {
  /** The pause between two readings. */
  readonly milliseconds: number;
  /** Fails if the system does not tell, or the program has ended. */
  read(pid: number): Promise<Usage>;
}

const TICKS_PER_SECOND = 100;

/** Linux has the figures of a process and its descendants in files, which are cheap enough to catch a fast leak. */
const FROM_PROC: Gauge = {
  milliseconds: 10,
  async read(pid) {
    const status = readFileSync(`/proc/${pid}/status`, "latin1");
    const megabytesOf = (field: string): number => Number(status.match(`${field}:\\s*(\\d+)`)?.[1] ?? 0) / 1024;
    // After the name come the times of the process and of its finished children, in fields 14 to 17.
    const ticks = readFileSync(`/proc/${pid}/stat`, "latin1")
      .replace(/^.*\) /s, "")
      .split(" ")
      .slice(11, 15);
    const seconds = ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_PER_SECOND;
    const children = await Promise.allSettled(childrenOf(pid).map(FROM_PROC.read));
    return total([
      { seconds, megabytes: megabytesOf("VmHWM"), stackMegabytes: megabytesOf("VmStk") },
      ...children.flatMap((child) => (child.status === "fulfilled" ? [child.value] : [])),
    ]);
  },
};

/** Other systems are asked through a program of theirs: about the process group, or without `pgrep` the one process. */
const FROM_TOOLS: Gauge = {
  milliseconds: 200,
  async read(pid) {
    const group = await promisify(execFile)("/usr/bin/pgrep", ["-g", `${pid}`]).then(
      ({ stdout }) => stdout.trim().split("\n"),
      () => [`${pid}`],
    );
    return total(
      Object.values(await pidusage(group)).map(({ ctime, memory }) => ({
        seconds: ctime / 1000,
        megabytes: memory / 2 ** 20,
        stackMegabytes: 0,
      })),
    );
  },
};

export const GAUGE = process.platform === "linux" ? FROM_PROC : FROM_TOOLS;

function childrenOf(pid: number): number[] {
  const tasks = `/proc/${pid}/task`;
  const lists = orNothing(() => readdirSync(tasks).map((id) => readFileSync(`${tasks}/${id}/children`)));
  return lists?.join(" ").match(/\d+/g)?.map(Number) ?? [];
}

function total(usages: readonly Usage[]): Usage {
  return usages.reduce((sum, usage) => ({
    seconds: sum.seconds + usage.seconds,
    megabytes: sum.megabytes + usage.megabytes,
    stackMegabytes: sum.stackMegabytes + usage.stackMegabytes,
  }));
}
