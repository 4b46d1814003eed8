import { JUDGE_SECONDS } from "../stress.js";
import { SOLVED, type Suite, times } from "../suite.js";
import { acceptedSolution, inputValidator } from "./programs.js";
import { latexStatement, markdownStatement, type Sample, SOURCES, TITLES } from "./statements.js";

export const JUDGES = ["luogu", "hydro", "icpc"] as const;
export type Judge = (typeof JUDGES)[number];

/** The text of each file in a package, by its path. */
export type Files = Record<string, string>;

interface Test extends Sample {
  readonly purpose: string;
}

const MEMORY_MEGABYTES = 256;
const FULL_SCORE = 100;

export function packageFiles(judge: Judge, suite: Suite): Files {
  const tests = suite
    .core()
    .map(({ purpose, cases }) => ({ purpose, input: suite.input(cases), answers: suite.answers(cases) }));
  const cases = [suite.sampler.at(7), suite.far(), SOLVED];
  const sample = { input: suite.input(cases), answers: suite.answers(cases) };
  return judge === "luogu" ? luogu(tests) : { hydro, icpc }[judge](tests, sample, suite);
}

/** Flat, with one run of digits in each name. The limits are in milliseconds and kilobytes. */
function luogu(tests: readonly Test[]): Files {
  const config = tests.map((_, i) =>
    lines(
      `${numbered(i)}.in:`,
      `  timeLimit: ${JUDGE_SECONDS * 1000}`,
      `  memoryLimit: ${MEMORY_MEGABYTES * 1024}`,
      `  score: ${FULL_SCORE / tests.length}`,
      "  subtaskId: 0",
    ),
  );
  return { ...dataFiles(tests, numbered, "out"), "config.yml": config.join("\n") };
}

function hydro(tests: readonly Test[], sample: Sample, { format }: Suite): Files {
  return {
    "knight-spirit/problem.yaml": lines(`title: "${TITLES[format.name]}"`, "tag:", "- search", "- IDA*"),
    "knight-spirit/problem_en.md": markdownStatement(format, "en", sample),
    "knight-spirit/problem_zh.md": markdownStatement(format, "zh", sample),
    "knight-spirit/testdata/config.yaml": lines(
      "type: default",
      `time: ${JUDGE_SECONDS}s`,
      `memory: ${MEMORY_MEGABYTES}m`,
    ),
    ...dataFiles(tests, (i) => `knight-spirit/testdata/${i + 1}`, "out"),
  };
}

/** The `legacy` version of the format, which has no key for the time limit: DOMjudge reads it from a file of its own. */
function icpc(tests: readonly Test[], sample: Sample, { format, sampler }: Suite): Files {
  const hex = (digits: number): string => times(digits, () => sampler.between(0, 15).toString(16)).join("");
  const secret = (i: number): string => `data/secret/${numbered(i)}`;
  return {
    "problem.yaml": lines(
      `name: "${TITLES[format.name]}"`,
      `uuid: ${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`,
      `source: ${SOURCES[format.name]}`,
      "license: cc0",
      "rights_owner: The knight-spirit authors",
      "limits:",
      `  memory: ${MEMORY_MEGABYTES}`,
    ),
    "domjudge-problem.ini": lines(`timelimit = ${JUDGE_SECONDS}`),
    "problem_statement/problem.en.tex": latexStatement(format),
    "input_validators/validate.py": inputValidator(format),
    "submissions/accepted/ida.cpp": acceptedSolution(format),
    ...dataFiles([sample], () => "data/sample/01", "ans"),
    ...dataFiles(tests, secret, "ans"),
    ...Object.fromEntries(tests.map(({ purpose }, i) => [`${secret(i)}.desc`, lines(purpose)])),
  };
}

function dataFiles(tests: readonly Sample[], nameOf: (index: number) => string, extension: string): Files {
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
