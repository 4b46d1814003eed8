import type { JudgeFormat } from "../notation/judge-format.js";
import type { Puzzle } from "../puzzle/puzzle.js";

/** What a judge asks: for each board of a puzzle with two kinds, the fewest moves if they are at most `limit`. */
export interface JudgeProblem {
  readonly puzzle: Puzzle;
  readonly format: JudgeFormat;
  readonly limit: number;
  /** Where it was published, unless it is a teacher's own. */
  readonly origin?: { readonly title: string; readonly source: string };
}

/** What a judge allows a program for one file. */
export interface JudgeLimits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Those of the published problems. */
export const JUDGE_LIMITS: JudgeLimits = { seconds: 1, megabytes: 256 };
