import { describe, expect, test } from "vitest";
import { Suite } from "../src/contest/suite.ts";
import { FORMATS } from "../src/notation/judge-format.ts";
import { judgePuzzle } from "../src/notation/problem.ts";
import { writeBoard } from "../src/notation/write-board.ts";
import { countPositions } from "../src/puzzle/puzzle.ts";
import { CLASSIC_GOAL, explore, toJudgeRows } from "./support/brute-force.js";
import { knightSpirit } from "./support/command.js";
import { classicProblem } from "./support/mistakes.js";

const generate = (line) => knightSpirit(["generate", ...line.split(" ")]);

test("every position at a distance comes up, about equally often", () => {
  const layer = [...explore(CLASSIC_GOAL, 4)]
    .filter(([, { distance }]) => distance === 4)
    .map(([board]) => toJudgeRows(board));
  const tally = Object.fromEntries(layer.map((rows) => [rows, 0]));
  for (const rows of generate(`--distance 4 --count ${200 * layer.length} --seed 1`).stdout.match(/([01*]{5}\n){5}/g))
    tally[rows]++;
  expect(Object.keys(tally)).toEqual(layer);
  // With 147 degrees of freedom, chi-squared exceeds 206 once in a thousand seeds.
  expect(Object.values(tally).reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(206);
});

test("a chosen seed is printed, and gives the same bytes again", () => {
  const first = generate("--count 5 --limit 5");
  expect(generate(`--count 5 --limit 5 --${first.stderr.trim()}`)).toEqual({
    status: 0,
    stdout: first.stdout,
    stderr: "",
  });
  expect(generate("--count 5 --limit 5").stdout).not.toBe(first.stdout);
});

test("a seed gives the same bytes on every machine and in every release", () => {
  expect(generate("--seed 2005 --count 2 --distance 14..16").stdout.replaceAll("\n", " ")).toMatchInlineSnapshot(
    `"2 11001 01001 01111 000*1 10010 10101 00011 00111 00*01 01011 "`,
  );
});

test.each([
  ["scoi", 12],
  ["uva", 13],
])("the %s suite covers the edges, whatever the seed", (name, emptySquares) => {
  const { limit, maxBoards } = FORMATS[name];
  for (const seed of [0, 1, 4294967295]) {
    const files = new Suite(classicProblem(name), seed).core().map(([, cases]) => cases);
    const sizes = files.map((cases) => cases.length);
    expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([1, maxBoards]);
    expect(new Set(files.flat().map(({ distance }) => distance))).toEqual(
      new Set([...Array(limit + 3).keys(), Infinity]),
    );
    const atLimit = files.flat().filter(({ distance }) => distance === limit);
    expect(new Set(atLimit.map(({ position }) => position.indexOf(0))).size).toBe(emptySquares);
  }
});

describe("a teacher's own problem", () => {
  const GOALS = ["W.W/.../B.B", "BBBB/W#.B/WWWW", "W###/...B/WB.#/..##", "BB./W.W", "BBB/BBB/B.W/WWW"];

  test.each(GOALS.flatMap((goal) => [1, 2, 6, 40].map((limit) => [goal, limit])))(
    "%s with a limit of %i gets a suite whose answers are right, and that reaches the limit",
    (goal, limit) => {
      const known = explore(goal);
      const puzzle = judgePuzzle({ goal });
      const suite = new Suite({ puzzle, format: FORMATS.scoi, limit }, limit);
      const files = [...suite.edgeCases(), suite.random()];
      expect(files.filter(({ length }) => length < 1 || length > 10)).toEqual([]);

      const distances = files.flat().map(({ position }) => known.get(writeBoard(puzzle.board, position))?.distance);
      expect(suite.answers(files.flat())).toBe(distances.map((d) => `${d <= limit ? d : -1}\n`).join(""));
      const farthest = Math.max(...[...known.values()].map(({ distance }) => distance));
      expect(distances).toContain(Math.min(limit, farthest));
      if (2 * known.size <= countPositions(puzzle)) expect(distances).toContain(undefined);
    },
  );

  test.each([
    ["--distance 9..3", /smaller number/],
    ["--count -1", /whole number/],
    ["--seed 1e99", /whole number/],
    ["--limit 0", /from 1 to 200/],
    ["--puzzle guy", /two kinds/],
    ["--goal BW/W.", /no knight can move/],
    ["--puzzle guarini --distance 17", /the farthest are 16/],
  ])("%s is refused", (line, message) => {
    expect(generate(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});
