import { describe, expect, test } from "vitest";
import { solve } from "../src/index.ts";
import { RestartingIda } from "../src/search/restarting-ida.ts";
import { orderedSpace } from "../src/solver/ordered-spaces.ts";
import { Solver } from "../src/solver/solver.ts";
import { CLASSIC_GOAL, explore } from "./support/brute-force.js";
import { positionOf, problemOf, puzzleOf } from "./support/problems.js";

test.each([
  ["WWWW/WWB./XBBB", 2 ** 20],
  ["WWW/WW./BBB/BBB", 0],
])("restarts lose no solution, on the farthest positions of %s in %i bytes", (goal, room) => {
  let restarts = 0;
  for (const [board, { distance }] of [...explore(goal)].slice(-3)) {
    const ida = new RestartingIda(orderedSpace(problemOf(board, goal), "some"), room, {});
    const persist = (threshold, nodes) => {
      const attempt = ida.attempt(threshold, nodes);
      return attempt === "abandoned" && ++restarts ? persist(threshold, 1.2 * nodes) : attempt;
    };
    expect(persist(distance - 2, 5)).toBe("failed");
    expect(persist(distance, 5)).toHaveLength(distance);
  }
  expect(restarts).toBeGreaterThan(0);
});

describe("the table policy", () => {
  const near = [...explore(CLASSIC_GOAL, 9).keys()].slice(-400).map(positionOf);

  function radiusAfter(boards, upcoming, options = {}) {
    const solver = new Solver(puzzleOf(CLASSIC_GOAL));
    solver.upcoming = upcoming;
    for (const board of boards) expect(solver.distance(board, options)).toBe(9);
    return solver.table?.radius;
  }

  test("builds none for ten boards", () => expect(radiusAfter(near.slice(0, 10), 0)).toBeUndefined());

  test("builds none for one hard classic position", () => {
    const solver = new Solver(puzzleOf(CLASSIC_GOAL));
    expect(solver.distance(positionOf("WWWWW/BWWWW/BBWBW/BBBW./BBBBB"), {})).toBe(39);
    expect(solver.table).toBeUndefined();
  });

  test("builds one at once for a million boards, and no farther than they lie", () => {
    expect(radiusAfter(near.slice(0, 1), 1e6, { limit: 12 })).toBe(9);
  });

  test("builds one when boards keep coming unannounced", () => {
    expect(radiusAfter([...near, ...near], 0)).toBeGreaterThanOrEqual(9);
  });

  test("never plans one that outgrows the memory, also with one kind of knight", () => {
    const solver = new Solver(puzzleOf("WWWWW/W..../...../...../....."));
    solver.upcoming = 1e6;
    expect(solver.distance(positionOf("...../...../...../....W/WWWWW"), { memory: 5 })).toBeGreaterThan(6);
  });

  test("builds none that would not fit", () => {
    expect(radiusAfter(near.slice(0, 10), 1e6, { memory: 20 })).toBeUndefined();
  });
});

test("knights in corridors are proven unable to pass each other, by all but the textbook's IDA*", () => {
  const [board, goal] = ["AW..C......./BB..........", "CW..A......./BB.........."];
  expect(explore(goal).has(board)).toBe(false);
  expect(solve(board, { goal, algorithm: "ida", timeout: 0.05 }).status).toBe("stopped");
  for (const algorithm of ["auto", "astar", "bidirectional"]) {
    expect(solve(board, { goal, algorithm })).toMatchObject({ status: "unsolvable", cause: { code: "exhausted" } });
  }
});
