import { describe, expect, test } from "vitest";
import { census, compare, solve } from "../../src/index.ts";
import { CLASSIC_GOAL, explore } from "../support/brute-force.js";
import {
  censusIsRight,
  everyAlgorithmIsRight,
  gamesKnowTheirPast,
  RULE_SETS,
  rulesAreObeyed,
} from "../support/properties.js";

test("every algorithm agrees with brute force on small puzzles of any shape", () => everyAlgorithmIsRight(300));

describe.each(RULE_SETS.map((rules) => [rules]))("under %j", (rules) => {
  test("every function agrees with brute force", () => rulesAreObeyed(rules, 25));
  test("a game after played moves agrees with brute force", () => gamesKnowTheirPast(rules, 10));
  test("the census agrees with brute force", () => censusIsRight("W.W/.#./B.B", rules));
});

test("the search agrees with the table on the farthest classic positions", () => {
  for (const board of census().farthest)
    expect(solve(board, { goal: CLASSIC_GOAL, algorithm: "astar" }).distance).toBe(39);
});

test("a census of millions of positions with many empty squares begins as brute force does, and finds them all", () => {
  const goal = "BBB../...../...../...../..WWW";
  const { counts, reachable } = census(goal);
  const near = [...explore(goal, 4).values()];
  expect(counts.slice(0, 5)).toEqual(
    [0, 1, 2, 3, 4].map((moves) => near.filter(({ distance }) => distance === moves).length),
  );
  expect(reachable).toBe(3_542_000);
});

test.each([
  ["classic", 20],
  ["BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW", 14],
])("a heuristic that overestimates only far out on %s is caught by the sample", (goal, wrongSquares) => {
  const heuristic = (board, target) =>
    [...board.join("")].filter((cell, at) => cell !== target.join("")[at]).length >= wrongSquares ? 99 : 0;
  const { custom } = compare(goal, { goal, heuristic, nodes: 10 });
  expect(custom).toMatchObject({ exhaustive: false, counterexample: { estimate: 99 } });
  expect(solve(custom.counterexample.board, { goal }).distance).toBe(custom.counterexample.distance);
});
