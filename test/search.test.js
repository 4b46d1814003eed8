import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { distance, puzzles, Stopped, solve } from "../src/index.ts";
import { seeded, shuffleOf } from "./support/arbitraries.js";
import { CLASSIC_GOAL, explore, neighbours, replay } from "./support/brute-force.js";
import { everyAlgorithmIsRight, METHODS } from "./support/properties.js";

test("on small puzzles of any shape, every algorithm, limit and count agrees with brute force", () => {
  everyAlgorithmIsRight(30);
});

describe("on the classic puzzle", () => {
  const sample = [...explore(CLASSIC_GOAL, 8)].filter((_, index) => index < 30 || index % 211 === 0);

  test.each(METHODS)("$algorithm with $heuristic agrees with brute force", (method) => {
    for (const [board, expected] of sample) expect(distance(board, method), board).toBe(expected.distance);
  });

  test("a solution replays, and every neighbour's distance differs by one", () => {
    fc.assert(
      fc.property(shuffleOf(CLASSIC_GOAL), (board) => {
        const result = solve(board);
        expect(replay(board, result.moves)).toBe(CLASSIC_GOAL);
        expect(distance(board, { algorithm: "ida" })).toBe(result.distance);
        for (const next of neighbours(board)) expect(Math.abs(distance(next) - result.distance)).toBe(1);
      }),
      seeded(30),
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

  test("are these, the classic one and the pinwheel", () => {
    expect(puzzles().map(({ name }) => name)).toEqual(["classic", ...published.map(([name]) => name), "pinwheel"]);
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

  test.each([
    ".B.B.BB./B.W.BBB./WW..WBWB/W...B.W./WW....../.W.BB.BW/..WWW.../.WWB...B",
    "..WW.BW./..BB.W../..W...WB/.BWB..W./.W.BW..B/BWBWW.W./B.W.B..B/..B.WB.B",
  ])("one bad early move does not hold up %s", (board) => {
    const goal = `${"BBBBBBBB/".repeat(2)}${"......../".repeat(4)}WWWWWWWW/WWWWWWWW`;
    expect(replay(board, solve(board, { goal }).moves)).toBe(goal);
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
    ["BWB/W.W/BWB", "WBB/W.W/BWB", /no empty square to jump to/],
    ["W###/WBBB/WB.#/BW##", "W###/WBBW/WB.#/BB##", /dead end/],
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

  test.each(
    METHODS.filter(({ heuristic, algorithm }) => !/flow|charge|patterns/.test(heuristic) && algorithm !== "auto"),
  )("stops $algorithm with $heuristic in time", (method) => {
    expect(solve(hard, { ...method, timeout: 0.05 })).toMatchObject({ status: "stopped", resource: "time" });
  });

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

  test("leaves the best solution so far, which is not called shortest", () => {
    // The clock is wound on as soon as there is a solution, so that the machine's speed has no say.
    const reports = [];
    const onProgress = (progress) => {
      if (reports.push(progress) && progress.best) vi.setSystemTime(Date.now() + 1e6);
    };
    const result = solve(hard, { onProgress, timeout: 500 });
    vi.useRealTimers();
    expect(result).toMatchObject({ status: "stopped", resource: "time", upperBound: result.best.length });
    expect(result.moves).toBeUndefined();
    expect(result.lowerBound).toBeLessThan(result.upperBound);
    expect(replay(hard, result.best)).toBe(result.goal);
    expect(reports.at(-1)).toMatchObject({ best: result.best, upperBound: result.upperBound });
  });

  test.each([
    ["WBBWWW/WBBBWW/BBBW.B/WWWWBW/BBBWBB/WWBWWB", "BBBBBB/BBBBBB/BBB.WB/WBWWWW/WWWWWW/WWWWWW", {}, 37],
    ["WWWW/BWWW/BB.B/XBBB", "XBBB/BB.B/BWWW/WWWW", { algorithm: "table" }, undefined],
  ])("lets onProgress ask about the same puzzle, on %s", (board, goal, method, known) => {
    const answers = new Set();
    // Every reading of the clock is later than the last, so that progress is reported at each check.
    let now = 0;
    const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 100));
    const onProgress = () => answers.add(distance(neighbours(goal)[0], { goal, ...method }));
    const result = solve(board, { goal, onProgress, timeout: 1e9, ...method });
    clock.mockRestore();
    expect([result.distance, [...answers]]).toEqual([
      known ?? distance(board, { goal, algorithm: "bidirectional" }),
      [1],
    ]);
    expect(replay(board, result.moves)).toBe(goal);
  });

  test("is not used up by a table that an earlier call has left", () => {
    const board = "WBWBBW/BWWBWB/WB.BBW/BWWBWB/WBBWWB/BWBWBW";
    const options = { goal: "BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW", memory: 20, count: true };
    const before = solve(board, options);
    expect(solve(board, { ...options, algorithm: "table" })).toMatchObject({ status: "stopped", resource: "memory" });
    expect([before.status, solve(board, options).solutions]).toEqual(["solved", before.solutions]);
  });

  test("makes distance throw rather than guess", () => {
    expect(() => distance(hard, { algorithm: "bfs", timeout: 0.01 })).toThrow(Stopped);
  });
});
