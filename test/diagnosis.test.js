import { describe, expect, test } from "vitest";
import { Examiner, isWrong } from "../src/contest/examiner.ts";
import { investigate, remarksOnPass, stress } from "../src/contest/stress.ts";
import { Suite } from "../src/contest/suite.ts";
import { describeDiagnosis, en, zh } from "../src/messages/diagnosis.ts";
import { classicProblem, MISTAKES, student } from "./support/mistakes.js";

const word = (clues, language) => describeDiagnosis(clues, { en, zh }[language]).join("\n");

async function examine(mistake, format) {
  const examiner = new Examiner(student(mistake, format), new Suite(classicProblem(format), 1));
  const attempts = await stress(examiner, { randomFiles: 2 });
  const failure = attempts.find(isWrong);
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

describe("a program that is wrong in several ways", () => {
  /** `change` is given each run of a right program on anything but the solved board, and its answers. */
  async function diagnose(change) {
    const right = student("NONE", "uva");
    async function run(input) {
      const run = await right.run(input);
      const answers = run.output.match(/\d+/g).map(Number);
      return answers[0] === 0 ? run : { ...run, ...change(answers, input) };
    }
    const examiner = new Examiner({ run, source: "my.py" }, new Suite(classicProblem("uva"), 1));
    const { failure, clues } = await investigate(examiner, (await stress(examiner)).at(-1));
    return { failure, text: word(clues, "en") };
  }
  const saying = (answers) => ({ output: answers.map((moves) => `Solvable in ${moves} move(s).\n`).join("") });

  test("gets an example of each, beginning with the board that is shown", async () => {
    const { failure, text } = await diagnose((answers, input) =>
      saying(answers.map(() => 3 + (input.indexOf(" ") % 5))),
    );
    expect(text).toContain(`On one, for "${failure.expected.trim()}" it prints "${failure.output.trim()}". On another`);
    expect(text).toMatch(/On \d+ its answer is too low/);
  });

  test("is shown the line of a crash on another board", async () => {
    const crash = { output: "", crash: 1, errors: 'File "my.py", line 7\nIndexError: out of range\n' };
    const { text } = await diagnose((answers) => (answers[0] === 6 ? crash : saying(answers.map(() => 3))));
    expect(text).toMatch(/crash on another board.*\nline 7: IndexError/);
  });

  test("is told where to look if every board but the first of a file is wrong", async () => {
    const { text } = await diagnose((answers) =>
      answers.length > 1 ? saying(answers.map((n, i) => (i ? 0 : n))) : {},
    );
    expect(text).toMatch(/right alone, but in a file with others.*what is reset/);
  });
});
