import { describe, expect, test } from "vitest";
import { applyMoves, compare, InputError, solve, verify } from "../src/index.ts";
import { censusIsRight, gamesKnowTheirPast, RULE_SETS, rulesAreObeyed } from "./support/properties.js";

describe.each(RULE_SETS.map((rules) => [rules]))("under %j", (rules) => {
  test("every function agrees with brute force", () => rulesAreObeyed(rules, 4));
  test("a game after played moves agrees with brute force", () => gamesKnowTheirPast(rules, 2));
  test("the census agrees with brute force", () => censusIsRight("W../.#./..B/#.B", rules));
});

test.each([
  ["guarini", ["plays"], 7],
  ["pinwheel", ["plays"], 13],
  ["pinwheel", ["plays", "black-first"], 13],
  ["pinwheel", [], 30],
  ["six-knights", ["white-first"], 18],
  ["six-knights", ["white-first", "unattacked"], 22],
  ["BBB/.../WWW", ["unattacked"], undefined],
])("%s under %j takes the published %s moves", (board, rules, moves) => {
  const result = solve(board, { rules });
  expect([result.status, result.distance]).toEqual([moves ? "solved" : "unsolvable", moves]);
  expect(result.rules ?? []).toEqual(rules);
  if (moves) expect(verify(board, result.moves, { rules })).toMatchObject({ status: "shortest", length: moves });
});

test.each([
  ["a4-b2", ["white-first"], 1, /white's turn, by the rule white-first/],
  ["a1-b3 b1-a3", ["alternate"], 2, /black's turn, by the rule alternate/],
  ["a1-c2", ["unattacked"], 1, /the knight on b4 attacks c2, against the rule unattacked/],
  ["a1-b3-a1", ["plays", "alternate"], 1, /nobody may pass under the rule alternate/],
  ["a1-b3 b1-c3-a4", ["plays"], 2, /a4 is not empty/],
])("verify refuses %s under %j, and names the rule", (moves, rules, number, reason) => {
  expect(verify("six-knights", moves, { rules })).toMatchObject({
    status: "illegal",
    number,
    reason: expect.stringMatching(reason),
  });
  expect(() => applyMoves("six-knights", moves, { rules })).toThrow(reason);
});

test("under plays one knight's jumps in a row are one move, however they are written", () => {
  for (const moves of ["a1-b3-c1-a2", "a1-b3 b3-c1 c1-a2"]) {
    expect(verify("B.B/.../W..", moves, { goal: "B.B/W../...", rules: ["plays"] })).toMatchObject({
      status: "shortest",
      length: 1,
    });
  }
});

test.each([
  ["guarini", { rules: ["white-first", "black-first"] }, "twoFirstSides"],
  ["guy", { rules: ["alternate"] }, "turnsNeedTwoSides"],
  ["guarini", { rules: ["plays"], heuristic: "flow" }, "unsuitedHeuristic"],
  ["guarini", { algorithm: "bfs", heuristic: "flow" }, "unsuitedHeuristic"],
  ["guarini", { rules: ["plays"], heuristic: "patterns" }, "unsuitedHeuristic"],
  ["guarini", { heuristic: "charge" }, "unsuitedHeuristic"],
  ["classic", { algorithm: "bidirectional", heuristic: "charge" }, "unsuitedHeuristic"],
])("%s with %j is refused", (board, options, code) => {
  expect(() => solve(board, options)).toThrow(InputError);
  expect(() => solve(board, options)).toThrow(expect.objectContaining({ fault: expect.objectContaining({ code }) }));
});

test("compare races only the heuristics that hold under plays", () => {
  const { rows } = compare("guarini", { rules: ["plays"] });
  expect(new Set(rows.map(({ heuristic }) => heuristic))).toEqual(new Set(["none", "misplaced"]));
  expect(new Set(rows.map(({ distance }) => distance))).toEqual(new Set([7]));
});
