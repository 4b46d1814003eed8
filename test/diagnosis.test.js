import { describe, expect, test } from "vitest";
import { Examiner } from "../src/contest/examiner.ts";
import { investigate } from "../src/contest/investigate.ts";
import { remarksOnPass, stress } from "../src/contest/stress.ts";
import { Suite } from "../src/contest/suite.ts";
import { describeDiagnosis, en, zh } from "../src/messages/diagnosis.ts";
import { classicProblem, MISTAKES, student } from "./support/mistakes.js";

const word = (clues, language) => describeDiagnosis(clues, { en, zh }[language]).join("\n");

async function examine(mistake, format) {
  const examiner = new Examiner(student(mistake, format), new Suite(classicProblem(format), 1));
  const { attempts, failure } = await stress(examiner, { randomFiles: 2 });
  if (!failure) return { remarks: await remarksOnPass(examiner, attempts) };
  return { files: attempts.length, ...(await investigate(examiner, failure)) };
}

// The other form takes ten times as long, and is tested through the command in test/long.
describe("stress", () => {
  const format = "uva";

  test.each(MISTAKES)(
    "%s is caught by the files that pack ships, shrunk and diagnosed",
    async (mistake, boards, text) => {
      const { files, failure, clues } = await examine(mistake, format);
      expect(files).toBeLessThanOrEqual(20);
      expect(failure.cases).toHaveLength(boards);
      expect(word(clues, "en")).toMatch(text);
      expect(word(clues, "zh")).toMatch(/^(?!.*(undefined|\[object)).*。$/);
    },
  );

  test("a right program passes, though it prints CRLF and trailing spaces", async () => {
    const { remarks } = await examine("PRINTS_CRLF", format);
    expect(remarks.map(({ code }) => code)).toEqual(["trimmedRows"]);
  });
});

test("a program that skips a leading space after the count is told so", async () => {
  expect((await examine("SKIPS_FIRST_SPACE", "uva")).clues).toEqual([{ code: "skipsFirstSpace" }]);
});

test("a goal with two squares exchanged is found by following the program's answers", async () => {
  const { clues } = await examine("SWAP_IN_GOAL", "uva");
  expect(clues).toEqual([{ code: "wrongGoal", goal: "11111/01111/00*11/00010/00000" }]);
});

test("a failure is shrunk to the nearest position", async () => {
  const distances = async (mistake) => (await examine(mistake, "uva")).failure.cases.map(({ distance }) => distance);
  expect(await distances("MISSES_A_JUMP")).toEqual([1]);
  expect(await distances("STALE_BEST")).toEqual([0, 1]);
});

test("a program that is wrong only on CRLF passes with a remark", async () => {
  expect(word((await examine("CHOKES_ON_CR", "uva")).remarks, "en")).toMatch(/CRLF/);
});
