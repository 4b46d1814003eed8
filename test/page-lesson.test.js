import { describe, expect, test } from "vitest";
import { compare, solve } from "../src/index.ts";
import { trace } from "../src/library/trace.ts";
import { beginningsOf, momentAt, openListOf } from "../src/web/learn/moment.ts";
import { layOutTree } from "../src/web/learn/tree.tsx";
import { CLASSIC_GOAL as goal, replay } from "./support/brute-force.js";

const SAMPLE = "BWBBW/WB.BB/BWBBB/WBWWB/WWWWW";

const traceOf = (board, algorithm, heuristic, options) => [...trace(board, { algorithm, heuristic, ...options })];
const lastMoment = (iterations) => momentAt(iterations, beginningsOf(iterations).at(-1) - 1);
const movesTo = (nodes, node) => (node === 0 ? [] : [...movesTo(nodes, nodes[node].parent), nodes[node].move]);
const count = (steps, event) => steps.filter((step) => step.event === event).length;

describe.each(["none", "misplaced", "flow", "charge"])("under the heuristic %s", (heuristic) => {
  const board = "BBBBB/WBBWB/WWBBB/WWWW./WWBWW";

  test("IDA* expands the nodes that compare counts", () => {
    const row = compare(board).rows.find((row) => row.algorithm === "ida" && row.heuristic === heuristic);
    const counts = traceOf(board, "ida", heuristic).map(({ threshold, steps }) => [threshold, count(steps, "expand")]);
    expect(counts).toEqual(row.iterations.map(({ depth, nodes }) => [depth, nodes]));
  });

  test.each(["ida", "astar"])("every node of %s has the position, g and h that can be counted", (algorithm) => {
    for (const { nodes } of traceOf(board, algorithm, heuristic)) {
      for (const [node, { board: shown, g, h, jumps }] of nodes.entries()) {
        const moves = movesTo(nodes, node);
        const text = replay(board, moves);
        const misplaced = [...text].filter((cell, index) => cell !== "." && cell !== goal[index]).length;
        const counted =
          { none: Math.min(1, misplaced), misplaced }[heuristic] ?? jumps.flatMap(({ moves }) => moves).length;
        expect([shown, g, h]).toEqual([text, moves.length, counted]);
      }
    }
  });
});

test.each([
  ["guarini", "ida", "none", [], 16],
  ["guarini", "ida", "misplaced", [], 16],
  ["guarini", "astar", "misplaced", [], 16],
  ["guarini", "ida", "misplaced", ["plays"], 7],
  ["six-knights", "ida", "flow", ["white-first", "unattacked"], 22],
  ["seventh-guest", "ida", "misplaced", [], 36],
])("%s is traced to its goal by %s with %s, under the rules %j", (name, algorithm, heuristic, rules, distance) => {
  const { step, nodes } = lastMoment(traceOf(name, algorithm, heuristic, { rules }));
  expect([step.event, nodes[step.node].g]).toEqual(["goal", distance]);
});

test("an iteration that skips subtrees still finds the solution that the whole one finds", () => {
  const solutionBy = (heuristic) => {
    const { step, nodes, iteration } = lastMoment(traceOf("WBWBB/.BBWB/BWBBW/WWWBB/BWWWW", "ida", heuristic));
    return { moves: movesTo(nodes, step.node), skips: count(iteration.steps, "skip") > 0 };
  };
  const whole = solutionBy("charge");
  expect(whole.skips).toBe(false);
  expect(solutionBy("none")).toEqual({ moves: whole.moves, skips: true });
});

test("a search without a solution ends, and never at the goal", () => {
  const ending = (algorithm) => lastMoment(traceOf("guarini", algorithm, "flow", { goal: "B.W/.../W.B" })).step.event;
  expect([ending("ida"), ending("astar")]).toEqual(["unfinished", "exhausted"]);
  expect(traceOf(".../.W./...", "ida", "flow", { goal: "W../.../..." })).toEqual([]);
});

test("skipping changes no threshold, so a lesson ends where IDA* runs out of moves", () => {
  const options = { rules: ["alternate"] };
  const row = compare(SAMPLE, options).rows.find((row) => row.algorithm === "ida" && row.heuristic === "misplaced");
  const iterations = traceOf(SAMPLE, "ida", "misplaced", options);
  expect(iterations.some(({ steps }) => count(steps, "skip") > 0)).toBe(true);
  expect(iterations.map(({ threshold }) => threshold)).toEqual(row.iterations.map(({ depth }) => depth));
  expect([iterations.at(-1).threshold, lastMoment(iterations).step.event]).toEqual([27, "exhausted"]);
});

test("a flow's jumps are listed under the kind that makes them", () => {
  const [{ nodes }] = traceOf("W../.../B..", "ida", "flow", { goal: ".../..W/B.." });
  expect(nodes[0].jumps).toEqual([
    { letter: "B", moves: [] },
    { letter: "W", moves: ["a3-c2"] },
  ]);
});

test("a node that a shorter way has replaced is no longer open", () => {
  const { nodes, fates } = lastMoment(traceOf("WBWBB/.BBWB/BWBBW/WWWBB/BWWWW", "astar", "misplaced"));
  const open = nodes.filter((_, node) => fates[node] === "open").map(({ board }) => board);
  expect(fates).toContain("replaced");
  expect(new Set(open).size).toBe(open.length);
});

test.each([
  [SAMPLE, "misplaced"],
  ["WBWBB/.BBWB/BWBBW/WWWBB/BWWWW", "charge"],
  ["guarini", "flow"],
])("A* always takes the head of the open list that is shown: %s, %s", (board, heuristic) => {
  const iterations = traceOf(board, "astar", heuristic);
  const [{ steps, nodes }] = iterations;
  for (const [index, { event, node }] of steps.entries()) {
    if (event !== "open") expect(openListOf(momentAt(iterations, index - 1))[0]).toBe(node);
  }
  expect(nodes[steps.at(-1).node].g).toBe(solve(board).distance);
});

test.each(["ida", "astar"])("the tree of %s accounts for every node, and no two overlap", (algorithm) => {
  const iterations = traceOf(SAMPLE, algorithm, "none");
  for (let step = 0; step < beginningsOf(iterations).at(-1); step += 97) {
    const moment = momentAt(iterations, step);
    const placed = layOutTree(moment);
    expect(placed.reduce((sum, { folded }) => sum + 1 + folded, 0)).toBe(moment.nodes.length);
    const rightmost = [];
    for (const { node, column } of placed) {
      const { g } = moment.nodes[node];
      expect(column).toBeGreaterThanOrEqual((rightmost[g] ?? -1) + 1 - 1e-9);
      rightmost[g] = column;
    }
  }
});
