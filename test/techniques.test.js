// Stubborn sets, windows and pattern databases, each by itself, so that no table can answer in its place.

import { describe, expect, test } from "vitest";
import { Patterns } from "../src/heuristics/patterns/patterns.ts";
import { analyse, solve } from "../src/index.ts";
import { writeMoves } from "../src/library/game.ts";
import { reverse } from "../src/puzzle/move.ts";
import { squaresWith } from "../src/puzzle/position.ts";
import { RestartingIda } from "../src/search/restarting-ida.ts";
import { orderedSpace, PatternSpace, StubbornSpace } from "../src/solver/ordered-spaces.ts";
import { improveByWindows } from "../src/solver/windows.ts";
import { patternTable } from "../src/table/pattern-table.ts";
import { explore, neighbours, replay } from "./support/brute-force.js";
import { shortest, stateOf } from "./support/brute-rules.js";
import { dice, positionOf, problemOf, puzzleOf } from "./support/problems.js";

/** So many positions, evenly spread from the nearest to the farthest. */
function sampleOf(goal, count) {
  const all = [...explore(goal)];
  return Array.from({ length: count }, (_, index) => all[Math.floor(((index + 1) * all.length) / count) - 1]);
}

/** IDA* to its end. Returns the solution, and by how much the heuristic was too low. */
function deepen(space, observer = {}) {
  const ida = new RestartingIda(space, Infinity, observer);
  const estimate = space.h(Infinity);
  for (let threshold = estimate; ; threshold += 2) {
    const moves = ida.attempt(threshold, Infinity);
    if (moves !== "failed") return { moves, error: threshold - estimate };
  }
}

describe("stubborn sets", () => {
  test.each(["WW.B/.#.B/W..B", "W#.B/W..X/.#.B/..#X", "AC../D#.E/#F..", "WWB/..B/W#X/.XB"])(
    "keep a shortest solution on %s, also where it has detours",
    (goal) => {
      const errors = sampleOf(goal, 40).map(([board, { distance }]) => {
        const problem = problemOf(board, goal);
        // These boards are so near to their goals that the sets would otherwise hardly be used.
        const { moves, error } = deepen(new StubbornSpace(problem, 0));
        expect(deepen(orderedSpace(problem, "some")).moves).toHaveLength(distance);
        expect([moves.length, replay(board, writeMoves(problem, moves))]).toEqual([distance, goal]);
        return error;
      });
      expect(errors).toEqual(expect.arrayContaining([0, 2, 4]));
    },
  );

  test("refute in a hundred nodes what other orders of the same moves hide", () => {
    const problem = problemOf("BBBBB/BBBBB/...../...../WWWWW/WWWWW", "WWWWW/WWWWW/...../...../BBBBB/BBBBB");
    const attempt = (keeps, nodes) => new RestartingIda(orderedSpace(problem, keeps), Infinity, {}).attempt(40, nodes);
    expect([attempt("some", 100), attempt("every", 10_000)]).toEqual(["failed", "abandoned"]);
  });

  test("let analyse rate every move of two rows on 6×6", () => {
    const { choices } = analyse("BBBBBB/BBBBBB/....../....../WWWWWW/WWWWWW");
    expect(choices).toHaveLength(56);
    expect(new Set(choices.map(({ distance }) => distance))).toEqual(new Set([47, 49]));
  });
});

test.each(["WW.B/.#.B/W..B", "#WWB/WB.B/WBBW/BW##", "AC../D#.E/#F.."])(
  "windows make only legal solutions of a long walk on %s, and in the end a shortest one",
  (goal) => {
    const { cursor } = orderedSpace(problemOf(goal, goal), "every");
    const roll = dice();
    while (cursor.path.length < 80) cursor.play(cursor.legalMoves()[roll(cursor.legalMoves().length)]);
    const problem = { puzzle: puzzleOf(goal), start: cursor.position };
    const board = replay(goal, writeMoves({ ...problem, start: positionOf(goal) }, cursor.path));
    const lengths = [];
    const windows = improveByWindows(problem, cursor.path.map(reverse).reverse(), {
      onSolution(moves) {
        expect(replay(board, writeMoves(problem, moves))).toBe(goal);
        lengths.push(moves.length);
      },
    });
    for (let window = 0; window < 150; window++) windows.next();
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    expect(lengths.at(-1)).toBe(explore(goal).get(board).distance);
  },
);

describe("pattern databases", () => {
  test.each(["AC../.#../..D.", "AA../.#../..D.", "A..../.#.../...../...../...../...../....C"])(
    "hold the exact distances of %s",
    (goal) => {
      const { board, kinds, goal: target } = puzzleOf(goal);
      const table = patternTable(
        board,
        kinds.flatMap((kind) => squaresWith(target, kind).map(() => squaresWith(target, kind))),
      );
      const wrong = [...explore(goal)].filter(([text, { distance }]) => {
        const squares = kinds.flatMap((kind) => squaresWith(positionOf(text), kind));
        return table[squares.reduceRight((index, square) => index * board.size + square)] !== distance;
      });
      expect(wrong).toEqual([]);
    },
  );

  const spaceOf = (board, goal, groupSize, rules) =>
    new PatternSpace(problemOf(board, goal, rules), (puzzle, ends) => new Patterns(puzzle, ends, groupSize));

  describe.each([2, 3, 4])("with groups of %i", (groupSize) => {
    test.each(["AC../D#.E/#F..", "WWW./A#../.C.D"])("are consistent on %s, and find shortest solutions", (goal) => {
      for (const [board, { distance }] of sampleOf(goal, 8)) {
        const space = spaceOf(board, goal, groupSize);
        const h = space.h();
        expect(deepen(space).moves).toHaveLength(distance);
        for (const next of neighbours(board)) {
          space.aim(positionOf(next), positionOf(goal));
          expect(Math.abs(space.h() - h)).toBe(1);
        }
      }
    });
  });

  test.each([[["unattacked"]], [["white-first"]], [["alternate", "unattacked"]]])("hold under %j", (rules) => {
    const goal = "W.../.#.B/W...";
    const solvable = sampleOf(goal, 25).flatMap(([board]) => {
      const expected = shortest(stateOf(board, rules), goal, rules);
      return expected ? [[deepen(spaceOf(board, goal, 3, rules)).moves.length, expected.distance]] : [];
    });
    expect(solvable.length).toBeGreaterThan(2);
    for (const [found, expected] of solvable) expect(found).toBe(expected);
  });

  test("are built within the time-out, and then give no bound", () => {
    const board = "ABC/.../.../.../.../DEF/GHI/JKL -> JKL/GHI/DEF/.../.../.../.../ABC";
    expect(solve(board, { heuristic: "patterns", timeout: 0.001 })).toMatchObject({ resource: "time", lowerBound: 0 });
  });

  test.each([{}, ...["ida", "astar", "bidirectional"].map((algorithm) => ({ algorithm, heuristic: "patterns" }))])(
    "prove with %j that knights in corridors cannot pass",
    (method) => {
      const goal = "IJKLEFGHABCD../UVXYQRSTMNOP..";
      expect(solve("ABCDEFGHIJKL../MNOPQRSTUVXY..", { goal, ...method }).status).toBe("unsolvable");
    },
  );

  test("let auto prove Guy's swap on 3×9", () => {
    const [board, goal] = ["ACDEFGHIJ/........./KLMNOPQRS", "KLMNOPQRS/........./ACDEFGHIJ"];
    const { distance, moves } = solve(board, { goal });
    expect([distance, replay(board, moves)]).toEqual([44, goal]);
  });
});
