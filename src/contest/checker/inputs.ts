import { Cursor } from "../../puzzle/cursor.js";
import { afterMove, type Move } from "../../puzzle/move.js";
import type { Position } from "../../puzzle/position.js";
import type { Case, DistanceOracle } from "../sampler.js";
import type { Suite } from "../suite.js";

/**
 * The inputs of a check by hand. Each round costs the student a minute, so the first two hold every kind of trap, and
 * the third is a plain sample.
 */
export function checkInputs(suite: Suite): Case[][] {
  const { edge, solved } = suite;
  const { maxBoards } = suite.problem.format;
  const at = (...distances: number[]): Case[] => distances.map((distance) => suite.at(distance));
  return [
    // Distances that rise and fall, no solution before another board, and a first square that is empty.
    [suite.withEmptyAt(0), ...at(3, edge - 3), suite.far(), solved, ...at(1, edge - 1, edge + 1, 2, 4)],
    // No solution in the first place and in the last, and between them every way of ending at the limit.
    [...at(edge + 2), ...withEachLastMove(suite, maxBoards - 2), ...at(edge + 1)],
    [
      ...at(edge - 2, edge, 5, edge + 1, edge, edge - 1, 7, edge, edge - 4),
      suite.withEmptyAt(solved.position.length - 1),
    ],
  ];
}

/**
 * Boards at the limit, each of whose shortest solutions all end by another move. A program that lacks a jump, or whose
 * heuristic overestimates only before some last moves, has no way round its mistake on one of them.
 */
function withEachLastMove(suite: Suite, most: number): Case[] {
  const wanted = Math.min(most, suite.oneAway().length);
  const byLastMove = new Map<Move, Case>();
  for (const each of suite.sampler.manyAt(suite.edge)) {
    const [only, other] = lastMovesOf(suite.sampler.oracle, each.position, each.distance);
    if (other === undefined) byLastMove.set(only, each);
    if (byLastMove.size === wanted) break;
  }
  return Array.from({ length: most }, (_, index) => [...byLastMove.values()][index] ?? suite.at(suite.edge));
}

/** The moves by which the shortest solutions end. */
function lastMovesOf(oracle: DistanceOracle, start: Position, distance: number): Move[] {
  const cursor = new Cursor(oracle.puzzle, start);
  let steps = new Map([["", { position: start, move: 0 }]]);
  for (let left = distance - 1; left >= 0; left--) {
    const before = steps;
    steps = new Map();
    for (const { position } of before.values()) {
      for (const move of cursor.load(position).legalMoves()) {
        const next = afterMove(position, move);
        if (oracle.distanceOf(next, left) === left)
          steps.set(left > 0 ? `${next}` : `${move}`, { position: next, move });
      }
    }
  }
  return [...steps.values()].map(({ move }) => move);
}
