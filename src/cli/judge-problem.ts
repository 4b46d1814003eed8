import { Sampler } from "../contest/sampler.js";
import type { JudgeProblem } from "../contest/suite.js";
import * as messages from "../messages/contest.js";
import { InputError, tryReading } from "../notation/faults.js";
import { FORMATS, type FormatName } from "../notation/judge-format.js";
import { type GoalOptions, judgePuzzle } from "../notation/problem.js";
import { CLASSIC } from "../puzzle/named.js";
import { say, UsageError, warn } from "./terminal.js";

/** The options that set the problem of `generate`, `stress` and `pack`. */
export interface JudgeProblemOptions extends GoalOptions {
  format?: FormatName;
  limit?: number;
  seed?: number;
}

const MAX_LIMIT = 200;
const ORIGINS = {
  scoi: { title: "Knight's Spirit", source: "SCOI2005" },
  uva: { title: "Knights in FEN", source: "UVa 10422" },
};
export const MAX_SEED = 2 ** 32 - 1;

export function judgeProblemOf(options: JudgeProblemOptions): JudgeProblem {
  const format = FORMATS[options.format ?? "scoi"];
  const { limit = format.limit } = options;
  const puzzle = judgePuzzle(options, format.name);
  if (limit < 1 || limit > MAX_LIMIT) throw new UsageError(say(messages).badLimit(MAX_LIMIT));
  if (new Sampler(puzzle, 0).reach(1) === 0) throw new UsageError(say(messages).noMoves);
  const isPublished = puzzle.id === CLASSIC.id && limit === format.limit;
  return { puzzle, format, limit, origin: isPublished ? ORIGINS[format.name] : undefined };
}

/** Draws a problem's boards. If some cannot be found, it is the limit that the user must change. */
export function withinReach<T>({ limit }: JudgeProblem, draw: () => T): T {
  const drawn = tryReading(draw);
  if (!(drawn instanceof InputError)) return drawn;
  throw drawn.fault.code === "noSuchDistance" ? new UsageError(say(messages).outOfReach(limit)) : drawn;
}

export function chooseSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** A seed that we chose is printed, so that the run can be repeated. */
export function announcedSeed(given: number | undefined): number {
  const seed = given ?? chooseSeed();
  if (given === undefined) warn(say(messages).seed(seed));
  return seed;
}
