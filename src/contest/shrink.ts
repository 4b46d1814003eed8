import { positionsAlong } from "../puzzle/move.js";
import { type Attempt, type Examiner, firstWrongBoard } from "./examiner.js";
import type { Case } from "./sampler.js";

/** Drops boards from a failing input, for as long as it fails with the same verdict. */
export async function toFewestBoards(examiner: Examiner, first: Attempt): Promise<Attempt> {
  const { cases } = first;
  const wrong = firstWrongBoard(first);
  const singles = [cases[wrong], ...cases.toSpliced(wrong, 1)].map((each) => [each]);
  const pairs = cases.slice(0, wrong).map((earlier) => [earlier, cases[wrong]]);
  const few = [...singles, ...pairs.reverse()].filter(({ length }) => length < cases.length);
  let failure = await firstToFail(examiner, first, few);
  for (let before: Attempt | undefined; failure !== before && failure.cases.length > 2; ) {
    before = failure;
    failure = await firstToFail(examiner, failure, failure.cases.map((_, i, all) => all.toSpliced(i, 1)).reverse());
  }
  return failure;
}

/** Tries in each board's place the positions on its own way to the goal. */
export async function toNearestPositions(examiner: Examiner, first: Attempt): Promise<Attempt> {
  let failure = first;
  for (const [index, { position }] of [...first.cases.entries()].reverse()) {
    const moves = examiner.suite.sampler.oracle.solutionOf(position) ?? [];
    const way = positionsAlong(position, moves).map((each, i) => ({ position: each, distance: moves.length - i }));
    // Beside other boards the solved one would be a second suspect.
    const nearer = way.slice(1, first.cases.length > 1 ? -1 : undefined).reverse();
    const candidates = nearer.map((each) => failure.cases.with(index, each));
    failure = await firstToFail(examiner, failure, candidates);
  }
  return failure;
}

/** The first candidate that fails as `failure` does, or else that failure. */
async function firstToFail(examiner: Examiner, failure: Attempt, candidates: readonly Case[][]): Promise<Attempt> {
  for (const cases of candidates) {
    if (examiner.secondsLeft <= 0) break;
    const attempt = await examiner.attempt(cases);
    if (attempt.verdict === failure.verdict) return attempt;
  }
  return failure;
}
