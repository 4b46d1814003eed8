/** Reads what compilers, sanitizers and runtimes say about a program. */

import type { Clue } from "../../messages/diagnosis.js";

const MAX_QUOTED = 200;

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
