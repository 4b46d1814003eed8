/** Looks for one simple property by which the boards that a program gets wrong differ from those that it gets right. */

import type { Edge, PropertyName } from "../../messages/diagnosis.js";
import { destinationOf, type Move, originOf } from "../../puzzle/move.js";
import { type Attempt, distanceOf, type Examiner, isRight, isWrong } from "../examiner.js";
import { type Case, MAX_SOLUTIONS, type Sampler, times } from "../sampler.js";
import { isTooLow } from "./outputs.js";

interface Property {
  readonly name: PropertyName;
  holds(board: Case): boolean;
}

/** A knight's move. The empty square goes the other way. */
type Jump = { from: number; to: number };
const jumpOf = (move: Move): Jump => ({ from: originOf(move), to: destinationOf(move) });

/** Fresh boards are chosen from so many at each distance. Where they must be searched for, from fewer. */
const DRAWS = { byTable: 40, bySearch: 3 };
/** Fewer fresh boards than this put nothing to the test. */
const LEAST_FRESH = 4;
const EDGES: readonly Edge[] = ["top", "bottom", "left", "right"];
const DIRECTIONS = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((sign) => [down, (sign * 2) / Math.abs(down)]));

/** The plainest come first, and are named where two are the same on every board. */
function propertiesOf(sampler: Sampler, limit: number): Property[] {
  const { rowOf, columnOf, width, height } = sampler.puzzle.board;
  const solutions = new Map<Case, Jump[][]>();
  /** Whether each shortest solution has such a jump, so that a program which never makes one must be wrong. */
  const needs = (name: PropertyName, isSuch: (jump: Jump, index: number, all: Jump[]) => boolean): Property => ({
    name,
    holds(board) {
      const all = solutions.get(board) ?? Array.from(sampler.solutionsOf(board), (moves) => moves.map(jumpOf));
      solutions.set(board, all);
      return all.length < MAX_SOLUTIONS && all.every((jumps) => jumps.some(isSuch));
    },
  });
  const edgesOf = (square: number): Edge[] =>
    EDGES.filter((_, i) => [rowOf, columnOf][i >> 1][square] === [0, height - 1, 0, width - 1][i]);
  const directionOf = ({ from, to }: Jump): number[] | undefined =>
    DIRECTIONS.find(([down, right]) => rowOf[to] - rowOf[from] === down && columnOf[to] - columnOf[from] === right);
  const lines = { row: [rowOf], column: [columnOf], either: [rowOf, columnOf] };

  return [
    ...times(limit, (i): Property => ({ name: { code: "atLeast", moves: i + 1 }, holds: (b) => b.distance > i })),
    ...times(2, (i): Property => ({ name: { code: "parity", isOdd: i === 1 }, holds: (b) => b.distance % 2 === i })),
    ...subsetsOf(EDGES).flatMap((edges) =>
      (["from", "to"] as const).map((end) =>
        needs({ code: "edges", end, edges }, (jump) => edgesOf(jump[end]).some((edge) => edges.includes(edge))),
      ),
    ),
    ...subsetsOf(DIRECTIONS).map((directions) =>
      needs({ code: "directions", directions }, (jump) => directions.includes(directionOf(jump) ?? [])),
    ),
    ...(["row", "column", "either"] as const).map((line) =>
      needs(
        { code: "returnsToLine", line },
        ({ from }, i, all) => i > 0 && lines[line].some((of) => of[from] === of[all[i - 1].to]),
      ),
    ),
    ...(["from", "to"] as const).map((end) =>
      needs({ code: "revisits" }, ({ from }, i, all) => all.slice(0, i).some((earlier) => earlier[end] === from)),
    ),
  ];
}

/**
 * Each round runs fresh boards on which the properties that still fit disagree, until one is left and has stood a round
 * by itself. The new attempts join `seen`, which holds single boards within the limit.
 */
export async function findProperty(
  examiner: Examiner,
  seen: Attempt[],
  rounds: number,
): Promise<PropertyName | undefined> {
  const { suite } = examiner;
  const { sampler } = suite;
  const before = seen.length;
  // A wrong entry in a table of jumps loses one move and invents another. The answers that are too low tell of the second.
  const ignoresLow = seen.some((attempt) => isWrong(attempt) && !isTooLow(attempt, suite.edge));
  const fits = ({ holds }: Property): boolean =>
    seen.every((each) => (ignoresLow && isTooLow(each, suite.edge)) || holds(each.cases[0]) === isWrong(each));
  let fitting = propertiesOf(sampler, suite.edge).filter(fits);

  // Nearest first, and no farther than the program is known to manage.
  const drawn = times(Math.max(...seen.map(distanceOf)), (i) =>
    times(sampler.covers(i + 1) ? DRAWS.byTable : DRAWS.bySearch, () => suite.at(i + 1)),
  );
  const pool = new Map(drawn.flat().map((board) => [`${board.position}`, board]));
  const disputed = (): Case[] =>
    fitting.flatMap(({ holds }) => [...pool.values()].find((board) => holds(board) !== fitting[0].holds(board)) ?? []);
  for (let round = 0, isLast = false; round < rounds && !isLast && fitting.length > 0; round++) {
    for (const { cases } of seen) pool.delete(`${cases[0].position}`);
    isLast = disputed().length === 0;
    // Mistakes of every kind show more on far boards. So the hardest tests are the nearest boards that should be wrong,
    // and the farthest that should be right.
    const [wrong, right] = [true, false].map((side) =>
      [...pool.values()].filter((board) => fitting[0].holds(board) === side),
    );
    const { maxBoards } = suite.problem.format;
    const hardest = times(maxBoards, (i) => [wrong[i], right.at(-1 - i)])
      .flat()
      .filter((board) => board !== undefined);
    const fresh = [...new Set([...disputed(), ...hardest])].slice(0, maxBoards);
    seen.push(...(await examiner.attemptEach(fresh.sort((a, b) => a.distance - b.distance))));
    fitting = fitting.filter(fits);
  }

  // A program that is right on next to nothing has no one kind of board to blame.
  const hasRange = seen.filter((attempt) => isRight(attempt) && distanceOf(attempt) > 1).length > 1;
  const isTested = seen.length - before >= Math.min(LEAST_FRESH, pool.size);
  return hasRange && isTested && disputed().length === 0 ? fitting[0]?.name : undefined;
}

/** Those of one to four items, the smallest first. */
function subsetsOf<T>(items: readonly T[]): T[][] {
  return times(2 ** items.length, (bits) => items.filter((_, i) => (bits >> i) & 1))
    .filter(({ length }) => length >= 1 && length <= 4)
    .sort((a, b) => a.length - b.length);
}
