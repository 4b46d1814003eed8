import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLI, knightSpirit, run, scratchFolder, shell } from "./support/command.js";
import { flagsFor, MISTAKES, STUDENT } from "./support/mistakes.js";

const root = scratchFolder();
const SEED = process.env.STRESS_SEED ?? "1";

/** A new current folder holding these files, with a temporary folder of its own. */
function workplace(files = {}, variables = {}) {
  const [cwd, TMPDIR] = ["cwd-", "tmp-"].map((prefix) => mkdtempSync(join(root, prefix)));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd, env: { ...process.env, TMPDIR, ...variables } };
}

function stress(args, place) {
  const { stdout, status } = knightSpirit(["stress", "--json", "--seed", SEED, "--random", "2", ...args], place);
  const report = JSON.parse(stdout);
  expect(status).toBe(report.verdict === "AC" ? 0 : 1);
  expect(readdirSync(place.env.TMPDIR)).toEqual([]);
  return report;
}

function stressStudent(mistake, format, args = []) {
  return stress(
    [STUDENT, "--format", format, ...args],
    workplace({}, { CXXFLAGS: flagsFor(mistake, format).join(" ") }),
  );
}

const isRunning = (pid) => /^[^Z]/.test(run("ps", ["-o", "stat=", "-p", pid]).stdout.trim());

describe.each(["scoi", "uva"])("%s", (format) => {
  test.each(MISTAKES)("%s is caught, shrunk and diagnosed", (mistake, boards, diagnosis) => {
    const report = stressStudent(mistake, format);
    expect(report.diagnosis).toMatch(diagnosis);
    expect(report.diagnosis).toMatch(/guess|run together/);
    expect(Number.parseInt(report.input, 10)).toBe(boards);
    expect(knightSpirit([], { input: report.input }).stdout).toBe(report.expected);
  });

  test("a right program passes, though it prints CRLF and trailing spaces", () => {
    const { verdict, remarks } = stressStudent("PRINTS_CRLF", format);
    expect([verdict, String(remarks).includes("CRLF")]).toEqual(["AC", false]);
  });
});

test("a program that skips a leading space after the count is told so", () => {
  expect(stressStudent("SKIPS_FIRST_SPACE", "uva").diagnosis).toMatch(/reading the count also skips that space/);
});

test.each([
  ["cells = [int(cell) for row in sys.stdin for cell in row.strip()]", /reads the input wrongly/],
  ["rows = open('knight.in').read()", /add --file-io NAME/],
  ["for _ in range(int(input('How many? '))): print(0)", /a prompt that was left in/],
])("a beginner's %s is diagnosed", (line, diagnosis) => {
  expect(stress(["my.py"], workplace({ "my.py": `import sys\n${line}\n` })).diagnosis).toMatch(diagnosis);
});

test("a program for the other judge gets a hint", () => {
  expect(stress([STUDENT], workplace({}, { CXXFLAGS: "-w -DUVA" })).diagnosis).toMatch(/add --format uva/);
});

test("a failure is shrunk to the nearest position", () => {
  expect(stressStudent("MISSES_A_JUMP", "scoi").solutions[0]).toHaveLength(1);
  expect(stressStudent("STALE_BEST", "scoi").solutions.map((moves) => moves.length)).toEqual([0, 1]);
});

test("a program that is wrong only on CRLF passes with a remark", () => {
  expect(stressStudent("CHOKES_ON_CR", "uva")).toMatchObject({
    verdict: "AC",
    remarks: [expect.stringMatching(/CRLF/)],
  });
});

test("a program that uses files gets a hint, and passes with it", () => {
  expect(stressStudent("USES_FILES", "uva").diagnosis).toMatch(/add --file-io knight\./);
  expect(stressStudent("USES_FILES", "uva", ["--file-io", "knight"]).verdict).toBe("AC");
});

test("any command can be tested, and one that times out only once passes", () => {
  const script = `[ -e "$SEEN" ] || { touch "$SEEN"; sleep 60; }; exec "${process.execPath}" "${CLI}"`;
  const place = workplace({ "slow-once.sh": script }, { SEEN: join(root, "seen") });
  expect(stress(["--time-limit", "3", "--", "sh", "slow-once.sh"], place).verdict).toBe("AC");
});

test.each([
  ["zero.c", '#include <stdio.h>\nint main(void) { puts("0"); return 0; }', "WA"],
  ["zero.py", "print(0)", "WA"],
  ["zero.js", "console.log(0)", "WA"],
  ["crash.py", "raise SystemExit(3)", "RE"],
  ["loop.c", "int main(void) { for (;;); }", "TLE"],
  ["flood.c", '#include <stdio.h>\nint main(void) { for (;;) puts("y"); }', "OLE"],
  ["broken.cpp", "int main() { oops }", "CE"],
])("%s gets its verdict", (name, source, verdict) => {
  const limit = verdict === "TLE" ? ["--time-limit", "0.2"] : [];
  expect(stress([name, ...limit], workplace({ [name]: source })).verdict).toBe(verdict);
});

test("a failure is saved beside earlier ones, and the printed command repeats it", () => {
  const place = workplace({ "my prog.sh": "touch junk; printf '\\033[2J0\\n'", "failing.in": "mine" });
  const first = knightSpirit(["stress", "--", "sh", "my prog.sh"], place).stdout;
  expect(first).toContain("\\x1b[2J0");
  expect(first).not.toContain("\x1b");
  expect(shell(/To repeat this run: (.*)/.exec(first)[1], place).stdout).toBe(first.replace("failing-2", "failing-3"));
  expect(readdirSync(place.cwd).sort()).toEqual(["failing-2.in", "failing-3.in", "failing.in", "my prog.sh"]);
  expect(readFileSync(join(place.cwd, "failing.in"), "utf8")).toBe("mine");

  const { input } = stress(["--save", "failing.in", "--", "true"], place);
  expect(readFileSync(join(place.cwd, "failing.in"), "utf8")).toBe(input);
});

test.each([
  [["missing.cpp"], {}, /missing.cpp: no such file/],
  [["--", "no-such-program"], {}, /no-such-program: no such program/],
  [[STUDENT], { CXX: "no-such-compiler" }, /no-such-compiler: no such program/],
  [["Main.java"], {}, /after --/],
])("%j is refused by name", (args, variables, message) => {
  expect(knightSpirit(["stress", ...args], workplace({}, variables))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

describe("children end with the program", () => {
  const family = (pids) =>
    `sleep 600 & echo $! >> ${pids}; ${process.platform === "linux" ? "setsid" : ""} sleep 600 & echo $! $$ >> ${pids}; wait`;
  const survivors = (pids) => readFileSync(pids, "utf8").match(/\d+/g).filter(isRunning);

  test("at a time-out", async () => {
    const pids = join(root, "timeout.pids");
    expect(stress(["--time-limit", "0.3", "--", "sh", "-c", family(pids)], workplace()).verdict).toBe("TLE");
    await vi.waitFor(() => expect(survivors(pids)).toEqual([]), 10_000);
  });

  test("on Ctrl-C", async () => {
    const pids = join(root, "interrupt.pids");
    const place = workplace();
    const child = spawn(
      process.execPath,
      [CLI, "stress", "--time-limit", "600", "--", "sh", "-c", family(pids)],
      place,
    );
    await vi.waitFor(() => expect(existsSync(pids) && survivors(pids)).toHaveLength(3), 60_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await vi.waitFor(() => expect(survivors(pids)).toEqual([]), 10_000);
    expect(readdirSync(place.env.TMPDIR)).toEqual([]);
  });
});
