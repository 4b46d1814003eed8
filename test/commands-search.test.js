import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { applyMoves, compare, solve } from "../src/index.ts";
import { HARD_BOARD, HARD_GOAL } from "./support/boards.js";
import { explore, replay } from "./support/brute-force.js";
import { CLI, knightSpirit, ROOT, scratchFolder } from "./support/command.js";

const cwd = scratchFolder();
const command = (line) => knightSpirit(line.split(" "), { cwd });

describe("--rules", () => {
  test.each([
    ["solve guarini --rules plays", 0, /Rules: plays\n\nSolved in 7 moves/],
    ["solve six-knights --rules white-first,unattacked", 0, /Solved in 22 moves/],
    ["solve six-knights --rules white-first --rules unattacked", 0, /Solved in 22 moves/],
    ["solve BBB/.../WWW --rules unattacked", 0, /Unsolvable/],
    ["verify guarini a1-b3 c1-a2 --rules alternate", 1, /Move 2, c1-a2, is illegal: .* rule alternate/],
    ["verify guarini a1-b3-c1 --rules alternate", 1, /is illegal/],
    ["census guarini --rules plays", 0, /Farthest, at 7 moves \(1 of 1\):\n {2}B.B\/...\/W.W/],
    ["compare guarini --rules plays", 0, /breadth-first +none +0 +7 /],
    ["solve guarini --rules play", 2, /Allowed choices are plays, alternate/],
    ["solve guarini --rules white-first,black-first", 2, /cannot both hold/],
    ["solve guy --rules alternate", 2, /needs white and black knights/],
    ["solve guarini --rules plays --heuristic flow", 2, /does not hold under the rule plays/],
    ["solve guarini --heuristic charge", 2, /exactly one empty square/],
    ["solve seventh-guest --heuristic charge", 0, /Solved in 36 moves/],
  ])("%s exits with %i", (line, status, message) => {
    const result = command(line);
    expect(status === 2 ? result.stderr : result.stdout).toMatch(message);
    expect(result.status).toBe(status);
  });

  test("may arrive from PowerShell with a space for the comma", () => {
    const { stdout } = knightSpirit(["solve", "six-knights", "--json", "--rules", "white-first unattacked"]);
    expect(JSON.parse(stdout)).toMatchObject({ distance: 22, rules: ["white-first", "unattacked"] });
  });

  test("--all lists as many solutions as --count counts, and verify takes them", () => {
    const results = command("solve guarini --rules plays --all --count --json")
      .stdout.trim()
      .split("\n")
      .map(JSON.parse);
    expect(new Set(results.map(({ moves }) => String(moves))).size).toBe(Number(results[0].solutions));
    expect(command(`verify guarini --rules plays ${results.at(-1).moves.join(" ")}`).stdout).toMatch(/Right: .* 7 /);
  });

  test("--steps draws the position after each whole run", () => {
    const steps = command("solve guarini --rules plays --steps").stdout.split("\n\n").slice(-7);
    const moves = steps.map((step) => /Move \d, (.*):/.exec(step)[1]);
    expect(steps.map((step) => solve(step, { puzzle: "guarini" }).start)).toEqual(
      moves.map((_, index) => applyMoves("guarini", moves.slice(0, index + 1), { rules: ["plays"] })),
    );
  });

  test("play writes a page that opens with the game", () => {
    command("play guarini --rules plays --out game.html");
    expect(readFileSync(join(cwd, "game.html"), "utf8")).toContain(
      'content="start=B.B/.../W.W&amp;goal=W.W/.../B.B&amp;rules=plays',
    );
  });
});

// `script` gives the command a terminal. Its options differ on other systems.
describe.runIf(process.platform === "linux")("on a terminal, a long search", () => {
  test("shows both bounds, and at Ctrl-C prints its best solution without calling it shortest", async () => {
    const terminal = spawn("script", ["-qec", 'exec "$NODE" "$CLI" solve "$BOARD" --goal "$GOAL"', "/dev/null"], {
      env: { ...process.env, NODE: process.execPath, CLI, BOARD: HARD_BOARD, GOAL: HARD_GOAL },
    });
    let screen = "";
    terminal.stdout.on("data", (text) => (screen += text));
    const closed = once(terminal, "close");
    await expect.poll(() => screen, { timeout: 50_000 }).toMatch(/Found \d+ moves; none shorter than \d+/);
    terminal.stdin.write("\x03");

    expect((await closed)[0]).toBe(130);
    const [, upper, lower, line] = /Found a solution in (\d+) moves; none is shorter than (\d+)\.\r\n(.*)/.exec(screen);
    expect(line.split(" ")).toHaveLength(Number(upper));
    expect(Number(lower)).toBeLessThan(Number(upper));
    expect(replay(HARD_BOARD, line.split(" "))).toBe(HARD_GOAL);
    expect(screen).not.toMatch(/shortest/);
  });
});

describe("compare", () => {
  const example = readFileSync(join(ROOT, "examples/heuristic.js"), "utf8");
  const withHeuristic = (source, line = "guarini --nodes 2000") => {
    writeFileSync(join(cwd, "我的 #1.js"), source);
    return knightSpirit(["compare", ...line.split(" "), "--heuristic", "我的 #1.js"], { cwd });
  };

  test("cuts its rows off by nodes, as the library does", () => {
    const nodesOf = ({ rows }) => rows.map(({ nodes }) => nodes);
    expect(nodesOf(JSON.parse(command("compare six-knights --nodes 500 --json").stdout))).toEqual(
      nodesOf(compare("six-knights", { nodes: 500 })),
    );
    expect(command("compare six-knights --nodes 500").stdout).toMatch(/breadth-first +none +0 +>= \d+ +500\+/);
  });

  test("finds the example admissible, and as accurate as misplaced", () => {
    const { stdout, stderr, status } = withHeuristic(example);
    expect(stdout).toContain(`none of the ${explore("W.W/.../B.B").size} positions`);
    expect(stdout).toMatch(/yours +(\d+%)\n +misplaced +\1/);
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("draws the nearest board on which counting the empty square overestimates", () => {
    const { stdout, status } = withHeuristic(example.replace('square !== "." && ', ""));
    const [, drawing] = /It gives 2 for this position, which needs 1 move:\n(.*?)\n\n/s.exec(stdout);
    expect([solve(drawing, { puzzle: "guarini" }).distance, status]).toEqual([1, 1]);
  });

  test("draws the nearest move that breaks consistency, and still exits with 0", () => {
    const source = example.replace("return misplaced", "return misplaced === 2 ? 0 : misplaced");
    const { stdout, status } = withHeuristic(source);
    const [, move, drawing] = /is admissible.*the move (\S+) lowers it from 3 to 0[^\n]*\n(.*?)\n\n/s.exec(stdout);
    const misplacedIn = (board) => [...board].filter((cell, i) => cell !== "." && cell !== "W.W/.../B.B"[i]).length;
    const { start } = solve(drawing, { puzzle: "guarini" });
    expect([start, applyMoves(start, [move], { puzzle: "guarini" })].map(misplacedIn)).toEqual([3, 2]);
    expect(status).toBe(0);
  });

  describe("with a program", () => {
    const python = readFileSync(join(ROOT, "examples/heuristic.py"), "utf8")
      .replace(/GOAL = .*/, 'GOAL = "0*0***1*1"')
      .replaceAll(/5(?= \*|[\])])/g, "3");
    const withProgram = (source, ...more) => {
      writeFileSync(join(cwd, "h.py"), source);
      return knightSpirit(["compare", "guarini", "--nodes", "10", "--heuristic", "h.py", ...more], { cwd });
    };

    test("checks it as it does a module", () => {
      const { custom } = JSON.parse(withHeuristic(example, "guarini --nodes 10 --json").stdout);
      expect(JSON.parse(withProgram(python, "--json").stdout).custom).toEqual(custom);
    });

    test.each([
      [
        python.replace("return sum", "assert board[1] != '1'; return sum"),
        [],
        /crashes.* this board:\n.1.\n.*AssertionError/s,
      ],
      ["print(0)", [], /prints nothing on this board, number 2 of/],
      ["print('far')", [], /prints "far" on this board:\n0\*0\n\*\*\*\n1\*1/],
      ["", ["--heuristic", "other.py"], /takes one --heuristic/],
    ])("says what is wrong, case %#", (source, more, message) => {
      expect(withProgram(source, ...more)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
    });
  });

  test("marks a row that found a longer solution than the shortest", () => {
    const { stdout } = withHeuristic(
      example.replace("return misplaced", "return 5 * misplaced"),
      "six-knights --nodes 2000",
    );
    expect(stdout).toMatch(/A\* +yours +30 +\d+! [\s\S]*\n! longer than the shortest/);
  });

  test.each([
    ["module.exports = () => -1", /on the board W.W\/...\/B.B your heuristic returned -1/],
    ["export default (board) => board[9].length", /on the board W.W\/...\/B.B your heuristic threw TypeError/],
    ["export default (", /could not be loaded as JavaScript: SyntaxError/],
    ["function heuristic() {}", /must export a function/],
  ])("refuses %s", (source, message) => {
    expect(withHeuristic(source)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test.each([
    ["mine.js", /mine.js: no such file/],
    ["flow", /always shows flow/],
  ])("explains --heuristic %s", (name, message) => {
    expect(command(`compare guarini --heuristic ${name}`).stderr).toMatch(message);
  });
});
