import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countBoardWords } from "../src/cli/commands/verify.ts";
import { distance } from "../src/index.ts";
import { FORMATS, writeJudgeAnswers } from "../src/notation/judge-format.ts";
import inputs from "./fixtures/inputs.json";
import { seeded, shuffleOf } from "./support/arbitraries.js";
import { CLASSIC_GOAL, explore, toJudgeInput, toJudgeRows } from "./support/brute-force.js";
import { CLI, knightSpirit, run, scratchFolder, shell } from "./support/command.js";
import { readJudgeInput } from "./support/texts.js";

const cwd = scratchFolder();
const known = [...explore(CLASSIC_GOAL, 11)];
const many = toJudgeInput(known.map(([board]) => board));
writeFileSync(join(cwd, "many.in"), many);
const answers = (limit) => known.map(([, { distance }]) => `${distance > limit ? -1 : distance}\n`).join("");

test.each(inputs.judge.filter(({ encoding }) => !encoding))("$name", ({ input, output, error }) => {
  const { boards, format = "scoi", error: message = "" } = readJudgeInput(input);
  const { limit } = FORMATS[format];
  expect(
    writeJudgeAnswers(
      boards.map((board) => distance(board, { limit })),
      FORMATS[format],
      limit,
    ),
  ).toBe(output);
  expect(message).toMatch(error ? new RegExp(error) : /^$/);
});

test.each(["little", "big"])("UTF-16 with a byte order mark is read, %s end first", (end) => {
  const { input, output } = inputs.judge.find(({ encoding }) => encoding);
  const bytes = Buffer.from(input, "utf16le");
  expect(knightSpirit([], { input: end === "big" ? bytes.swap16() : bytes })).toEqual({
    status: 0,
    stdout: output,
    stderr: "",
  });
});

test("UTF-16 is read when a pipe delivers the mark's first byte alone", () => {
  const { input, output } = inputs.judge.find(({ encoding }) => encoding);
  writeFileSync(join(cwd, "rest"), Buffer.from(input, "utf16le").subarray(1));
  expect(shell("(printf '\\377'; sleep 0.5; cat rest) | knight-spirit", { cwd }).stdout).toBe(output);
});

test("a puzzle's name means the puzzle, even beside a folder of that name", () => {
  mkdirSync(join(cwd, "classic"));
  const { stdout } = knightSpirit(["solve", "classic", "--goal", "classic", "--json"], { cwd });
  expect(JSON.parse(stdout).distance).toBe(7);
});

test("the examples are found from any folder", () => {
  expect(knightSpirit(["examples/boards.in"], { cwd }).stdout).toBe("1\n15\n-1\n");
});

test("with no limit, the uva form calls a board unsolvable and names no number", () => {
  const args = ["--goal", "WB./WBW/BWB", "--format", "uva", "--limit", "none"];
  expect(knightSpirit(args, { input: "1\n01 \n101\n010\n" }).stdout).toBe("Unsolvable.\n");
});

test("a fault deep in a file gets its line in the user's language, after every earlier answer", () => {
  const input = many.replace(/\d\n$/, "l\n");
  const result = run(process.execPath, [CLI], { input, env: { ...process.env, LC_ALL: "zh_CN.UTF-8" } });
  expect(result.stdout === answers(15).replace(/\d+\n$/, "")).toBe(true);
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`标准输入：第 ${5 * known.length + 1} 行第 5 列`),
  });
});

test.each([
  ["one empty square", "BBB#/BW.B/WWWW/#WB#"],
  ["several empty squares", "BBB./B.../.WWW"],
  ["boards that cannot reach the goal", "W.W/.../B.B"],
])("a teacher's problem with %s gets every board's distance", (_, goal) => {
  const reached = explore(goal);
  const boards = fc.sample(shuffleOf(goal), seeded(3000));
  const expected = boards.map((board) => `${reached.get(board)?.distance <= 20 ? reached.get(board).distance : -1}\n`);
  const { stdout } = knightSpirit(["--goal", goal, "--limit", "20"], { input: toJudgeInput(boards) });
  expect(stdout === expected.join("")).toBe(true);
});

test.concurrent.each([
  ["solve --puzzle guarini --json", "W.B/.../W.B", /Waiting for a board.*write guarini/, { distance: 8 }],
  ["verify --puzzle guarini --json", "a1-b3", /Waiting for the moves/, { length: 1 }],
])("%s waits for a slow pipe, and says so", async (line, input, notice, result) => {
  const child = spawn(process.execPath, [CLI, ...line.split(" ")]);
  expect(String(await once(child.stderr, "data"))).toMatch(notice);
  child.stdin.end(input);
  expect(JSON.parse(await text(child.stdout))).toMatchObject(result);
});

test("every board within 11 moves gets its distance, from a file or a pipe and at any limit", () => {
  expect(knightSpirit(["many.in"], { cwd }).stdout === answers(15)).toBe(true);
  expect(knightSpirit(["--limit", "8"], { input: many }).stdout === answers(8)).toBe(true);
});

test("the form and the limit can be set", () => {
  const input = "2\n11011 00101 *1010 10001 01001\n00000 10000 11010 1110* 11111";
  expect(knightSpirit(["--limit", "none"], { input }).stdout).toBe("16\n39\n");
  expect(knightSpirit(["--format", "uva", "--limit", "20"], { input }).stdout).toBe(
    "Solvable in 16 move(s).\nUnsolvable in less than 21 move(s).\n",
  );
  expect(knightSpirit(["--format", "scoi"], { input: toJudgeInput([CLASSIC_GOAL], " ") }).stdout).toBe("0\n");
});

test("a search that is stopped is not answered -1", () => {
  const input = `2\n${toJudgeRows(CLASSIC_GOAL)}00000 10000 11010 1110* 11111`;
  const result = knightSpirit(["--limit", "none", "--algorithm", "bfs", "--memory", "8"], { input });
  expect(result).toMatchObject({
    status: 3,
    stdout: "0\n",
    stderr: expect.stringMatching(/board 2: stopped at the memory/),
  });
});

test("a board is answered before the next one is sent", async () => {
  const child = spawn(process.execPath, [CLI]);
  child.stdin.write(`2\n${toJudgeRows(CLASSIC_GOAL)}`);
  expect(String(await once(child.stdout, "data"))).toBe("0\n");
  child.stdin.end(toJudgeRows(CLASSIC_GOAL));
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each([
  [["7 -> 2"], "guarini", 0],
  [["w,A1,B3"], "guarini", 0],
  [["1.", "a1-b3"], "guarini", 0],
  [["W.B/../W.B", "a1-b3"], "guarini", 1],
  [["guarini", "7->2", "a1-b3"], undefined, 1],
  [["n1n/3/N1N", "a1-b3"], undefined, 1],
  [["B.B", "...", "W.W", "W", "a1-b3"], undefined, 3],
  [["B.B", "...", "W.", "a1-b3"], undefined, 3],
])("of verify's words %j with the puzzle %s, %i are the board", (words, puzzle, count) => {
  expect(countBoardWords(words, { puzzle })).toBe(count);
});

describe("trouble ends with one line and status 2", () => {
  test.each([
    ["knight-spirit missing.in", /missing.in: no such file/],
    ["knight-spirit .", /\.: this is a folder/],
    ["knight-spirit /dev/zero", /line 1, column 1: this is not UTF-8 text/],
    ["yes | knight-spirit", /line 1, column \d+: this row has 1 square/],
    ["yes hello | knight-spirit", /goes on and on/],
    ["yes '' | knight-spirit", /goes on and on/],
    ["(echo 1; yes '') | knight-spirit", /goes on and on/],
    ["yes 10110 | knight-spirit", /board 1 has/],
    ["yes 1 | tr -d '\\n' | knight-spirit", /line 1/],
    ["yes ' ' | tr -d '\\n' | knight-spirit", /goes on and on/],
    ["knight-spirit $'\\e[2Jx.in'", /\\x1b\[2Jx.in/],
    ["knight-spirit --puzzle guy", /needs two kinds of knight/],
    ["knight-spirit --goal swap", /write the goal as a board/],
    ["knight-spirit --limit -3", /--limit/],
    ["knight-spirit --algorithm dfs", /--algorithm/],
    ...(existsSync("/dev/full") ? [["knight-spirit many.in > /dev/full", /standard output: the disk is full/]] : []),
  ])("%s", (line, message) => {
    const result = shell(line, { cwd });
    expect(result.stderr).toMatch(message);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/^knight-spirit: .*\n$/) });
  });
});

test("a closed pipe ends it quietly", () => {
  const line = "yes '11111 01111 00*11 00001 00000' | knight-spirit | head -n 1";
  expect(shell(line)).toEqual({ status: 0, stdout: "0\n", stderr: "" });
});

test("a slow reader loses nothing", () => {
  expect(shell("knight-spirit many.in | (sleep 1; cat)", { cwd }).stdout === answers(15)).toBe(true);
});
