import { type Attempt, distanceOf, type Examiner, isRight, isWrong } from "../examiner.js";
import { type Case, times } from "../sampler.js";
import { answerOf, NONE } from "./output-form.js";
import { type Property, propertiesOf } from "./properties.js";

/** Fresh boards are chosen from so many at each distance. Where they must be searched for, from fewer. */
const DRAWS_BY_TABLE = 40;
const DRAWS_BY_SEARCH = 3;
/** Fewer fresh boards than this put nothing to the test. */
const LEAST_FRESH = 4;

/** Whether no solution is as short as the program's answer. Of a far board it is only known that it is three past the limit. */
export function isTooLow(attempt: Attempt, limit: number): boolean {
  const answer = answerOf(attempt) ?? NONE;
  return answer !== NONE && answer < Math.min(distanceOf(attempt), limit + 3);
}

/**
 * Looks for the property that all the wrong boards have and no right one. Each round runs fresh boards on which the
 * properties that still fit disagree, until one is left and has stood a round by itself. The new attempts join `seen`,
 * which holds single boards within the limit.
 */
export async function findProperty(examiner: Examiner, seen: Attempt[], rounds: number): Promise<Property | undefined> {
  const { suite } = examiner;
  const { oracle } = suite.sampler;
  const before = seen.length;
  // A wrong entry in a table of jumps loses one move and invents another. The answers that are too low tell of the second.
  const ignoresLow = seen.some((attempt) => isWrong(attempt) && !isTooLow(attempt, suite.edge));
  const fits = ({ holds }: Property): boolean =>
    seen.every(
      (attempt) => (ignoresLow && isTooLow(attempt, suite.edge)) || holds(attempt.cases[0]) === isWrong(attempt),
    );
  let fitting = propertiesOf(oracle, suite.edge).filter(fits);
  if (fitting.length === 0) return undefined;

  // No farther than the program is known to manage.
  const drawn = times(Math.max(...seen.map(distanceOf)), (i) =>
    times(oracle.covers(i + 1) ? DRAWS_BY_TABLE : DRAWS_BY_SEARCH, () => suite.at(i + 1)),
  );
  const pool = new Map(drawn.flat().map((board) => [`${board.position}`, board]));
  const isSettled = (): boolean =>
    [...pool.values()].every((board) => fitting.every(({ holds }) => holds(board) === fitting[0].holds(board)));
  for (let round = 0, isLast = false; round < rounds && !isLast && fitting.length > 0; round++) {
    for (const { cases } of seen) pool.delete(`${cases[0].position}`);
    isLast = isSettled();
    seen.push(
      ...(await examiner.attemptEach(mostTelling([...pool.values()], fitting, suite.problem.format.maxBoards))),
    );
    fitting = fitting.filter(fits);
  }

  // A program that is right on next to nothing has no one kind of board to blame.
  const hasRange = seen.filter((attempt) => isRight(attempt) && distanceOf(attempt) > 1).length > 1;
  const isTested = seen.length - before >= Math.min(LEAST_FRESH, pool.size);
  return hasRange && isTested && isSettled() ? fitting[0] : undefined;
}

/** Of the boards, nearest first, those that best tell the properties apart, and then the hardest tests of the first. */
function mostTelling(boards: readonly Case[], properties: readonly Property[], count: number): Case[] {
  const chosen = new Set<Case>();
  let groups = [properties];
  const splitBy = (board: Case): Property[][] =>
    groups.flatMap((group) => [true, false].map((side) => group.filter(({ holds }) => holds(board) === side)));
  const pairsIn = (parts: readonly (readonly Property[])[]): number =>
    parts.reduce((sum, { length }) => sum + length ** 2, 0);
  while (chosen.size < count) {
    const pairs = boards.map((board) => pairsIn(splitBy(board)));
    if (Math.min(...pairs) >= pairsIn(groups)) break;
    const best = boards[pairs.indexOf(Math.min(...pairs))];
    chosen.add(best);
    groups = splitBy(best).filter(({ length }) => length > 1);
  }

  // Mistakes of every kind show more on far boards. So try the nearest that should be wrong, and the farthest that should not.
  const [{ holds }] = properties;
  const sides = [boards.filter(holds), boards.filter((board) => !holds(board)).reverse()];
  const hardest = times(2 * count, (i) => sides[i % 2][i >> 1]).filter((board) => board !== undefined);
  return [...new Set([...chosen, ...hardest])].slice(0, count).sort((a, b) => a.distance - b.distance);
}
