import { type Case, times } from "../sampler.js";
import type { JudgeLimits, Suite } from "../suite.js";
import type { Solution } from "./solution.js";
import {
  htmlStatement,
  inputValidator,
  latexStatement,
  luoguStatement,
  markdownStatement,
  type Test,
  titleOf,
} from "./statements.js";

export const JUDGES = ["luogu", "hydro", "icpc"] as const;
export type Judge = (typeof JUDGES)[number];

/** The text of each file in a package, by its path. */
export type Files = Record<string, string>;

/** Luogu's zip may hold only data, so the `statement` of a teacher's own problem comes beside it. */
type Package = { files: Files; statement?: string };

/** All that a package is made of. */
interface Contents {
  readonly suite: Suite;
  readonly limits: JudgeLimits;
  readonly solution: Solution;
  readonly tests: readonly (Test & { description: string })[];
  readonly sample: Test;
}

const FULL_SCORE = 100;

export function packageOf(judge: Judge, suite: Suite, limits: JudgeLimits, solution: Solution): Package {
  const testOf = (cases: readonly Case[]): Test => ({ input: suite.input(cases), answers: suite.answers(cases) });
  const tests = suite.core().map(([description, cases]) => ({ ...testOf(cases), description }));
  const sample = testOf([suite.at(Math.min(7, suite.edge)), suite.far(), suite.solved]);
  const files = { luogu, hydro, icpc }[judge]({ suite, limits, solution, tests, sample });
  const needsStatement = judge === "luogu" && !suite.problem.origin;
  return { files, statement: needsStatement ? luoguStatement(suite.problem, limits, sample) : undefined };
}

/** Flat, with one run of digits in each name. The limits are in milliseconds and kilobytes. */
function luogu({ tests, limits }: Contents): Files {
  const config = tests.map((_, i) =>
    lines(
      `${numbered(i)}.in:`,
      `  timeLimit: ${Math.round(limits.seconds * 1000)}`,
      `  memoryLimit: ${limits.megabytes * 1024}`,
      `  score: ${FULL_SCORE / tests.length}`,
      "  subtaskId: 0",
    ),
  );
  return { ...dataFiles(tests, numbered, "out"), "config.yml": config.join("\n") };
}

function hydro({ tests, sample, limits, suite: { problem } }: Contents): Files {
  return {
    "knight-spirit/problem.yaml": lines(`title: "${titleOf(problem)}"`, "tag:", "- search", "- IDA*"),
    "knight-spirit/problem_en.md": markdownStatement(problem, limits, "en", sample),
    "knight-spirit/problem_zh.md": markdownStatement(problem, limits, "zh", sample),
    "knight-spirit/testdata/config.yaml": lines(
      "type: default",
      `time: ${limits.seconds}s`,
      `memory: ${limits.megabytes}m`,
    ),
    ...dataFiles(tests, (i) => `knight-spirit/testdata/${i + 1}`, "out"),
  };
}

/** The `legacy` version of the format. DOMjudge reads the time limit and the statement from two files of its own. */
function icpc({ tests, sample, limits, solution, suite: { problem, sampler } }: Contents): Files {
  const source = problem.origin?.source;
  const hex = (digits: number): string => times(digits, () => sampler.between(0, 15).toString(16)).join("");
  const secret = (i: number): string => `data/secret/${numbered(i)}`;
  return {
    "problem.yaml": lines(
      `name: "${titleOf(problem)}"`,
      `uuid: ${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`,
      ...(source ? [`source: ${source}`] : []),
      "license: cc0",
      "rights_owner: The knight-spirit authors",
      "limits:",
      `  memory: ${limits.megabytes}`,
    ),
    "domjudge-problem.ini": lines(`timelimit = ${limits.seconds}`),
    "problem.html": htmlStatement(problem, limits, sample),
    "problem_statement/problem.en.tex": latexStatement(problem, limits),
    "input_validators/validate.py": inputValidator(problem),
    [`submissions/accepted/${solution.file}`]: solution.source,
    ...dataFiles([sample], () => "data/sample/01", "ans"),
    ...dataFiles(tests, secret, "ans"),
    ...Object.fromEntries(tests.map(({ description }, i) => [`${secret(i)}.desc`, lines(description)])),
  };
}

function dataFiles(tests: readonly Test[], nameOf: (index: number) => string, extension: string): Files {
  return Object.fromEntries(
    tests.flatMap(({ input, answers }, i) => [
      [`${nameOf(i)}.in`, input],
      [`${nameOf(i)}.${extension}`, answers],
    ]),
  );
}

function numbered(index: number): string {
  return String(index + 1).padStart(2, "0");
}

function lines(...texts: string[]): string {
  return texts.map((text) => `${text}\n`).join("");
}
