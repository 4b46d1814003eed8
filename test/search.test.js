import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compare, distance, puzzles, Stopped, solutions, solve, verify } from "../src/index.ts";
import { seeded, shuffleOf, smallProblem } from "./support/arbitraries.js";
import { CLASSIC_GOAL, explore, neighbours, replay } from "./support/brute-force.js";

const HEURISTICS = ["none", "misplaced", "flow"];
const METHODS = [
  ...["auto", "bfs", "table"].map((algorithm) => ({ algorithm })),
  ...["ida", "astar", "bidirectional"].flatMap((algorithm) =>
    HEURISTICS.map((heuristic) => ({ algorithm, heuristic })),
  ),
];

describe("on small puzzles of any shape", () => {
  test("every algorithm agrees with brute force, and its solution replays", () => {
    const statuses = { solved: 0, unsolvable: 0 };
    fc.assert(
      fc.property(smallProblem, ({ start, goal }) => {
        const expected = explore(goal).get(start);
        statuses[expected ? "solved" : "unsolvable"]++;
        for (const method of METHODS) {
          const result = solve(start, { goal, ...method });
          expect(result, JSON.stringify(method)).toMatchObject(
            expected ? { distance: expected.distance } : { status: "unsolvable" },
          );
          if (expected) expect(replay(start, result.moves)).toBe(goal);
        }
      }),
      seeded(200),
    );
    expect(Math.min(statuses.solved, statuses.unsolvable)).toBeGreaterThan(30);
  });

  test("the count and the list of shortest solutions agree with brute force", () => {
    fc.assert(
      fc.property(smallProblem, ({ start, goal }) => {
        const count = explore(goal).get(start)?.solutions;
        expect(solve(start, { goal, count: true }).solutions).toBe(count?.toString());
        if (count > 300n) return;
        const all = [...solutions(start, { goal })];
        expect(new Set(all.map(String)).size).toBe(Number(count ?? 0));
        for (const moves of all) expect(replay(start, moves)).toBe(goal);
      }),
      { ...seeded(200), seed: 7 },
    );
  });

  test("a limit is exact for every algorithm", () => {
    fc.assert(
      fc.property(smallProblem, fc.constantFrom(...METHODS), ({ start, goal }, method) => {
        const moves = explore(goal).get(start)?.distance;
        fc.pre(moves > 0);
        expect(solve(start, { goal, limit: moves - 1, ...method })).toMatchObject({
          status: "beyond-limit",
          lowerBound: moves,
        });
        expect(distance(start, { goal, limit: moves, ...method })).toBe(moves);
      }),
      seeded(150),
    );
  });
});

describe("on the classic puzzle", () => {
  test.each(METHODS)("$algorithm with $heuristic agrees with brute force", (method) => {
    const sample = [...explore(CLASSIC_GOAL, 8)].filter((_, index) => index < 30 || index % 211 === 0);
    for (const [board, expected] of sample) expect(distance(board, method), board).toBe(expected.distance);
  });

  test("a solution replays, and every neighbour's distance differs by one, while the table grows", () => {
    fc.assert(
      fc.property(shuffleOf(CLASSIC_GOAL), (board) => {
        const result = solve(board);
        expect(replay(board, result.moves)).toBe(CLASSIC_GOAL);
        expect(distance(board, { algorithm: "ida" })).toBe(result.distance);
        for (const next of neighbours(board)) expect(Math.abs(distance(next) - result.distance)).toBe(1);
      }),
      seeded(100),
    );
  });

  test.each([
    ["01011/*1101/10110/00011/10000", 15],
    ["11011/00101/*1010/10001/01001", 16],
    ["00000/10000/11010/1110*/11111", 39],
  ])("%s needs %i moves", (board, moves) => {
    expect(distance(board)).toBe(moves);
    expect(distance(board, { limit: 15 })).toBe(moves > 15 ? -1 : moves);
  });
});

describe("the named puzzles", () => {
  const published = [
    ["guarini", 16, "4726784"],
    ["six-knights", 16, "98496"],
    ["eleventh-hour", 40, "129591000"],
    ["seventh-guest", 36, "1200"],
    ["guy", 32, "171409784"],
  ];

  test.each(published)("%s takes %i moves, in %s ways", (puzzle, moves, count) => {
    const result = solve(undefined, { puzzle, count: true });
    expect(result).toMatchObject({ distance: moves, solutions: count });
    expect(replay(result.start, result.moves)).toBe(result.goal);
  });

  test("are these and the classic one", () => {
    expect(puzzles().map(({ name }) => name)).toEqual(["classic", ...published.map(([name]) => name)]);
  });
});

describe("large boards", () => {
  test.each([
    ["BBBB..../......../......../......../......../....WWWW", "swap"],
    ["WBWBBW/BWWBWB/WB.BBW/BWWBWB/WBBWWB/BWBWBW", "BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW"],
  ])("%s has the same distance for IDA* and for auto", (board, goal) => {
    const result = solve(board, { goal });
    expect(replay(board, result.moves)).toBe(result.goal);
    expect(distance(board, { goal, algorithm: "ida" })).toBe(result.distance);
  });

  test("a count beyond 2^53 is exact", () => {
    // On two rows, each knight has a corridor of its own. The four corridors' moves mix in every order.
    const [board, goal] = [`AC${".".repeat(18)}/DE${".".repeat(18)}`, `${".".repeat(18)}DE/${".".repeat(18)}AC`];
    const factorial = (n) => (n === 0n ? 1n : n * factorial(n - 1n));
    expect(solve(board, { goal, count: true }).solutions).toBe(String(factorial(36n) / factorial(9n) ** 4n));
  });
});

describe("unsolvable", () => {
  test.each([
    ["B.B/.../W.W", "B.W/.../W.B", /every position/],
    ["ACD/.../FGH", "FGH/.../ACD", /every position/],
    ["B../.W./...", "W../.B./...", /no jump leads into or out of b2/],
    ["BWB/WBW/BWB/WWB", "WBB/WBW/BWB/WWB", /no empty square/],
    ["ABCDE/FGHIJ/KL.MN/OPQRS/TUVWX", "BACDE/FGHIJ/KL.MN/OPQRS/TUVWX", /parity/],
  ])("%s to %s has its reason", (board, goal, reason) => {
    expect(solve(board, { goal })).toMatchObject({ status: "unsolvable", reason: expect.stringMatching(reason) });
    expect(distance(board, { goal })).toBe(-1);
  });

  test("is not said of distinct knights in an order of the right parity", () => {
    const goal = "ABCDE/FGHIJ/KL.MN/OPQRS/TUVWX";
    for (const [board, expected] of explore(goal, 4)) expect(distance(board, { goal })).toBe(expected.distance);
  });
});

describe("the budget", () => {
  const hard = "BBBBBBBB/BBBBBBBB/BBBBBBBB/BBB.BBBB/WWWW.WWW/WWWWWWWW/WWWWWWWW/WWWWWWWW";

  test.each(METHODS.filter(({ heuristic, algorithm }) => heuristic !== "flow" && algorithm !== "auto"))(
    "stops $algorithm with $heuristic in time",
    (method) => {
      expect(solve(hard, { ...method, timeout: 0.05 })).toMatchObject({ status: "stopped", resource: "time" });
    },
  );

  test.each(["bfs", "table"])("stops %s in memory, with a true bound", (algorithm) => {
    const result = solve(hard, { algorithm, memory: 4 });
    expect(result).toMatchObject({ status: "stopped", resource: "memory" });
    expect(result.lowerBound).toBeGreaterThan(2);
    expect(result.lowerBound).toBeLessThan(62);
  });

  test("lets auto go on with IDA* when only the memory is spent", () => {
    const board = "WBWB/BWBW/WB.W/BWBB/WWB#";
    expect(distance(board, { memory: 0.01 })).toBe(distance(board, { algorithm: "table" }));
  });

  test("makes distance throw rather than guess", () => {
    expect(() => distance(hard, { algorithm: "bfs", timeout: 0.01 })).toThrow(Stopped);
  });
});

test("compare shows that a stronger bound expands fewer nodes", () => {
  const { rows } = compare("10110/01*11/10111/01001/00000", { timeout: 60 });
  expect(rows.map((row) => row.distance)).toEqual(Array(8).fill(7));
  const [none, misplaced, flow] = rows.filter((row) => row.algorithm === "ida");
  expect(none.iterations.map(({ depth }) => depth)).toEqual([1, 3, 5, 7]);
  expect(none.iterations.reduce((sum, { nodes }) => sum + nodes, 0)).toBe(none.nodes);
  expect(none.nodes).toBeGreaterThan(10 * misplaced.nodes);
  expect(misplaced.nodes).toBeGreaterThanOrEqual(flow.nodes);
});

test.each([{ limit: -1 }, { limit: "15" }, { algorithm: "dfs" }, { heuristic: "manhattan" }, { timeout: 0 }])(
  "the option %o is refused",
  (options) => expect(() => solve(CLASSIC_GOAL, options)).toThrow(RangeError),
);

test.each([
  [() => solve({ puzzle: "guarini" }), /board comes first/],
  [() => distance(["B.B", "...", "W.W"]), /board comes first/],
  [() => solve("B.B/.../W.W", "W.W/.../B.B"), /options must be an object/],
  [() => solve("B.B/.../W.W", { goal: ["W.W", "...", "B.B"] }), /must be text/],
  [() => verify("B.B/.../W.W"), /moves come second/],
])("an argument of the wrong type is named, case %#", (call, message) => expect(call).toThrow(message));
