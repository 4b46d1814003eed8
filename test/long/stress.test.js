import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shippedSolution } from "../../src/contest/packages/solution.ts";
import { FORMATS } from "../../src/notation/judge-format.ts";
import { judgePuzzle } from "../../src/notation/problem.ts";
import { checkByHand, visibleMistakes } from "../support/checker.js";
import { run } from "../support/command.js";
import { classicProblem, flagsFor, MISTAKES, STUDENT, student } from "../support/mistakes.js";
import { stress, workplace } from "../support/stress.js";

describe.each(["scoi", "uva"])("%s", (format) => {
  const stressStudent = (mistake) =>
    stress([STUDENT, "--format", format], workplace({}, { CXXFLAGS: flagsFor(mistake, format).join(" ") }));

  test.each(MISTAKES)("the command diagnoses %s from the source", (mistake, boards, diagnosis) => {
    const report = stressStudent(mistake);
    expect(report.diagnosis).toMatch(diagnosis);
    expect(report.diagnosis).not.toMatch(/^line/);
    expect(report.files, "the files that pack ships").toBeLessThanOrEqual(20);
    expect(Number.parseInt(report.input, 10)).toBe(boards);
  });

  test("without sanitizers, a missing return shows at -O0", () => {
    const place = workplace({ cxx: '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac; exec g++ "$@"' });
    Object.assign(place.env, { CXX: "./cxx", CXXFLAGS: flagsFor("NO_RETURN", format).slice(1).join(" ") });
    expect(stress([STUDENT, "--format", format], place).diagnosis).toMatch(
      /^line \d+: the compiler warns.*\n.*at -O2 and not at -O0/,
    );
  });

  test("a right program, and one that uses files, pass", () => {
    expect(stressStudent("PRINTS_CRLF").verdict).toBe("AC");
    expect(stressStudent("USES_FILES").advice).toContain("--file-io knight ");
  });

  test.each(visibleMistakes(format))(
    "the checker's first two inputs catch %s under other seeds too",
    async (mistake) => {
      for (const seed of [2, 3, 4]) {
        const { wrong } = await checkByHand(classicProblem(format), student(mistake, format), { seed });
        expect(wrong.round).toBeLessThanOrEqual(2);
      }
    },
  );
});

describe.each([
  ["B.B/.../.../W.W", 12],
  ["BBBB/W#.B/WWWW", 3],
  ["BBBBB/BBBB./...../.WWWW/WWWWW", 7],
  ["BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW", 16],
])("for the goal %s and a limit of %i", (goal, limit) => {
  const { source } = shippedSolution({ puzzle: judgePuzzle({ goal }), format: FORMATS.scoi, limit });
  const examine = (text) => stress(["my.cpp", "--goal", goal, "--limit", `${limit}`], workplace({ "my.cpp": text }));

  test("the shipped solution passes", () => expect(examine(source).verdict).toBe("AC"));

  test("a limit that is one too low is diagnosed", () => {
    const { diagnosis, repeat } = examine(source.replace(`LIMIT = ${limit}`, `LIMIT = ${limit - 1}`));
    expect(diagnosis).toMatch(new RegExp(`exactly ${limit} .*1 too low`));
    expect(repeat).toContain(`--limit ${limit}`);
  });
});

describe.skipIf(run("sh", ["-c", "command -v javac"]).status !== 0)("Java", () => {
  const examine = (body, ...options) => {
    const place = workplace();
    // The comment is in GBK, as Chinese Windows saves it.
    const source = `// \xc6\xef\xca\xbf\npublic class Main {\n  static class Node {}\n  public static void main(String[] args) {\n${body}\n} }`;
    writeFileSync(join(place.cwd, "my.JAVA"), source, "latin1");
    return stress(["my.JAVA", "--limit", "1", ...options], place);
  };

  test("runs whatever its file is called", () => {
    expect(examine("System.out.println(0);")).toMatchObject({ verdict: "WA", actual: "0\n" });
  });

  test("has its exception put first", () => {
    expect(examine("(new int[5])[5] = 1;").diagnosis).toMatch(
      /^line 5: java.lang.ArrayIndexOutOfBoundsException[^\n]*$/,
    );
  });

  test("gets MLE when its heap is full", () => {
    expect(examine("byte[][] all = new byte[200][1 << 20];", "--memory-limit", "128").verdict).toBe("MLE");
  });
});
