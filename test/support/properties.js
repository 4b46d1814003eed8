// Properties that the quick tests try on a few puzzles, and the long ones on many.

import fc from "fast-check";
import { expect, vi } from "vitest";
import { analyse, applyMoves, census, distance, legalMoves, solutions, solve, verify } from "../../src/index.ts";
import { solverFor } from "../../src/library/cache.ts";
import { Budget } from "../../src/solver/budget.ts";
import { seeded, shuffleOf, smallProblem } from "./arbitraries.js";
import { explore, replay } from "./brute-force.js";
import { arrangementsOf, shortest, stateOf, successors } from "./brute-rules.js";
import { dice, puzzleOf } from "./problems.js";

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

/** On a small puzzle the table would answer in the search's place. So each check runs without one, and then with one. */
function withoutAndWithTable(goal, rules, check) {
  const solver = solverFor(puzzleOf(goal, rules));
  solver.table = undefined;
  const price = vi.spyOn(solver, "priceOf").mockReturnValue(Infinity);
  try {
    check();
    expect(solver.table).toBeUndefined();
  } finally {
    price.mockRestore();
  }
  solver.growTable(Infinity, new Budget());
  check();
}

export function everyAlgorithmIsRight(runs) {
  const statuses = { solved: 0, unsolvable: 0 };
  fc.assert(
    fc.property(smallProblem, ({ start, goal }) => {
      const expected = explore(goal).get(start);
      statuses[expected ? "solved" : "unsolvable"]++;
      function check(method) {
        const result = solve(start, { goal, ...method });
        expect(result, JSON.stringify(method)).toMatchObject(
          expected ? { distance: expected.distance } : { status: "unsolvable" },
        );
        if (!expected) return;
        expect(replay(start, result.moves)).toBe(goal);
        expect(distance(start, { goal, limit: expected.distance, ...method })).toBe(expected.distance);
        if (expected.distance === 0) return;
        expect(solve(start, { goal, limit: expected.distance - 1, ...method })).toMatchObject({
          status: "beyond-limit",
          lowerBound: expected.distance,
        });
      }

      withoutAndWithTable(goal, [], () => {
        check({});
        expect(solve(start, { goal, count: true }).solutions).toBe(expected?.solutions.toString());
        if (expected?.solutions > 300n) return;
        const all = [...solutions(start, { goal })];
        expect(new Set(all.map(String)).size).toBe(Number(expected?.solutions ?? 0));
        for (const moves of all) expect(replay(start, moves)).toBe(goal);
      });
      for (const method of methodsFor(goal, [], expected?.distance < 10)) check(method);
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
      expect(legalMoves(start, options).map(after).sort()).toEqual(
        successors(state, rules)
          .map((next) => next.slice(1))
          .sort(),
      );

      function check(method) {
        const result = solve(start, { ...options, ...method });
        expect(result.distance, JSON.stringify(method)).toBe(expected?.distance);
        expect(result.status).toBe(expected ? "solved" : "unsolvable");
        if (expected)
          expect(verify(start, result.moves, options)).toMatchObject({ status: "shortest", length: expected.distance });
      }

      withoutAndWithTable(goal, rules, () => {
        check({});
        expect(solve(start, { ...options, count: true }).solutions).toBe(expected?.solutions.toString());
        if (expected?.solutions < 100n)
          expect(new Set([...solutions(start, options)].map(String)).size).toBe(Number(expected.solutions));
        for (const { move, distance: left } of analyse(start, options).choices) {
          const next = successors(state, rules).find((other) => other.slice(1) === after(move));
          expect(left, move).toBe(shortest(next, goal, rules)?.distance ?? -1);
        }
      });
      for (const method of methodsFor(goal, rules, expected?.distance < 7)) check(method);
    }),
    { ...seeded(runs), seed: 2005 + RULE_SETS.indexOf(rules) },
  );
}

/**
 * Plays a few random moves, and asks about the game after each. Where a knight has moved from the state `before`, it can
 * stop wherever it could have gone in one move; the brute force knows no more of runs than that.
 */
export function gamesKnowTheirPast(rules, runs) {
  const roll = dice();
  const memo = new Map();
  const next = (state) => memo.get(state) ?? memo.set(state, successors(state, rules)).get(state);
  const takesTurns = rules.some((rule) => /alternate|first/.test(rule));
  const vacated = (before, after) => [...before].findIndex((cell, at) => at > 0 && cell !== "." && after[at] === ".");

  fc.assert(
    fc.property(tinyProblem, ({ start, goal }) => {
      const played = [];
      const options = { goal, rules, played };
      for (let before = stateOf(start, rules); played.length < 3; ) {
        const choices = analyse(start, options).choices;
        expect(choices.map(({ move }) => move).sort()).toEqual(legalMoves(start, options).sort());
        const counted = choices.filter(({ free }) => !free);
        if (counted.length === 0) return;
        const choice = counted[roll(counted.length)];
        played.push(choice.move);

        const board = applyMoves(start, [], options);
        const now = next(before).find((state) => state.slice(1) === board);
        const stops = [
          now,
          ...legalMoves(start, options).flatMap((move) => {
            if (!rules.includes("plays") || move.split("-")[0] !== choice.move.split("-").pop()) return [];
            return now[0] + applyMoves(start, [move], options);
          }),
        ];
        if (rules.includes("plays") && !rules.includes("unattacked")) {
          const sameKnight = next(before).filter((state) => vacated(before, state) === vacated(before, now));
          expect([...stops].sort()).toEqual([...sameKnight, ...(takesTurns ? [] : [before])].sort());
        }

        const ways = stops.flatMap((state) => shortest(state, goal, rules, next) ?? []);
        const fewest = ways.length > 0 ? Math.min(...ways.map((way) => way.distance)) : -1;
        expect([choice.distance, distance(start, options)]).toEqual([fewest, fewest]);
        before = now;
        if (fewest < 0) continue;
        const result = solve(start, { ...options, count: true });
        const count = ways.reduce((sum, way) => sum + (way.distance === fewest ? way.solutions : 0n), 0n);
        expect(result).toMatchObject({ start: board, distance: fewest, solutions: `${count}` });
        expect(verify(start, result.moves, options)).toMatchObject({ status: "shortest", length: fewest });
        expect(verify(start, [...played, ...result.moves], { goal, rules }).status).toMatch(/shortest|too-long/);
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
