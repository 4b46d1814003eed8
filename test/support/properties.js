// Properties that the quick tests try on a few puzzles, and the long ones on many.

import fc from "fast-check";
import { expect } from "vitest";
import { analyse, applyMoves, census, distance, legalMoves, solutions, solve, verify } from "../../src/index.ts";
import { kindOf } from "../../src/puzzle/position.ts";
import { rulesAfter } from "../../src/puzzle/rules.ts";
import { seeded, shuffleOf, smallProblem } from "./arbitraries.js";
import { explore, replay } from "./brute-force.js";
import { arrangementsOf, shortest, stateOf, successors } from "./brute-rules.js";

const each = (algorithm, heuristics) => heuristics.map((heuristic) => ({ algorithm, heuristic }));
export const METHODS = [
  ...["auto", "bfs", "table"].map((algorithm) => ({ algorithm })),
  ...each("ida", ["none", "misplaced", "flow", "charge", "patterns"]),
  ...each("astar", ["none", "misplaced", "flow", "charge", "patterns"]),
  ...each("bidirectional", ["none", "misplaced", "flow", "patterns"]),
];

export const RULE_SETS = [[], ["alternate"], ["white-first"], ["black-first"]].flatMap((turns) =>
  [[], ["plays"], ["unattacked"], ["plays", "unattacked"]].map((others) => [...turns, ...others]),
);

/** Those that suit the puzzle. The textbook's IDA* takes long over what is far or unsolvable, so it gets few of those. */
export function methodsFor(goal, rules = [], withIda = true) {
  const isOneGap = goal.split(".").length === 2 && new Set(goal.match(/[A-Z]/g)).size === 2;
  return METHODS.filter(
    ({ algorithm, heuristic = "" }) =>
      (withIda || algorithm !== "ida") &&
      (isOneGap || heuristic !== "charge") &&
      !(rules.includes("plays") && /flow|charge|patterns/.test(heuristic)),
  );
}

export function everyAlgorithmIsRight(runs) {
  const statuses = { solved: 0, unsolvable: 0 };
  fc.assert(
    fc.property(smallProblem, ({ start, goal }) => {
      const expected = explore(goal).get(start);
      statuses[expected ? "solved" : "unsolvable"]++;
      // First, while there is no table to answer in the search's place.
      expect(solve(start, { goal, count: true }).solutions).toBe(expected?.solutions.toString());
      for (const method of methodsFor(goal, [], expected?.distance < 10)) {
        const result = solve(start, { goal, ...method });
        expect(result, JSON.stringify(method)).toMatchObject(
          expected ? { distance: expected.distance } : { status: "unsolvable" },
        );
        if (!expected) continue;
        expect(replay(start, result.moves)).toBe(goal);
        expect(distance(start, { goal, limit: expected.distance, ...method })).toBe(expected.distance);
        if (expected.distance === 0) continue;
        expect(solve(start, { goal, limit: expected.distance - 1, ...method })).toMatchObject({
          status: "beyond-limit",
          lowerBound: expected.distance,
        });
      }

      expect(solve(start, { goal, count: true }).solutions).toBe(expected?.solutions.toString());
      if (expected?.solutions > 300n) return;
      const all = [...solutions(start, { goal })];
      expect(new Set(all.map(String)).size).toBe(Number(expected?.solutions ?? 0));
      for (const moves of all) expect(replay(start, moves)).toBe(goal);
    }),
    seeded(runs),
  );
  expect(Math.min(statuses.solved, statuses.unsolvable)).toBeGreaterThan(runs / 8);
}

const SHAPES = [
  "W.../..../B..B",
  "WW../..../#.B.",
  "W../.#./.../B.B",
  "W.W/.#./B.B",
  "W..#/..../#..B",
  "WWB/B.W/BBW/#WB",
];
const tinyProblem = fc
  .constantFrom(...SHAPES)
  .chain((shape) => fc.record({ start: shuffleOf(shape), goal: shuffleOf(shape) }));

export function rulesAreObeyed(rules, runs) {
  fc.assert(
    fc.property(tinyProblem, ({ start, goal }) => {
      const options = { goal, rules };
      const state = stateOf(start, rules);
      const expected = shortest(state, goal, rules);
      const after = (move) => applyMoves(start, [move], options);
      expect(solve(start, { ...options, count: true }).solutions).toBe(expected?.solutions.toString());
      expect(legalMoves(start, options).map(after).sort()).toEqual(
        successors(state, rules)
          .map((next) => next.slice(1))
          .sort(),
      );

      for (const method of methodsFor(goal, rules, expected?.distance < 7)) {
        const result = solve(start, { ...options, ...method });
        expect(result.distance, JSON.stringify(method)).toBe(expected?.distance);
        expect(result.status).toBe(expected ? "solved" : "unsolvable");
        if (expected)
          expect(verify(start, result.moves, options)).toMatchObject({ status: "shortest", length: expected.distance });
      }
      expect(solve(start, { ...options, count: true }).solutions).toBe(expected?.solutions.toString());
      if (expected?.solutions < 100n)
        expect(new Set([...solutions(start, options)].map(String)).size).toBe(Number(expected.solutions));

      for (const { move, distance: left } of analyse(start, options).choices) {
        const moved = kindOf([...start].find((cell, at) => cell !== "." && after(move)[at] === "."));
        const next = stateOf(after(move), rulesAfter(rules, moved));
        expect(left, move).toBe(shortest(next, goal, rules)?.distance ?? -1);
      }
    }),
    { ...seeded(runs), seed: 2005 + RULE_SETS.indexOf(rules) },
  );
}

export function censusIsRight(goal, rules) {
  const memo = new Map();
  const next = (state) => memo.get(state) ?? memo.set(state, successors(state, rules)).get(state);
  const distances = new Map(
    arrangementsOf(goal).map((board) => [board, shortest(stateOf(board, rules), goal, rules, next)?.distance]),
  );
  const counts = [];
  for (const moves of distances.values()) if (moves !== undefined) counts[moves] = (counts[moves] ?? 0) + 1;
  const result = census(goal, { rules });
  expect(result.counts).toEqual(Array.from(counts, (count) => count ?? 0));
  for (const board of result.farthest) expect(distances.get(board)).toBe(counts.length - 1);
}
