import { describe, expect, test } from "vitest";
import { MAKERS } from "../src/heuristics/heuristics.ts";
import { Stranding } from "../src/heuristics/stranding.ts";
import { writeBoard } from "../src/notation/write-board.ts";
import { destinationOf, originOf } from "../src/puzzle/move.ts";
import { PuzzleSpace } from "../src/solver/puzzle-space.ts";
import { CLASSIC_GOAL, explore, neighbours } from "./support/brute-force.js";
import { plainCharge, plainFlow } from "./support/plain-flow.js";
import { dice, positionOf, problemOf, puzzleOf } from "./support/problems.js";

const ONE_GAP = [
  "WWW/WW./BBB/BBB",
  "WWWW/WWWW/WW.B/WBBB",
  "#WWB/WB.B/WBBW/BW##",
  "W###/WBBB/WB.#/BW##",
  "#WBW#/B.#WB/#BWWB",
];
const OTHERS = ["W.W/.../B.B", "W###/...B/WB.#/..##", "WWBB/X..B/W#.X"];
const LARGE = "BBBBBB/WBBBBB/WW#BBB/WWW.BB/WWWWWB/WWWWWW";

/** A heuristic that can be put on board after board. */
function heuristicFor(name, goal) {
  const puzzle = puzzleOf(goal);
  const ends = { position: puzzle.goal.slice(), target: puzzle.goal };
  const heuristic = MAKERS[name](puzzle, ends);
  const on = (board) => {
    ends.position.set(positionOf(board));
    heuristic.reset();
    return heuristic.estimate(Infinity);
  };
  return { puzzle, ends, heuristic, on };
}

describe.each([
  ["misplaced", [...ONE_GAP, ...OTHERS]],
  ["flow", [...ONE_GAP, ...OTHERS]],
  ["charge", ONE_GAP],
  ["patterns", ["WWW/WWW/AC./D.#", ...OTHERS, "AC../D#.E/#F.."]],
])("%s", (name, goals) => {
  test.each(goals)("never overestimates, on any position of %s", (goal) => {
    const { on } = heuristicFor(name, goal);
    expect([...explore(goal)].filter(([board, { distance }]) => !(on(board) <= distance))).toEqual([]);
  });

  test.each([goals[0], goals.at(-1), LARGE])("is the same kept up to date on %s as computed afresh", (goal) => {
    const space = new PuzzleSpace(problemOf(goal, goal), MAKERS[name]);
    const { on } = heuristicFor(name, goal);
    const roll = dice();
    for (let step = 0; step < 600; step++) {
      const moves = space.cursor.legalMoves();
      if (space.path.length > 0 && roll(3) === 0) space.undo();
      else space.play(moves[roll(moves.length)]);
      const afresh = on(writeBoard(space.puzzle.board, space.position));
      // With few moves left it may stop early, but only above them, and never above the truth.
      const movesLeft = roll(2 * afresh + 1);
      const early = space.h(movesLeft);
      expect(afresh <= movesLeft ? early === afresh : early > movesLeft && early <= afresh).toBe(true);
    }
  });
});

describe.each([
  ["flow", [...ONE_GAP, ...OTHERS], plainFlow],
  ["charge", ONE_GAP, plainCharge],
])("%s", (name, goals, plain) => {
  test.each([...goals, CLASSIC_GOAL])("is the cost of a plain min-cost flow on %s, and lists as many jumps", (goal) => {
    const { on, heuristic } = heuristicFor(name, goal);
    const roll = dice();
    for (let board = goal, step = 0; step < 100; step++) {
      board = neighbours(board)[roll(neighbours(board).length)];
      if (step % 5 === 0) expect([on(board), heuristic.jumps().length]).toEqual(Array(2).fill(plain(board, goal)));
    }
  });

  test.each(goals)("where it is exact on %s, strands no knight and allows every best move", (goal) => {
    const { on, heuristic, puzzle, ends } = heuristicFor(name, goal);
    const stranding = new Stranding(heuristic, puzzle.board, ends);
    const known = explore(goal);
    const { cursor } = new PuzzleSpace({ puzzle, start: puzzle.goal }, MAKERS.none);
    const faults = [...known].filter(([board, { distance }]) => {
      if (on(board) < distance) return false;
      const isMissed = (move) => {
        const isAllowed = heuristic.allowsJump(ends.position[originOf(move)], originOf(move), destinationOf(move));
        cursor.play(move);
        const isBest = known.get(writeBoard(puzzle.board, cursor.position)).distance < distance;
        cursor.undo();
        return isBest && !isAllowed;
      };
      return stranding.countGroups(1) > 0 || cursor.load(ends.position).legalMoves().some(isMissed);
    });
    expect(faults).toEqual([]);
  });

  test("does strand knights where it is too low", () => {
    const { on, heuristic, puzzle, ends } = heuristicFor(name, goals[0]);
    const stranding = new Stranding(heuristic, puzzle.board, ends);
    expect([...explore(goals[0]).keys()].some((board) => on(board) > 0 && stranding.countGroups(1) > 0)).toBe(true);
  });
});

test("charge is never below flow, often above it, and not consistent", () => {
  const [charge, flow] = ["charge", "flow"].map((name) => heuristicFor(name, ONE_GAP[0]).on);
  const boards = [...explore(ONE_GAP[0]).keys()];
  const gains = boards.map((board) => charge(board) - flow(board));
  expect(Math.min(...gains)).toBe(0);
  expect(gains.filter((gain) => gain > 0).length).toBeGreaterThan(boards.length / 2);
  expect(boards.some((board) => neighbours(board).some((next) => charge(next) - charge(board) > 1))).toBe(true);
});

test("with one kind of knight, flow is the distance", () => {
  const goal = "WWW./W.../..../....";
  const { on } = heuristicFor("flow", goal);
  expect([...explore(goal)].filter(([board, { distance }]) => on(board) !== distance)).toEqual([]);
});
