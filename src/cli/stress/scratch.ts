import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, mkdtempSync, openSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import type { Run } from "../../contest/examiner.js";
import type { Crash } from "../../messages/diagnosis.js";
import { beforeStopping } from "../signals.js";
import { fileError } from "../terminal.js";
import { MAX_OUTPUT_BYTES, type Resources, underLimits, Watch, wallSecondsFor } from "./limits.js";
import { orNothing, remove } from "./working-copy.js";

/** How long a process that has left its group may hold the output open after the program has ended. */
const LINGER_MILLISECONDS = 100;
/** How often the clock and the written files are looked at. */
const TICK_MILLISECONDS = 100;
const PIPES_AT_ONCE = 64;
const MARKER = "KNIGHT_SPIRIT_RUN";

/** On Windows a crash is an exit status. */
const EXCEPTIONS: Readonly<Record<number, string>> = {
  3221225477: "ACCESS_VIOLATION",
  3221225501: "ILLEGAL_INSTRUCTION",
  3221225620: "INTEGER_DIVIDE_BY_ZERO",
  3221225725: "STACK_OVERFLOW",
  3221225781: "DLL_NOT_FOUND",
};

interface Execution {
  command: readonly string[];
  cwd: string;
  limits: Resources;
  env?: NodeJS.ProcessEnv;
  stdin?: number;
  hasWrittenTooMuch?: () => boolean;
}

export type Outcome = Omit<Run, "files" | "pauses">;

/** A scratch folder and the processes that work in it. However this process ends, they end with it. */
export class Scratch {
  private readonly folder = mkdtempSync(join(realpathSync(tmpdir()), "knight-spirit-"));
  private readonly running = new Set<ChildProcess>();
  private readonly unusedPipes: string[] = [];

  constructor() {
    process.once("exit", () => this.cleanUp());
    beforeStopping(() => this.cleanUp());
  }

  newFolder(): string {
    return mkdtempSync(join(this.folder, "x"));
  }

  async execute({ command, cwd, limits, env, stdin, hasWrittenTooMuch }: Execution): Promise<Outcome> {
    const [file, ...args] = underLimits(command, limits);
    const pipes = [this.newPipe(), this.newPipe()];
    const child = spawn(file, args, {
      cwd,
      env: { ...process.env, PWD: resolve(cwd), TMPDIR: this.folder, [MARKER]: this.folder, ...env },
      stdio: [stdin ?? "ignore", ...pipes.map((pipe) => pipe?.writer ?? "pipe")],
      detached: process.platform !== "win32",
    });
    this.running.add(child);
    for (const pipe of pipes) if (pipe) closeSync(pipe.writer);
    const streams = [pipes[0]?.reader ?? child.stdout, pipes[1]?.reader ?? child.stderr];

    let exceeded: Run["exceeded"];
    const stop = (why: Run["exceeded"]): void => {
      if (!exceeded) endGroup(child);
      exceeded ??= why;
    };
    const output = collect(streams[0], () => stop("OLE"));
    const errors = collect(streams[1]);
    const watch = new Watch(limits, stop);
    if (child.pid) void watch.follow(child.pid);
    const ticker = setInterval(() => {
      if (watch.elapsed > wallSecondsFor(limits)) stop("TLE");
      if (hasWrittenTooMuch?.()) stop("OLE");
    }, TICK_MILLISECONDS);
    const closed = Promise.allSettled(streams.map((stream) => stream && once(stream, "close")));
    try {
      const [status, signal] = await once(child, "exit").finally(() => {
        watch.isOver = true;
        clearInterval(ticker);
      });
      const { seconds, elapsed, megabytes } = watch;
      endGroup(child);
      await Promise.race([closed, sleep(LINGER_MILLISECONDS, undefined, { ref: false }).then(() => nextTurn())]);
      const crash: Crash | undefined = signal ?? EXCEPTIONS[status] ?? (status || undefined);
      return { output: output(), errors: errors(), exceeded, crash, seconds, elapsed, megabytes };
    } catch (error) {
      throw fileError(command[0], error);
    } finally {
      this.running.delete(child);
      for (const stream of streams) stream?.destroy();
    }
  }

  /** What Node calls a pipe is a socket, which on Linux a program cannot open again as /dev/stdout. A named pipe it can. */
  private newPipe(): { reader: Readable; writer: number } | undefined {
    if (process.platform !== "linux") return undefined;
    if (this.unusedPipes.length === 0) {
      const folder = this.newFolder();
      const paths = Array.from({ length: PIPES_AT_ONCE }, (_, index) => join(folder, `${index}`));
      if (spawnSync("/bin/sh", ["-c", 'command -p mkfifo "$@"', "sh", ...paths]).status !== 0) return undefined;
      this.unusedPipes.push(...paths);
    }
    const path = this.unusedPipes.pop() as string;
    const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
    return { reader, writer: openSync(path, "w") };
  }

  private cleanUp(): void {
    for (const child of this.running) endGroup(child);
    if (process.platform === "linux") this.endStrays();
    remove(this.folder);
  }

  /** A process can leave its group, but it keeps the marker in its environment. */
  private endStrays(): void {
    for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
      orNothing(() => {
        if (readFileSync(`/proc/${pid}/environ`).includes(`${MARKER}=${this.folder}\0`))
          process.kill(Number(pid), "SIGKILL");
      });
    }
  }
}

function endGroup(child: ChildProcess): void {
  const { pid, exitCode } = child;
  if (pid === undefined) return;
  if (process.platform !== "win32") orNothing(() => process.kill(-pid, "SIGKILL"));
  // Windows soon gives the number of an ended process to another.
  else if (exitCode === null && spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]).status !== 0) child.kill();
}

/** Keeps the beginning of a stream. Returns a function that gives it as text. */
function collect(stream: Readable | null, onOverflow?: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream?.on("data", (chunk: Buffer) => {
    if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_OUTPUT_BYTES) onOverflow?.();
  });
  return () => Buffer.concat(chunks).toString();
}
