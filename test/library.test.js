import { describe, expect, test } from "vitest";
import {
  analyse,
  applyMoves,
  compare,
  distance,
  InputError,
  legalMoves,
  randomPosition,
  solve,
  squaresOf,
  verify,
} from "../src/index.ts";
import { CLASSIC_GOAL, explore, neighbours, replay } from "./support/brute-force.js";

const SAMPLE = "10110/01*11/10111/01001/00000";
const SIX = "BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW";

test("legal moves are played as brute force plays them, on a board that implies no goal", () => {
  const board = "B.B/.../W..";
  expect(
    legalMoves(board)
      .map((move) => applyMoves(board, [move]))
      .sort(),
  ).toEqual(neighbours(board).sort());
  expect(applyMoves("guarini", "a1-b3 c3-b1")).toBe(replay("B.B/.../W.W", ["a1-b3", "c3-b1"]));
  expect(() => applyMoves("guarini", ["a1-b3", "c1-b3"])).toThrow("move 2, c1-b3, is illegal: b3 is not empty");
});

test("a board may be an array of rows", () => {
  expect(distance(["B.B", "...", "W.W"], { goal: ["W.W", "...", "B.B"] })).toBe(16);
  expect(solve(["B.......W"]).start).toBe("B.......W/");
});

test("a board may be an array of arrays of squares", () => {
  const rows = SAMPLE.split("/").map((row) => [...row].map((square) => (square === "*" ? " " : Number(square))));
  expect(distance(rows)).toBe(7);
  expect(distance([[..."B.B"], [..."..."], [..."W.W"]], { goal: [[..."W.W"], "...", [..."B.B"]] })).toBe(16);
  for (const square of ["", "BB", null, 2, "/"]) expect(() => distance([["B", square, "W"]])).toThrow(TypeError);
});

test("squaresOf counts rows and columns from the top left", () => {
  expect(squaresOf("B.B/.../W..", "a1-b3")).toEqual([
    [2, 0],
    [0, 1],
  ]);
  expect(squaresOf("eleventh-hour", "d3-b2-a4")).toEqual([
    [1, 3],
    [2, 1],
    [0, 0],
  ]);
  expect(() => squaresOf("guarini", "a1-b4")).toThrow(/no square b4/);
});

describe("played", () => {
  const plays = { rules: ["plays"] };

  test("lets the knight that moved last jump on for nothing", () => {
    const { distance: left, choices } = analyse("guarini", { ...plays, played: ["a3-c2", "c3-b1"] });
    expect([left, choices[0]]).toEqual([5, { move: "b1-a3", free: true, distance: 5 }]);
    expect(choices.find(({ move }) => move === "c1-a2-c3").distance).toBeGreaterThanOrEqual(5);
    expect(distance("guarini", { ...plays, played: "a1-b3 a3-c2" })).toBe(5);
  });

  test("lets it do so on the other side's turn, but not back to where it began", () => {
    const game = { rules: ["plays", "white-first"], played: ["a1-b3"] };
    const moves = legalMoves("six-knights", game);
    expect(moves.filter((move) => /^b3-.*a1$|^[bc]1/.test(move))).toEqual([]);
    expect(legalMoves("B../.../W..", { ...game, played: ["a1-b3"] })).toContain("b3-c1");
    expect(() => applyMoves("B../.../W..", "b3-a1", game)).toThrow(/pass/);
  });

  test("gives the turn to the other side, and keeps the goal of the first board", () => {
    const game = { rules: ["white-first"], played: ["a1-b3"] };
    expect(legalMoves("B.B/.../W.W", game).every((move) => /^[ac]3/.test(move))).toBe(true);
    expect(solve("B.B/.../W.W", game)).toMatchObject({
      start: "BWB/.../..W",
      goal: "W.W/.../B.B",
      turn: "black",
      distance: 15,
    });
    expect(() => solve("guarini", { ...game, played: ["a1-b3", "c1-a2"] })).toThrow(/played move 2, c1-a2, is illegal/);
  });

  test("makes verify count no free move, and blame the move that gives one up", () => {
    const game = { ...plays, played: ["a3-c2", "c3-b1"] };
    const { moves } = solve("guarini", game);
    expect(verify("guarini", moves, game)).toMatchObject({ status: "shortest", length: 5 });
    const astray = ["c1-a2", ...solve("guarini", { ...plays, played: [...game.played, "c1-a2"] }).moves];
    expect(verify("guarini", astray, game)).toMatchObject({ status: "too-long", distance: 5, number: 1 });
  });
});

test("with one empty square, plays changes no distance", () => {
  expect(solve("00000/10000/11010/1110*/11111", { rules: ["plays"] })).toMatchObject({
    distance: 39,
    rules: ["plays"],
  });
});

test("throwing from onProgress cancels", () => {
  const cancel = () => {
    throw new Error("enough");
  };
  expect(() => solve("ACDEFG/....../HIJKLM", { goal: "HIJKLM/....../ACDEFG", onProgress: cancel })).toThrow("enough");
});

describe("analyse", () => {
  test("gives every move's distance, best first", () => {
    const known = explore(CLASSIC_GOAL, 8);
    const { start, choices, moves } = analyse(SAMPLE);
    expect(choices.map(({ distance }) => distance)).toEqual(
      neighbours(start)
        .map((next) => known.get(next).distance)
        .sort(),
    );
    for (const { move, distance } of choices) expect(known.get(replay(start, [move])).distance).toBe(distance);
    expect(choices[0].move).toBe(moves[0]);
  });

  test("marks what is unsolvable or past the limit with -1, and leaves open what it had no time for", () => {
    const distances = (board, options) => new Set(analyse(board, options).choices.map(({ distance }) => distance));
    expect(distances("B.B/.../W.W", { goal: "B.W/.../W.B" })).toEqual(new Set([-1]));
    expect(distances(SAMPLE, { limit: 6 })).toEqual(new Set([6, -1]));
    expect(distances("seventh-guest", { algorithm: "bfs", memory: 1 })).toEqual(new Set([undefined]));
  });
});

describe("randomPosition", () => {
  test.each([
    [{}, 12],
    [{ puzzle: "six-knights", rules: ["alternate", "unattacked"] }, 9],
    [{ puzzle: "guarini", rules: ["plays"] }, 6],
    [{ goal: SIX }, 24],
    [{ goal: SIX, rules: ["black-first"] }, 7],
  ])("with %j is exactly %i moves away, and the same for the same seed", (options, moves) => {
    const boards = [1, 2, 3, 4, 1].map((seed) => randomPosition({ ...options, distance: moves, seed }));
    expect(boards.map((board) => distance(board, options))).toEqual(Array(5).fill(moves));
    expect(boards[4]).toBe(boards[0]);
    expect(new Set(boards).size).toBeGreaterThan(1);
  });

  test("covers a range, as far as the puzzle goes", () => {
    const draw = (_, seed) => randomPosition({ puzzle: "guarini", distance: [14, 99], seed });
    const distances = Array.from({ length: 40 }, draw).map((board) => distance(board, { puzzle: "guarini" }));
    expect(new Set(distances)).toEqual(new Set([14, 15, 16]));
    expect(() => randomPosition({ puzzle: "guarini", distance: 17 })).toThrow(/16/);
  });
});

describe("compare", () => {
  test("shows that a sharper heuristic expands fewer nodes", () => {
    const { rows } = compare(SAMPLE);
    expect(rows.map((row) => row.distance)).toEqual(Array(10).fill(7));
    const [none, misplaced, flow, charge] = rows.filter((row) => row.algorithm === "ida");
    expect(none.iterations.map(({ depth }) => depth)).toEqual([1, 3, 5, 7]);
    expect(none.iterations.reduce((sum, { nodes }) => sum + nodes, 0)).toBe(none.nodes);
    expect(none.nodes).toBeGreaterThan(10 * misplaced.nodes);
    expect([misplaced.nodes >= flow.nodes, flow.nodes >= charge.nodes]).toEqual([true, true]);
  });

  test("counts each position once for A*, and cuts rows off by nodes", () => {
    const { rows } = compare("11011/00101/*1010/10001/01001", { nodes: 10_000 });
    const [astar, ida] = rows.filter(({ heuristic }) => heuristic === "misplaced");
    expect(ida.nodes).toBe(5849);
    expect(astar.nodes).toBeLessThan(ida.nodes);
    expect(rows[0]).toMatchObject({ algorithm: "bfs", status: "stopped", resource: "nodes", nodes: 10_000 });
  });

  const differences = (board, goal) => [...board.join("")].filter((cell, at) => cell !== goal.join("")[at]);
  const misplaced = (board, goal) => differences(board, goal).filter((cell) => cell !== ".").length;

  test("finds no fault in a heuristic that is the same as ours", () => {
    const { rows, custom } = compare("guarini", { heuristic: misplaced, nodes: 2000 });
    const nodesOf = (name) => rows.filter(({ heuristic }) => heuristic === name).map(({ nodes }) => nodes);
    expect(nodesOf("custom")).toEqual(nodesOf("misplaced"));
    expect(custom).toMatchObject({ positions: 280, exhaustive: true, accuracy: { custom: custom.accuracy.misplaced } });
    expect(custom.counterexample).toBeUndefined();
    expect(custom.accuracy.flow).toBeGreaterThan(custom.accuracy.custom);
  });

  test("shows the nearest board on which a heuristic overestimates", () => {
    const { counterexample } = compare("guarini", {
      heuristic: (...boards) => differences(...boards).length,
      nodes: 10,
    }).custom;
    expect(counterexample).toMatchObject({ estimate: 2, distance: 1 });
    expect(neighbours("W.W/.../B.B")).toContain(counterexample.board);
  });

  test("says who is to move in a counterexample under alternation, and counts each position once", () => {
    const heuristic = (board) => (board.join("/") === "WBW/.../B.." ? 2 : 0);
    const { custom } = compare("guarini", { heuristic, rules: ["white-first"], nodes: 10 });
    expect(custom).toMatchObject({ positions: 280, counterexample: { distance: 1, turn: "black" } });
  });

  test("keeps what it has checked when the memory runs out", () => {
    const board = `${"BBBBBBBB/".repeat(2)}${"......../".repeat(4)}WWWWWWWW/WWWWWWWW`;
    const { custom } = compare(board, { heuristic: (...boards) => differences(...boards).length, nodes: 1, memory: 1 });
    expect(custom).toMatchObject({ exhaustive: false, counterexample: { estimate: 2, distance: 1 } });
  });

  test("marks a row that misses the shortest solution", () => {
    const { rows } = compare("six-knights", { heuristic: (...boards) => 9.5 * misplaced(...boards), nodes: 3000 });
    const [astar] = rows.filter(({ heuristic }) => heuristic === "custom");
    expect(astar.distance).toBeGreaterThan(16);
    expect(rows.filter(({ overshoots }) => overshoots)).toEqual(rows.filter(({ distance }) => distance > 16));
  });

  test.each([
    [() => undefined, /undefined/],
    [() => -1, /-1/],
    [() => Number.NaN, /NaN/],
    [() => "3", /"3"/],
    [() => [3], /Array/],
    [() => 3n, /3n/],
    [() => Object.create(null), /Object/],
    [(board) => board[9].length, /TypeError/],
  ])("names the board on which a heuristic gives no estimate, case %#", (heuristic, message) => {
    for (const expected of [InputError, message, "W.W/.../B.B"])
      expect(() => compare("guarini", { heuristic })).toThrow(expected);
  });
});

test.each([
  { limit: -1 },
  { limit: "15" },
  { algorithm: "dfs" },
  { heuristic: "manhattan" },
  { timeout: 0 },
  { timeout: true },
  { memory: "64" },
  { rules: "plays" },
  { rules: ["play"] },
])("the option %o is refused", (options) => expect(() => solve(CLASSIC_GOAL, options)).toThrow(RangeError));

test.each([
  [() => solve({ puzzle: "guarini" }), /board comes first/],
  [() => distance([[1, 2]]), /board comes first/],
  [() => solve("B.B/.../W.W", "W.W/.../B.B"), /options must be an object/],
  [() => solve("B.B/.../W.W", { goal: 7 }), /must be text/],
  [() => solve("six-knights", { maxMoves: 3 }), /no option "maxMoves"/],
  [() => solve("guarini", { count: "false" }), /count must be true or false/],
  [() => verify("B.B/.../W.W"), /moves come second/],
  [() => randomPosition({ seed: 1 }), /distance is needed/],
])("an argument of the wrong kind is named, case %#", (call, message) => expect(call).toThrow(message));
