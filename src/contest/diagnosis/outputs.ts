/** Reads what a program prints, and what compilers, sanitizers and runtimes say about it. */
import type { Clue } from "../../messages/diagnosis.js";
import type { JudgeFormat } from "../../notation/judge-format.js";
import { type Attempt, distanceOf, excerptOf, firstWrongBoard, linesOf } from "../examiner.js";

/** What a line that says "no solution" is read as. */
export const NONE = -1;
const MAX_QUOTED = 200;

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

/** `source` is a file name. The first report of a bad access or a missing return, or else the first of any undefined behaviour. */
export function sanitizerReportIn(errors: string, source: string): Clue | undefined {
  const reports = [...errors.matchAll(/^.*(?:runtime error|ERROR: AddressSanitizer): (.*)/gm)].flatMap((match) => {
    const [line] = linesNamedIn(errors.slice(match.index), source);
    return line ? [readReport(match[1].trim(), line)] : [];
  });
  const first = reports.find(({ code }) => code !== "undefinedBehaviour") ?? reports[0];
  // Both sanitizers may report the same access, and only one of them knows the index.
  return reports.find(({ code, line }) => code === "indexOutside" && line === first.line) ?? first;
}

function readReport(text: string, line: number): Clue & { line?: number } {
  const [, index] = /^index (-?\d+) out of bounds/.exec(text) ?? [];
  if (index) return { code: "indexOutside", line, index };
  if (/^\S+-buffer-(over|under)flow|with insufficient space/.test(text)) return { code: "outsideArray", line };
  if (text.startsWith("stack-overflow")) return { code: "stackOverflow", line };
  if (text.includes("end of a value-returning function")) return { code: "missingReturn", line };
  return { code: "undefinedBehaviour", line, text: text.replace(/ on (?:unknown )?address.*/, "") };
}

export function missingReturnIn(warnings: string): Clue | undefined {
  const [, line, text] =
    /:(\d+):\d+: warning: (no return statement.*?|control reaches end.*?|non-void function.*?) \[-Wreturn-type\]/.exec(
      warnings,
    ) ?? [];
  return text ? { code: "compilerWarning", line: Number(line), text } : undefined;
}

/** The exception with which a Python, Java or JavaScript program ended. */
export function exceptionIn(errors: string, source: string | undefined): Clue | undefined {
  const exceptions = errors.match(/^(?:Exception in thread "[^"]*" )?[\w.$]*(?:Error|Exception)(?::.*)?$/gm);
  const text = exceptions?.at(-1)?.replace(/^Exception in thread "[^"]*" /, "");
  if (!text) return undefined;
  // Python lists the innermost call last, and the others first.
  const lines = source ? linesNamedIn(errors, source) : [];
  const line = errors.includes("Traceback (most recent call last)") ? lines.at(-1) : lines[0];
  return { code: "exception", line, text: text.trim().slice(0, MAX_QUOTED) };
}

/** The numbers in `my.cpp:11` and in `my.py", line 11`. */
function linesNamedIn(text: string, source: string): number[] {
  return text
    .split(source)
    .slice(1)
    .flatMap((after) => /^(?::|", line )(\d+)/.exec(after)?.slice(1).map(Number) ?? []);
}
