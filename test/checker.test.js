import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { checkOutputs } from "../src/contest/checker/check.ts";
import { doubtAbout } from "../src/contest/checker/console.ts";
import { CLASSIC_GOAL, replay } from "./support/brute-force.js";
import { checkByHand, visibleMistakes } from "./support/checker.js";
import { classicProblem, student } from "./support/mistakes.js";

describe.each(["scoi", "uva"])("the checker, in %s form", (format) => {
  const problem = classicProblem(format);

  test.each(visibleMistakes(format))("%s shows in the first two inputs, and is diagnosed", async (mistake, text) => {
    const check = await checkByHand(problem, student(mistake, format));
    expect(check.status).toBe("diagnosed");
    expect(check.wrong.round).toBeLessThanOrEqual(2);
    expect(check.inputs.length).toBeLessThanOrEqual(5);
    expect(check.text).toMatch(text);
    expect(replay(check.wrong.start, check.wrong.solution)).toBe(CLASSIC_GOAL);
    expect(check.wrong.input).toBe(check.inputs[check.wrong.round - 1]);
  });

  test.each([
    ["its output", (output) => output],
    [
      "Dev-C++'s console",
      (output, input) =>
        `${input}${output}\n${"-".repeat(32)}\nProcess exited after 2 seconds with return value 0\n请按任意键继续. . .`,
    ],
    [
      "a console that paused",
      (output, input) => `\n${input.replaceAll(" \n", "\n")}${output}Press any key to continue . . .`,
    ],
    ["CLion's last line", (output) => `${output}\nProcess finished with exit code 0\n`],
    ["a blank line after the input", (output, input) => `${input}\n\n${output}`],
    ["a web page's spaces", (output, input) => `\ufeff${input}${output}`.replaceAll(" ", "\u00a0")],
  ])("a right program passes, with %s pasted", async (_, paste) => {
    const check = await checkByHand(problem, student("PRINTS_CRLF", format), { paste });
    expect(check).toMatchObject({ status: "passed", boards: 20 + problem.format.maxBoards, passedOver: [] });
    for (const input of check.inputs) expect(Number.parseInt(input, 10)).toBeLessThanOrEqual(problem.format.maxBoards);
  });

  test("other lines around the answers are passed over and named, also beside a single answer", async () => {
    const paste = (output, input) => `PS C:\\> .\\a.exe\n${input}\n${output}\n[Done] in 0.1 s\n`;
    const passedOver = ["PS C:\\> .\\a.exe", "[Done] in 0.1 s"];
    expect(await checkByHand(problem, student("NONE", format), { paste })).toMatchObject({
      status: "passed",
      passedOver,
    });
    const [plain, noisy] = await Promise.all(
      [undefined, paste].map((way) => checkByHand(problem, student("LIMIT_TOO_LOW", format), { paste: way })),
    );
    expect(noisy.text).toBe(plain.text);
  });
});

test("the checker names the first wrong board, and the other judge's form", async () => {
  const { wrong } = await checkByHand(classicProblem("scoi"), student("STARTS_AT_ONE", "scoi"));
  expect(wrong).toMatchObject({ round: 1, board: 5, expected: "0", actual: "2", solution: [] });
  expect((await checkByHand(classicProblem("scoi"), student("NONE", "uva"))).text).toMatch(/other judge's form/);
});

test("a console's lines that come only with a single answer are passed over too", async () => {
  const paste = (output, input) => (input.startsWith("1\n") ? `$ ./a.out\n${output}` : output);
  const [plain, noisy] = await Promise.all(
    [undefined, paste].map((way) =>
      checkByHand(classicProblem("scoi"), student("LIMIT_TOO_LOW", "scoi"), { paste: way }),
    ),
  );
  expect(noisy).toMatchObject({ text: plain.text, passedOver: ["$ ./a.out"] });
});

test("a text that cannot be the output for this input is doubted", async () => {
  const { pasted } = await checkByHand(classicProblem("scoi"), student("STARTS_AT_ONE", "scoi"));
  const [first, alone] = pasted;
  const doubt = (text) => doubtAbout(text, alone.input, [first]);
  expect(doubt(first.output)).toEqual({ code: "repeated", round: 1 });
  expect(doubt(first.output + alone.output)).toEqual({ code: "tooMany", answers: 11 });
  expect(doubt(alone.input)).toEqual({ code: "onlyInput" });
  expect(doubt(alone.input + alone.output)).toBeUndefined();
});

// Release 2.0.0 stored outputs without their inputs, so these must never change.
test.each([
  ["scoi", "169e01a7277278bc3171c4d38e1bd8aae4bbe6d9"],
  ["uva", "2eece37b8af8724addeae60230483f5887ae45e7"],
])("the inputs in %s form are those of release 2.0.0, whose stored outputs still pass", async (format, hash) => {
  const { inputs, pasted } = await checkByHand(classicProblem(format), student("NONE", format));
  expect(createHash("sha1").update(inputs.join()).digest("hex")).toBe(hash);
  const stored = pasted.map(({ output }) => ({ output }));
  expect(await checkOutputs(classicProblem(format), stored)).toMatchObject({ status: "passed", done: 3 });
});

test("an output is never taken for another input than its own", async () => {
  const { pasted } = await checkByHand(classicProblem("scoi"), student("NONE", "scoi"));
  const check = await checkOutputs(classicProblem("scoi"), [pasted[0], pasted[2]]);
  expect(check).toMatchObject({ status: "testing", done: 1, input: pasted[1].input });
});

test("a line that differs only in its spaces is not quoted as if it were the right one", async () => {
  const paste = (output) => ` ${output}`;
  const { wrong } = await checkByHand(classicProblem("scoi"), student("NONE", "scoi"), { paste });
  expect(wrong.actual).toBe(`␣${wrong.expected}`);
});
