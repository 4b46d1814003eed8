import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shell } from "../support/command.js";
import { compile, flagsFor, STUDENT } from "../support/mistakes.js";
import { stress, workplace } from "../support/stress.js";

const UVA = ["--format", "uva"];
const SOURCE = readFileSync(STUDENT, "utf8");
const RIGHT = compile(STUDENT, join(workplace().cwd, "right"), flagsFor("NONE", "uva"));
const lineOf = (text) => SOURCE.slice(0, SOURCE.indexOf(text)).split("\n").length;

test.each([
  ["ZERO.C", '#include <cstdio>\nint main() { puts("0"); }', "WA", /for "1" it prints "0"/],
  ["ZERO.PY", "print(0)", "WA", /for "1" it prints "0"/],
  ["zero.js", "console.log(0)", "WA", /for "1" it prints "0"/],
  ["prompt.py", "for _ in range(int(input('How many? '))): print(0)", "WA", /"How many\?" stands before it/],
  ["parse.py", "import sys\n[int(c) for c in sys.stdin.read()]", "RE", /^line 2: ValueError: .*$/],
  ["deep.py", "def f(): f()\nf()", "RE", /^line 1: RecursionError.*$/],
  ["flood.c", '#include <stdio.h>\nint main(void) { for (;;) puts("y"); }', "OLE", /floods/],
  ["broken.c", "int main() { oops }", "CE", /^It does not compile\.$/],
])("%s gets its verdict", (name, source, verdict, diagnosis) => {
  const report = stress([name, "--limit", "2"], workplace({ [name]: source }));
  expect(report).toMatchObject({ verdict, diagnosis: expect.stringMatching(diagnosis) });
  expect(report.advice).toBeUndefined();
});

describe("a fault with a line of its own comes first", () => {
  test("an index outside its array, and the jumps are not blamed", () => {
    const source = SOURCE.replace("i < 8; i++", "i <= 8; i++");
    const { diagnosis } = stress(
      ["my.cpp", ...UVA, "--flags", "-DUVA -DMISTAKE=WRAPS_ROUND"],
      workplace({ "my.cpp": source }),
    );
    expect(diagnosis).toMatch(new RegExp(`^line ${lineOf("+ ROWS[i]")}: index 8 is outside the array`));
    expect(diagnosis).not.toMatch(/jump/);
  });

  test("a missing return, and only once", () => {
    const { diagnosis } = stress([STUDENT], workplace({}, { CXXFLAGS: "-DMISTAKE=NO_RETURN" }));
    expect(diagnosis).toMatch(new RegExp(`^line ${lineOf("int readBoard")}: a missing return.*$`));
  });
});

describe("an option is advised only if it helps", () => {
  test.each([
    ["knight.in", "knight.out", "knight"],
    ["input.txt", "output.txt", "input.txt,output.txt"],
    ["data.txt", "/dev/stdout", "data.txt,-"],
  ])("for a program that uses %s and %s", (input, output, option) => {
    const script = `exec "${RIGHT}" < ${input} ${output.startsWith("/") ? "" : `> ${output}`}`;
    const place = workplace({ "run.sh": script });
    const { advice } = stress([...UVA, "--", "sh", "run.sh"], place);
    expect(advice).toContain(`--file-io ${option} `);
    expect(shell(advice, place).stdout).toMatch(/^AC/);
    expect(readdirSync(place.cwd)).toEqual(["run.sh"]);
  });

  test("for a source whose freopen is right and whose search is not", () => {
    const source = SOURCE.replace("MISTAKE == USES_FILES", "true");
    const place = workplace({ "my.cpp": source }, { CXXFLAGS: "-DUVA -DMISTAKE=ONE_TOO_HIGH" });
    expect(stress(["my.cpp", ...UVA], place).advice).toContain("--file-io knight ");
  });

  test("for a program that uses no files, or is for the other judge", () => {
    expect(stress([...UVA, "--file-io", "knight", "--", RIGHT], workplace()).diagnosis).toMatch(/without --file-io/);
    expect(stress(["--", RIGHT], workplace()).advice).toContain("--format uva");
  });

  test("not for a program that names files and never ends", () => {
    const place = workplace({ "loop.sh": "# knight.in \nwhile :; do :; done" });
    const report = stress(["--time-limit", "0.05", "--", "sh", "loop.sh"], place);
    expect(report).toMatchObject({
      verdict: "TLE",
      diagnosis: expect.stringMatching(/^(?!.*--).*even on the solved board.*before the first board/),
    });
  });
});

test("any command can be tested, and one that times out only once passes", () => {
  const script = `[ -e "$SEEN" ] || { touch "$SEEN"; while :; do :; done; }; exec "${RIGHT}"`;
  const place = workplace({ "slow-once.sh": script }, { SEEN: join(workplace().cwd, "seen") });
  expect(stress([...UVA, "--time-limit", "0.5", "sh", "slow-once.sh"], place).verdict).toBe("AC");
});

test('system("pause") gets a remark', () => {
  const { verdict, remarks } = stress([...UVA, "--", "sh", "-c", `"${RIGHT}"; pause; true`], workplace());
  expect([verdict, remarks.at(-1)]).toEqual(["AC", expect.stringContaining('system("pause")')]);
});
