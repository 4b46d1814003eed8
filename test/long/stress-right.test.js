// Right programs must not be accused, and a slow one must be told why.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, run } from "../support/command.js";
import { STUDENT } from "../support/mistakes.js";
import { stress, workplace } from "../support/stress.js";

const SOURCE = readFileSync(STUDENT, "utf8");
const PYTHON = readFileSync(join(ROOT, "examples/mistaken.py"), "utf8").replace(
  "for moves in range(1, 16) if search",
  "for moves in range(16) if misplaced <= moves and search",
);

/** For a program that stands for a right one: its answer to the first file, the solved board, is all that is tested. */
function expectRightOnFirst(files, args, variables) {
  const report = stress([...args, "--limit", "1"], workplace(files, variables));
  expect(report).toMatchObject({ files: 2, expected: "1\n", actual: "0\n" });
  return report;
}

test("a program may open the standard streams by name", () => {
  const source = `console.error = (text) => require("fs").writeFileSync("/dev/stderr", text);
console.error(require("fs").readFileSync("/dev/stdin", "utf8")[0]);
for (const text of ["0", "\\n"]) require("fs").writeFileSync("/dev/stdout", text);`;
  expect(expectRightOnFirst({ "my.js": source }, ["my.js"]).errors).toBe("1");
});

test.each(["my.js", "-- node my.js"])("JavaScript may recurse deeply, as %s", (line) => {
  const source = "const f = (n) => (n ? f(n - 1) + 0 : 0);\nconsole.log(f(200000));";
  expectRightOnFirst({ "my.js": source }, line.split(" "));
});

test("a traceback has the path that the user knows", () => {
  const place = workplace({ "my.py": "1 / 0" });
  expect(stress(["my.py", "--limit", "1"], place).errors).toContain(`File "${join(place.cwd, "my.py")}"`);
});

describe("C++", () => {
  test.each([
    ["#include <iostream>\nchar line[99];\nint main() { gets(line); std::cout << 0 << std::endl; }", "c++11"],
    [
      '#include <cstdio>\n#include <vector>\nusing namespace std;\nint end;\nint main() { puts(end ? "" : "0"); }',
      "c++98",
    ],
  ])("of another standard is built as that: %s", (source, standard) => {
    expect(String(expectRightOnFirst({ "old.cpp": source }, ["old.cpp"]).remarks)).toContain(`-std=${standard}`);
  });

  test("may include <bits/stdc++.h> where the compiler has none", () => {
    // The same compiler, with its headers seen through links that leave that one out.
    const { cwd } = workplace();
    const folders = run("sh", ["-c", "g++ -xc++ -E -v - < /dev/null 2>&1"]).stdout.match(/(?<=^ )\/\S+\/c\+\+\/\d+$/gm);
    run("sh", ["-c", `cp -rs ${folders.map((folder) => `${folder}/*`).join(" ")} . && rm bits/stdc++.h`], { cwd });
    const files = {
      "my.cpp": "#include <bits/stdc++.h>\nint main() { std::cout << std::set<int>().size() << '\\n'; }",
    };
    const CXX = `g++ -nostdinc++ -isystem ${cwd}`;
    expect(run("sh", ["-c", `${CXX} -fsyntax-only my.cpp`], workplace(files)).stderr).toMatch(/stdc\+\+.h: No such/);
    expectRightOnFirst(files, ["my.cpp"], { CXX });
  });

  test("that closes its file before cout is flushed is told so, and an empty main is told nothing", () => {
    const source = `#include <cstdio>\n#include <iostream>\nint main() {
      std::ios::sync_with_stdio(false); freopen("k.out", "w", stdout); std::cout << "0\\n"; fclose(stdout); }`;
    const examine = (text) => stress(["my.cpp", "--limit", "1", "--file-io", "k"], workplace({ "my.cpp": text }));
    expect(examine(source).diagnosis).toMatch(/appears if fclose is left out/);
    expect(examine("int main() {}").diagnosis).toBe("It gives no output at all.");
  });
});

describe.skipIf(run("sh", ["-c", "command -v javac"]).status !== 0)("Java", () => {
  const main = (value) => `public static void main(String[] args) { System.out.println(${value}); }`;

  test.each([
    ["its class after an import", `import java.util.*; public class Knight { ${main(0)} }`],
    ["a Chinese class", `public class 骑士 { ${main(0)} }`],
    ["a class in a comment", `/*\npublic class Old\n*/\npublic class Knight { ${main(0)} }`],
    ["a second main", `class A { ${main(7)} }\npublic class Knight { ${main(0)} }\nclass Z { ${main(7)} }`],
    ["a test of ONLINE_JUDGE", `class Main { ${main('System.getProperty("ONLINE_JUDGE") == null ? 7 : 0')} }`],
  ])("may have %s", (_, source) => {
    expectRightOnFirst({ "my.java": source }, ["my.java"], { LC_ALL: "C" });
  });

  test("has its errors quoted legibly, from a source in GBK", () => {
    const place = workplace({}, { LC_ALL: "zh_CN.GBK" });
    writeFileSync(join(place.cwd, "my.java"), "class Main { int x = \xc6\xef\xca\xbf; }", "latin1");
    expect(stress(["my.java"], place).errors).toMatch(/^my.java:1: error: cannot find symbol.*骑士/s);
  });
});

describe("a slow program", () => {
  const examine = (name, source, ...args) => stress([name, ...args], workplace({ [name]: source }));

  test("with no heuristic is told to add one, and is shown its times", () => {
    const { verdict, diagnosis, timings } = examine(
      "my.cpp",
      SOURCE,
      "--time-limit",
      "2",
      "--flags",
      "-DMISTAKE=NO_HEURISTIC",
    );
    expect([verdict, diagnosis]).toEqual([
      "TLE",
      expect.stringMatching(/^Every answer.*\n.*no estimate, or one too weak.*never undo.*\n.*method\.md$/),
    ]);
    expect(timings.slice(0, 6).map(({ distance }) => distance)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test("with a heuristic is not", () => {
    const slowed = PYTHON.replace("    if moves_left == 0:", "    sum(range(5000))\n    if moves_left == 0:");
    const { diagnosis } = examine("my.py", slowed, "--time-limit", "3", "--lang", "zh");
    expect(diagnosis).toMatch(/全都正确.*\n.*已经有剪枝.*\n.*method\.zh-CN\.md$/);
  });
});
