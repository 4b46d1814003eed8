/** The simple properties by which the boards that a program gets wrong may differ from those that it gets right. */
import type { Edge, PropertyName } from "../../messages/diagnosis.js";
import { squareName } from "../../notation/squares.js";
import { afterMove, destinationOf, type Move, moveOf, originOf } from "../../puzzle/move.js";
import { EMPTY, type Position } from "../../puzzle/position.js";
import type { DistanceOracle } from "../oracle.js";
import { type Case, times } from "../sampler.js";

export interface Property {
  readonly name: PropertyName;
  holds(board: Case): boolean;
}

/** One move of a solution, with the position before it and the moves that led there. */
interface Step {
  readonly from: number;
  readonly to: number;
  readonly position: Position;
  readonly earlier: readonly Move[];
}

/** A board with more shortest solutions than this has ways round everything. */
const MAX_SOLUTIONS = 300;
const EDGES: readonly Edge[] = ["top", "bottom", "left", "right"];
const DIRECTIONS = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((sign) => [down, (sign * 2) / Math.abs(down)]));

/** The plainest come first, and are named where two are the same on every board. */
export function propertiesOf(oracle: DistanceOracle, limit: number): Property[] {
  const { board, goal } = oracle.puzzle;
  const { rowOf, columnOf } = board;
  const solutions = new Map<Case, Step[][]>();
  /** Whether each shortest solution has such a step, so that a program which never takes one must be wrong. */
  const needs = (name: PropertyName, isSuch: (step: Step) => boolean): Property => ({
    name,
    holds(each) {
      const all = solutions.get(each) ?? shortestSolutions(oracle, each);
      solutions.set(each, all);
      return all.length <= MAX_SOLUTIONS && all.every((steps) => steps.some(isSuch));
    },
  });
  const startsEmpty = (name: PropertyName, isSuch: (square: number) => boolean): Property => ({
    name,
    holds: ({ position }) => position.some((kind, square) => kind === EMPTY && isSuch(square)),
  });

  const isOn = (edges: readonly Edge[], square: number): boolean => {
    const [top, left] = [rowOf[square], columnOf[square]];
    return edges.some(
      (edge) => ({ top, left, bottom: board.height - 1 - top, right: board.width - 1 - left })[edge] === 0,
    );
  };
  const goes = ([down, right]: readonly number[], from: number, to: number): boolean =>
    rowOf[to] - rowOf[from] === down && columnOf[to] - columnOf[from] === right;
  const afterLast =
    (isSuch: (step: Step, last: Move) => boolean) =>
    (step: Step): boolean =>
      step.earlier.length > 0 && isSuch(step, step.earlier[step.earlier.length - 1]);
  const LINES = { row: [rowOf], column: [columnOf], either: [rowOf, columnOf] };

  return [
    ...times(limit, (i): Property => ({ name: { code: "atLeast", moves: i + 1 }, holds: (b) => b.distance > i })),
    ...[true, false].map(
      (isOdd): Property => ({ name: { code: "parity", isOdd }, holds: (b) => b.distance % 2 === Number(isOdd) }),
    ),
    startsEmpty({ code: "startsAtHome" }, (square) => goal[square] === EMPTY),
    startsEmpty({ code: "startsAway" }, (square) => goal[square] !== EMPTY),
    startsEmpty({ code: "startsOffDiagonal" }, (square) => rowOf[square] !== columnOf[square]),
    ...subsetsOf(EDGES).flatMap((edges) => [
      startsEmpty({ code: "startsOnEdge", edges }, (square) => isOn(edges, square)),
      needs({ code: "fromEdge", edges }, ({ from }) => isOn(edges, from)),
      needs({ code: "toEdge", edges }, ({ to }) => isOn(edges, to)),
    ]),
    ...rowOf.flatMap((_, at) => {
      const square = squareName(board, at);
      return [
        startsEmpty({ code: "startsOnSquare", square }, (empty) => empty === at),
        needs({ code: "fromSquare", square }, ({ from }) => from === at),
        needs({ code: "toSquare", square }, ({ to }) => to === at),
      ];
    }),
    ...subsetsOf(DIRECTIONS).map((directions) =>
      needs({ code: "directions", directions }, ({ from, to }) => directions.some((each) => goes(each, from, to))),
    ),
    ...(["row", "column", "either"] as const).map((line) =>
      needs(
        { code: "returnsToLine", line },
        afterLast(({ from }, last) => LINES[line].some((of) => of[from] === of[destinationOf(last)])),
      ),
    ),
    needs(
      { code: "sameDirection" },
      afterLast(({ from, to }, last) =>
        DIRECTIONS.some((each) => goes(each, from, to) && goes(each, originOf(last), destinationOf(last))),
      ),
    ),
    needs({ code: "revisits" }, ({ from, earlier }) => earlier.some((move) => destinationOf(move) === from)),
    needs({ code: "revisits" }, ({ from, earlier }) => earlier.some((move) => originOf(move) === from)),
    needs({ code: "leavesPlace" }, ({ from, position }) => position[from] === goal[from]),
    needs(
      { code: "setback" },
      ({ from, to, position }) => position[from] === goal[from] && position[from] !== goal[to],
    ),
    needs({ code: "noGain" }, ({ from, to, position }) => position[from] === goal[from] || position[from] !== goal[to]),
  ];
}

/** Those of one to four items, the smallest first. */
function subsetsOf<T>(items: readonly T[]): T[][] {
  return times(2 ** items.length, (bits) => items.filter((_, i) => (bits >> i) & 1))
    .filter(({ length }) => length >= 1 && length <= 4)
    .sort((a, b) => a.length - b.length);
}

/** All of them, or just over `MAX_SOLUTIONS`. */
function shortestSolutions(oracle: DistanceOracle, start: Case): Step[][] {
  const found: Step[][] = [];
  function extend(position: Position, steps: Step[]): void {
    const left = start.distance - steps.length - 1;
    if (left < 0) found.push(steps);
    const earlier = steps.map(({ from, to }) => moveOf(from, to));
    for (let to = 0; to < position.length && left >= 0; to++) {
      for (const from of position[to] === EMPTY ? oracle.puzzle.board.jumps[to] : []) {
        if (position[from] === EMPTY || found.length > MAX_SOLUTIONS) continue;
        const next = afterMove(position, moveOf(from, to));
        if (oracle.distanceOf(next, left) === left) extend(next, [...steps, { from, to, position, earlier }]);
      }
    }
  }
  extend(start.position, []);
  return found;
}
