import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { solve } from "../src/index.ts";
import { CLASSIC_GOAL, explore, replay, toJudgeInput } from "./support/brute-force.js";
import { CLI, knightSpirit, scratchFolder, shell } from "./support/command.js";

const cwd = scratchFolder();
const SAMPLE = "10110/01*11/10111/01001/00000";
const objects = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

describe("solve", () => {
  test("takes a board as an argument, as words, as a file or on standard input", () => {
    writeFileSync(join(cwd, "board"), SAMPLE);
    const ways = [[[SAMPLE]], [SAMPLE.split("/")], [["board"]], [[], SAMPLE], [["--puzzle", "classic"], SAMPLE]];
    for (const [args, input] of ways) {
      expect(objects(knightSpirit(["solve", "--json", ...args], { cwd, input }))).toEqual([solve(SAMPLE)]);
    }
  });

  test("takes a piped board to a named puzzle's goal, and given the name itself never waits for one", async () => {
    expect(
      objects(shell("(sleep 0.3; echo ..W/..W/B.B) | knight-spirit solve --puzzle guarini --json"))[0].distance,
    ).toBe(explore("W.W/.../B.B").get("..W/..W/B.B")?.distance);
    const result = await promisify(execFile)(process.execPath, [CLI, "solve", "guarini", "--json"]);
    expect(objects(result)[0].distance).toBe(16);
  });

  test.each([3, 5000])("takes a judge's input of %i boards", (count) => {
    const known = [...explore(CLASSIC_GOAL, 8)].slice(-count);
    const results = objects(
      knightSpirit(["solve", "--json"], {
        input: toJudgeInput(
          known.map(([board]) => board),
          " ",
        ),
      }),
    );
    expect(results.map(({ start, distance }) => [start, distance])).toEqual(
      known.map(([board, { distance }]) => [board, distance]),
    );
  });

  test("answers the boards before a fault", () => {
    const result = knightSpirit(["solve", "--json"], { input: `2\n${SAMPLE}\n${SAMPLE.replace("*", "1")}` });
    expect([objects(result).length, result.status]).toEqual([1, 2]);
    expect(result.stderr).toMatch(/line 3, column 1: board 2/);
  });

  test("draws steps that read back, each one move nearer", () => {
    const drawings = knightSpirit(["solve", SAMPLE, "--steps"])
      .stdout.split("\n\n")
      .filter((part) => part.startsWith("Move"));
    expect(drawings.map((drawing) => solve(drawing).distance)).toEqual([6, 5, 4, 3, 2, 1, 0]);
  });

  test("streams all solutions", () => {
    const results = objects(shell("knight-spirit solve --puzzle guy --all --json < /dev/null | head -n 50"));
    expect(new Set(results.map(({ moves }) => String(moves))).size).toBe(50);
    for (const { start, goal, moves } of results) expect(replay(start, moves)).toBe(goal);
  });
});

test("verify takes what solve found through a pipe", () => {
  expect(shell(`knight-spirit solve '${SAMPLE}' | tail -n 1 | knight-spirit verify '${SAMPLE}'`).stdout).toMatch(
    /Right/,
  );
});

test.each([
  [`solve ${SAMPLE} --limit 4`, 0, /at least 5 moves/],
  ["solve B.B/.../W.W --goal B.W/.../W.B", 0, /Unsolvable: every position/],
  ["solve --puzzle six-knights --count", 0, /98,496 shortest solutions/],
  ["solve --puzzle seventh-guest --algorithm bfs --timeout 0.05", 3, /Stopped at the time budget/],
  ["solve nothing.txt", 2, /nothing.txt: no such file/],
  ["solve B.B/.../W.W --goal W.W/B.B", 2, /another shape/],
  ["solve /dev/zero", 2, /not UTF-8/],
  ["--limit 3 solve B.B/.../W.W", 2, /--limit must come after/],
  ["verify 11111/01111/00011/*0001/00000 1. c3 to a2", 0, /Right/],
  ["verify --puzzle guarini 1. a1-b3, 2. c1-b3", 1, /Move 2, c1-b3, is illegal: b3 is not empty/],
  ["verify 11111 01111 00011 *0001 00000 Move 1: c3 a2", 0, /Right/],
  ["10110/01.11/10111/01001/00000", 2, /use: knight-spirit solve BOARD/],
  ["solve 10110/01*11/10111/01001/00001", 2, /13 black and 11 white, where the classic puzzle has 12 of each/],
  ["solve Guarini", 0, /Solved in 16 moves/],
  ["solve B.W/.../B.W --goal guarini", 0, /Solved in 8 moves/],
  ["census guarini", 0, /280 of 756 positions/],
  ["census guarni", 2, /no puzzle is named "guarni"; there are classic, guarini/],
  ["solve classic --goal six-knight", 2, /^knight-spirit: in the goal: no puzzle is named "six-knight"/],
  ["slove guarini", 2, /no command "slove"/],
  ["solve guarini ——steps", 2, /long dash/],
  ["solve guarini --stpes", 2, /^knight-spirit: unknown option --stpes; did you mean --steps\?\n$/],
  ["solve guarini --limit x", 2, /"x" is invalid for --limit. It must be a whole number/],
  ["play --goal guarini --rules plays", 2, /needs a board/],
  ["puzzles guarini", 2, /too many arguments/],
  ["slove", 2, /no such file or command/],
  ["verify --puzzle guarini a1b3", 1, /still 15 moves away/],
  ["verify 11111/01111/00011/*0001/00000 c3-a2 a2-c3 c3-a2", 1, /2 moves too long[\s\S]*Move 2, a2-c3, is the first/],
  [`compare ${SAMPLE}`, 0, /IDA\* +misplaced +5 +7 /],
  ["compare seventh-guest --timeout 0.001", 0, /breadth-first +none +0 +(>= \d+|\?) +[\d,]+\+[\s\S]*ran out of time/],
  ["census --puzzle guarini", 0, /280 of 756 positions/],
  ["census BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW", 2, /163,352,435,400 positions/],
  ["puzzles", 0, /eleventh-hour/],
  ["--help", 0, /student.*teacher.*puzzler.*Usage: knight-spirit.*Options for study/s],
  ["solve guarini --goal", 2, /--goal needs a value/],
  ["pack --for luogu", 2, /the required option --out is missing/],
  ["solve guarini --algorithm=dfs", 2, /"dfs" is invalid for --algorithm. Allowed choices are auto, /],
  ["--limt=3", 2, /unknown option --limt=3; did you mean --limit\?/],
])("%s exits with %i", (line, status, message) => {
  const result = knightSpirit(line.split(" "), { cwd });
  expect(status === 2 ? result.stderr : result.stdout).toMatch(message);
  expect(result.status).toBe(status);
});
