import type { Observation } from "../../messages/inspection.js";
import { type Attempt, distanceOf, type Examiner, isRight } from "../examiner.js";
import type { Case } from "../sampler.js";

/** The time of a single board that the program answered rightly. */
export interface Timing {
  readonly distance: number;
  readonly seconds: number;
}

/** A time this many times shorter than another is of another order, whatever the luck of the search. */
const FAR_QUICKER = 8;
/** Differences below this are lost in the noise of starting a process. */
const NOISE_SECONDS = 0.02;

/** Times a program that has run out of time, on single boards, until `examiner.secondsLeft` is spent. */
export class Profiler {
  readonly timings: Timing[] = [];
  /** The boards that it finished, rightly or not. */
  readonly finished: Attempt[] = [];
  /** The distance of the board at which the timings ended, if it did not finish. */
  private stuckAt: number | undefined;

  /** `startUp` is the time of the solved board, and `patience` how much longer any other may take. */
  constructor(
    private readonly examiner: Examiner,
    private readonly startUp: number,
    private readonly patience: number,
  ) {}

  /** What the times suggest about the file that timed out. `onTiming` is called after each board of the table. */
  async explain(failure: Attempt, onTiming: () => void): Promise<Observation | undefined> {
    const { suite } = this.examiner;
    // Nearly every move puts a knight right on this board. That helps a search with a heuristic, and no other.
    const guided = await this.searchTime(suite.byMisplaced(suite.edge).at(-1) as Case);
    await this.timeEachDistance(onTiming);

    const { timings, stuckAt, patience } = this;
    const searching = (most: number): number[] =>
      timings.filter(({ distance }) => distance <= most).map(({ seconds }) => seconds - this.startUp);
    const slowest = Math.max(NOISE_SECONDS, ...searching(Infinity));
    if (stuckAt === undefined && slowest * FAR_QUICKER < patience) return this.explainFile(failure);
    if (stuckAt !== undefined && slowest * FAR_QUICKER ** 2 < patience)
      return { code: "suddenlySlow", distance: stuckAt };

    const ordinary = stuckAt !== undefined && stuckAt <= suite.edge ? patience : Math.max(...searching(suite.edge));
    if (guided === undefined || ordinary < FAR_QUICKER * NOISE_SECONDS) return undefined;
    if (guided * FAR_QUICKER < ordinary) return { code: "slowWithHeuristic", distance: suite.edge };
    return { code: "noHeuristic", distance: suite.edge, growth: growthOf(searching(suite.edge)) };
  }

  private async timeEachDistance(onTiming: () => void): Promise<void> {
    const { suite } = this.examiner;
    for (let distance = 0; distance <= suite.sampler.oracle.reach(suite.edge + 1); distance++) {
      const seconds = await this.searchTime(suite.at(distance));
      if (seconds === Infinity) this.stuckAt = distance;
      if (seconds === undefined || seconds === Infinity) return;
      const attempt = this.finished[this.finished.length - 1];
      if (isRight(attempt)) this.timings.push({ distance, seconds: Number(attempt.seconds.toFixed(3)) });
      onTiming();
    }
  }

  /** For a program that is quick at every distance: is it one board of the file, or their company? */
  private async explainFile({ cases }: Attempt): Promise<Observation | undefined> {
    const { limit } = this.examiner.suite.problem;
    let total = 0;
    for (const [index, board] of cases.entries()) {
      const seconds = await this.searchTime(board);
      if (seconds === undefined) return undefined;
      if (seconds === Infinity) {
        const isFar = board.distance > limit + 2 && this.finished.some((each) => distanceOf(each) > limit);
        return isFar ? { code: "searchesPastLimit", limit } : { code: "slowBoard", board: index + 1 };
      }
      total += seconds + this.startUp;
    }
    return total < this.patience ? { code: "slowInCompany" } : undefined;
  }

  /** Beyond start-up. It is `Infinity` if patience ran out, and `undefined` if the time for all this did. */
  private async searchTime(board: Case): Promise<number | undefined> {
    const allowed = this.startUp + this.patience;
    const seconds = Math.min(allowed, this.examiner.secondsLeft);
    if (seconds <= 0) return undefined;
    const attempt = await this.examiner.attempt([board], undefined, seconds);
    if (attempt.exceeded) return seconds === allowed ? Infinity : undefined;
    this.finished.push(attempt);
    return attempt.seconds - this.startUp;
  }
}

/** The factor by which the time grows with each move, over the times that stand out from the noise. */
function growthOf(seconds: readonly number[]): number | undefined {
  const clear = seconds.slice(seconds.findLastIndex((each) => each < NOISE_SECONDS) + 1);
  const growth = (clear[clear.length - 1] / clear[0]) ** (1 / (clear.length - 1));
  return clear.length > 2 && growth > 1.5 ? growth : undefined;
}
