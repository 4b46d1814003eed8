import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, knightSpirit, shell } from "./support/command.js";
import { STUDENT } from "./support/mistakes.js";
import { stress, workplace } from "./support/stress.js";

test("a C source is compiled, and the line of its bad index comes first", () => {
  const source =
    '#include <stdio.h>\nint a[5], n;\nint main(void) {\n  scanf("%d", &n);\n  printf("%d\\n", a[n + 4] | 7);\n}';
  const { verdict, diagnosis } = stress(["my.c", "--limit", "1"], workplace({ "my.c": source }));
  expect([verdict, diagnosis]).toEqual(["WA", "line 5: index 5 is outside the array."]);
});

test("the files that a program uses are found, tried and advised", () => {
  const place = workplace({ "run.sh": "read count < input.txt && echo 0 > output.txt" });
  const { diagnosis, advice } = stress(["--limit", "2", "--", "sh", "run.sh"], place);
  expect(diagnosis + advice).toMatch(/files of its own.*--file-io input.txt,output.txt/);
  expect(shell(advice, place).stdout).toMatch(/for "1" it prints "0"/);
});

test("moves are shown under a board with coordinates, and not for a board whose answer is -1", () => {
  const { stdout } = knightSpirit(["stress", "--limit", "1", "--", "echo", "0"], workplace());
  expect(stdout).toMatch(/1 {2}[01* ]+\n +a {2}b {2}c {2}d {2}e\n {2}1 move: c3-/);
  const script = `exec "${process.execPath}" "${CLI}" --limit 2`;
  expect(stress(["--limit", "1", "--", "sh", "-c", script], workplace())).toMatchObject({
    expected: "-1\n",
    solutions: [[]],
  });
});

test("the report is in Chinese on request, and fits a terminal", () => {
  const { stdout } = knightSpirit(["stress", "--lang", "zh", "--limit", "1", "--", "echo", "-1"], workplace());
  expect(stdout).toMatch(/^WA：答案错误。.*正确答案：.*认不出目标.*重现这次对拍：/s);
  expect(stdout.replace(/knight-spirit.*|failing\.in|WA/g, "")).not.toMatch(/[a-z]{3}/i);
  for (const line of stdout.split("\n")) expect(line.replace(/[^ -~]/g, "  ").length).toBeLessThanOrEqual(104);
});

test("a failure is saved beside earlier ones, and the printed command repeats it", () => {
  const place = workplace({ "my prog.sh": "touch junk; printf '\\033[2J0\\n'", "failing.in": "mine" });
  const first = knightSpirit(["stress", "--limit", "1", "--", "sh", "my prog.sh"], place).stdout;
  expect(first).toContain("\\x1b[2J0");
  expect(first).not.toContain("\x1b");
  expect(shell(/To repeat this run: (.*)/.exec(first)[1], place).stdout).toBe(first.replace("failing-2", "failing-3"));
  expect(readdirSync(place.cwd).sort()).toEqual(["failing-2.in", "failing-3.in", "failing.in", "my prog.sh"]);
  expect(readFileSync(join(place.cwd, "failing.in"), "utf8")).toBe("mine");

  const { input } = stress(["--save", "failing.in", "--limit", "1", "--", "true"], place);
  expect(readFileSync(join(place.cwd, "failing.in"), "utf8")).toBe(input);
});

test.each([
  [["missing.cpp"], {}, /missing.cpp: no such file/],
  [["--", "no-such-program"], {}, /no-such-program: no such program/],
  [["--", "my.pas"], {}, /write \.\/my.pas/],
  [["--", "sh", "-c", "no-such-tool"], {}, /could not start.*no-such-tool/],
  [[STUDENT], { CXX: "no-such-compiler" }, /no-such-compiler: no such program/],
  [[STUDENT], { PATH: "/nowhere" }, /g\+\+ was not found\. Install it.*CXX/],
  [["Main.java"], { PATH: "/nowhere", JAVA_HOME: "" }, /Install a JDK/],
  [["my.pas"], {}, /after --/],
  [[STUDENT, "--file-io", "../in,out"], {}, /without folders/],
])("%j is refused by name", (args, variables, message) => {
  expect(knightSpirit(["stress", ...args], workplace({ "my.pas": "", "Main.java": "" }, variables))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
