/** What a search may spend. */
export interface BudgetOptions {
  /** Seconds; 60 unless set. */
  timeout?: number;
  /** Megabytes; 1024 unless set. */
  memory?: number;
  /** Called about ten times a second during long work, and whenever a shorter solution is found. Throwing cancels. */
  onProgress?: (progress: Progress) => void;
}

/** What has been shown so far. */
export interface Standing {
  /** No solution has fewer moves. */
  lowerBound: number;
  /** The length of the shortest solution found, and where the work is to give moves, that solution. */
  upperBound?: number;
  best?: string[];
}

export interface Progress extends Standing {
  nodes: number;
  seconds: number;
}

export const DEFAULT_TIMEOUT = 60;
export const DEFAULT_MEMORY = 1024;

/** The runtime needs this much itself, and its garbage lingers. A budget too small for that still allows a little. */
const RUNTIME_MEGABYTES = 72;
const USABLE_SHARE = 0.8;
const LEAST_SHARE = 0.1;

const NODES_BETWEEN_CHECKS = 32;
const REPORT_SECONDS = 0.1;

export type Resource = "time" | "memory";

/** The budget ran out. */
export class Stopped extends Error {
  override readonly name = "Stopped";

  constructor(
    readonly resource: Resource,
    /** No solution has fewer moves. */
    readonly lowerBound: number,
    /** A solution with this many moves was found. */
    readonly upperBound?: number,
  ) {
    super(`stopped at the ${resource} budget`);
  }
}

/** The result of `work`, or the `Stopped` that ended it. */
export function unlessStopped<Result>(work: () => Result): Result | Stopped {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stopped) return error;
    throw error;
  }
}

/** The clock, the memory and the progress of one piece of work, which begins when this is made. */
export class Budget {
  /** Positions whose moves were listed. */
  nodes = 0;
  /** The bytes that searches and tables may hold. */
  readonly room: number;
  readonly timeout: number;

  private readonly onProgress: BudgetOptions["onProgress"];
  private began = Date.now();
  private reportedAt = 0;
  private nextCheck = NODES_BETWEEN_CHECKS;

  constructor(
    { timeout = DEFAULT_TIMEOUT, memory = DEFAULT_MEMORY, onProgress }: BudgetOptions = {},
    private readonly standing = (): Standing => ({ lowerBound: 0 }),
  ) {
    this.room = Math.max((memory - RUNTIME_MEGABYTES) * USABLE_SHARE, memory * LEAST_SHARE) * 2 ** 20;
    this.timeout = timeout;
    this.onProgress = onProgress;
  }

  get seconds(): number {
    return (Date.now() - this.began) / 1000;
  }

  /** Counts the nodes of a search that holds so many bytes. @throws {Stopped} */
  readonly spend = (nodes: number, bytes = 0): void => {
    this.nodes += nodes;
    if (this.nodes < this.nextCheck) return;
    this.nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
    const { seconds } = this;
    if (seconds >= this.timeout) throw this.stopped("time");
    if (bytes > this.room) throw this.stopped("memory");
    if (seconds - this.reportedAt >= REPORT_SECONDS) this.report();
  };

  report(): void {
    this.reportedAt = this.seconds;
    this.onProgress?.({ ...this.standing(), nodes: this.nodes, seconds: this.reportedAt });
  }

  stopped(resource: Resource): Stopped {
    const { lowerBound, upperBound } = this.standing();
    return new Stopped(resource, lowerBound, upperBound);
  }

  /** Takes time that was spent waiting for someone else off the clock. */
  refund(milliseconds: number): void {
    this.began += milliseconds;
  }
}
