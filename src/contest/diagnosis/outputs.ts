/** Reads what a program prints. */
import type { Clue } from "../../messages/diagnosis.js";
import type { JudgeFormat } from "../../notation/judge-format.js";
import { type Attempt, distanceOf, excerptOf, firstWrongBoard, linesOf } from "../examiner.js";

/** What a line that says "no solution" is read as. */
export const NONE = -1;

/** The output is missing, or holds the right answers in a form that the judge does not take. This needs no run. */
export function explainForm(format: JudgeFormat, failure: Attempt, singles: readonly Attempt[] = []): Clue | undefined {
  if (failure.verdict !== "WA") return undefined;
  if ([failure, ...singles].every(({ output }) => output.trim() === "")) return { code: "silent" };

  const { output, expected } = failure;
  const [lines, answers] = [linesOf(output), linesOf(expected)];
  const wrong = firstWrongBoard(failure);
  if (output.replace(/\s/g, "") === expected.replace(/\s/g, "")) {
    return lines.length < answers.length ? { code: "runTogether", after: answers[wrong] } : { code: "spacing" };
  }
  if (lines.length > 0 && lines.every((line) => numberIn(line) !== undefined && !isAnswerIn(format, line))) {
    return { code: "otherJudge", said: excerptOf(lines[0]) };
  }
  if (lines.length === answers.length && lines.every((line, i) => numberIn(line) === numberIn(answers[i]))) {
    return { code: "misworded", said: excerptOf(lines[wrong]), expected: answers[wrong] };
  }
  if (!holdsAnswers(failure)) return undefined;
  // Of one board's output, what stands before the answer; of several, the first line that is no answer.
  const before = answers.length === 1 ? output.slice(0, output.lastIndexOf(answers[0])) : lines[wrong];
  return /[^-\d\s]/.test(before ?? "") && output.trimEnd().endsWith(answers[answers.length - 1])
    ? { code: "prompt", said: excerptOf(before) }
    : { code: "extraOutput", said: excerptOf(lines.slice(wrong).join("\n")), expected: answers[wrong] };
}

/** Whether the right answers stand in the output in their order, whatever stands between them. */
function holdsAnswers({ output, expected }: Attempt): boolean {
  const inWords = (text: string): string =>
    ` ${text.replace(/-?\d+|Solvable|Unsolvable/g, " $& ")} `.replace(/\s+/g, " ");
  const text = inWords(output);
  let from = 0;
  return linesOf(expected).every((answer) => {
    const found = text.indexOf(inWords(answer), from);
    from = found + inWords(answer).length - 1;
    return found >= 0;
  });
}

/** The number in a line of either judge's form, or `undefined` if it is no answer at all. */
export function numberIn(line: string): number | undefined {
  if (/^\s*unsolvable/i.test(line)) return NONE;
  const [, number] = /^\s*(?:solvable\D*?)?(-?\d+)(?:\s*move.*)?$/i.exec(line) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** Whether a line is an answer, right or wrong, in this judge's words. */
export function isAnswerIn(format: JudgeFormat, line: string): boolean {
  const hasWords = (text: string): boolean => /solvable/i.test(text);
  return numberIn(line) !== undefined && hasWords(line) === hasWords(format.answer(0, format.limit));
}

/** What the program answered for a single board. */
export function answerOf({ output, crash }: Attempt): number | undefined {
  const lines = linesOf(output);
  return lines.length === 1 && !crash ? numberIn(lines[0]) : undefined;
}

/** Whether no solution is as short as the program's answer. Of a far board it is only known that it is three past the limit. */
export function isTooLow(attempt: Attempt, limit: number): boolean {
  const answer = answerOf(attempt) ?? NONE;
  return answer !== NONE && answer < Math.min(distanceOf(attempt), limit + 3);
}
