import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAKERS } from "../src/heuristics/heuristics.ts";
import { compare } from "../src/index.ts";
import { writeMove } from "../src/notation/moves.ts";
import { aStar } from "../src/search/a-star.ts";
import { probe } from "../src/search/ida-star.ts";
import { PuzzleSpace } from "../src/solver/puzzle-space.ts";
import { problemOf } from "./support/problems.js";

describe.each(["method.md", "method.zh-CN.md"])("the worked board of %s", (name) => {
  const text = readFileSync(new URL(`../docs/${name}`, import.meta.url), "utf8");
  const rows = text.match(/^\d {2}.*/gm).map((line) => line.match(/[BW.]/g).join(""));
  const [start, goal] = [0, 3].map((first) => rows.map((row) => row.slice(first, first + 3)).join("/"));
  const tableOf = (columns) =>
    text
      .match(/^\| \d.*/gm)
      .map((line) => line.replaceAll("`", "").split("|").slice(1, -1))
      .filter((cells) => cells.length === columns)
      .map((cells) => cells.map((cell) => cell.trim()));

  function spaceOf() {
    const space = new PuzzleSpace(problemOf(start, goal), MAKERS.misplaced);
    return { space, path: () => space.path.map((move) => writeMove(space.puzzle.board, move)).join(" ") };
  }

  test("has the numbers of breadth-first search", () => {
    const [{ nodes, distance }] = compare(start, { goal }).rows;
    expect(text).toMatch(
      new RegExp(`${distance} moves, after expanding ${nodes} |扩展了 ${nodes} 个局面之后得到答案：${distance} 步`),
    );
  });

  test("has the numbers of A*", () => {
    const { space, path } = spaceOf();
    const taken = [];
    const observer = {
      onExpand: () =>
        taken.push([taken.length + 1, path(), space.path.length, space.h(), space.path.length + space.h(), []]),
      onGenerate: (g, h) => taken.at(-1)?.[5].push(g + h),
    };
    Array.from(aStar(space, observer));
    expect(tableOf(6)).toEqual(taken.map((cells) => cells.map((cell) => [cell].flat().join(", "))));
  });

  test("has the numbers of IDA*, with the thresholds that compare and the lesson show", () => {
    const { iterations } = compare(start, { goal }).rows.find(
      (row) => `${row.algorithm} ${row.heuristic}` === "ida misplaced",
    );
    const rounds = iterations.map(({ depth: threshold }) => {
      const round = { nodes: 0, cuts: [] };
      probe(spaceOf().space, threshold, {
        onExpand: () => round.nodes++,
        onGenerate: (g, h) => g + h > threshold && round.cuts.push(g + h),
      });
      return [`${threshold}`, `${round.nodes}`, round.cuts.join(", ")];
    });
    expect(tableOf(3)).toEqual(rounds);
  });
});
