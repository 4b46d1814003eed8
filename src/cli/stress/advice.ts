import { readFileSync } from "node:fs";
import { isAnswerIn } from "../../contest/diagnosis/output-form.js";
import { type Attempt, Examiner, isRight, linesOf, type Run } from "../../contest/examiner.js";
import { stress } from "../../contest/stress.js";
import { Suite } from "../../contest/suite.js";
import { InputError } from "../../notation/faults.js";
import { FORMAT_NAMES } from "../../notation/judge-format.js";
import { judgeProblemOf } from "../judge-problem.js";
import { CompileError } from "./languages.js";
import { prepareProgram } from "./prepare.js";
import type { Scratch } from "./scratch.js";
import { DEFAULT_TIME_LIMIT, type FileIo, type Settings } from "./settings.js";
import { findProgram } from "./tools.js";
import { namesIn, statOf } from "./working-copy.js";

/** Other settings, which were tried and which get the program further. */
export interface Advice {
  readonly reason: "files" | "streams" | "format";
  readonly settings: Settings;
  /** Whether it is then right on the whole suite. */
  readonly passes: boolean;
}

enum Progress {
  Silent,
  Prints,
  Answers,
  Right,
}

const DATA_FILE = /["'\0\s<>]([\w-]{1,60}\.(?:in|out|ans|txt|dat|inp))(?=["'\0\s;]|$)/gi;
const FOR_OUTPUT = /out|ans|res/i;
const MAX_SEARCHED_BYTES = 16 * 2 ** 20;
const MAX_GUESSES = 6;

/** For a program that gives no answer to the very first file: is it only being run in the wrong way? */
export async function advise(
  scratch: Scratch,
  settings: Settings,
  examiner: Examiner,
  failure: Attempt,
): Promise<Advice | undefined> {
  const before = progressOf(examiner, failure);
  if (before >= Progress.Answers || failure.verdict === "MLE") return undefined;
  const alternatives: [Advice["reason"], Partial<Settings>][] = [];
  const code = [findProgram(`./${settings.words[0]}`) ?? "", ...namesIn(settings.words)];
  for (const fileIo of guessFileIo(failure, code)) alternatives.push(["files", { fileIo }]);
  if (settings.fileIo) alternatives.push(["streams", { fileIo: undefined }]);
  for (const format of FORMAT_NAMES)
    if (format !== (settings.format ?? "scoi")) alternatives.push(["format", { format }]);

  const { timeLimit = DEFAULT_TIME_LIMIT } = settings;
  // After a time-out, all the trials together may take as long as one more.
  const seconds = failure.exceeded && timeLimit / Math.max(alternatives.length, 2);
  let best: (Omit<Advice, "passes"> & { trial: Examiner; progress: Progress }) | undefined;
  for (const [reason, change] of alternatives) {
    const changed = { ...settings, ...change };
    const trial = await tryExaminer(scratch, changed);
    const progress = trial && progressOf(trial, await trial.attempt([trial.suite.solved], undefined, seconds));
    // Any program may print something for input that is not meant for it, but not into a file by chance.
    const least = Math.max(best?.progress ?? before, change.fileIo?.output ? Progress.Silent : Progress.Prints);
    if (trial && progress && progress > least) best = { reason, settings: changed, trial, progress };
    if (progress === Progress.Right) break;
  }
  return (
    best && { ...best, passes: !(await stress(best.trial, { randomFiles: settings.random ?? 0, timeLimit })).failure }
  );
}

/** There is none if the source does not compile that way, or the format cannot write the puzzle. */
async function tryExaminer(scratch: Scratch, settings: Settings): Promise<Examiner | undefined> {
  try {
    const suite = new Suite(judgeProblemOf(settings), settings.seed);
    return new Examiner(await prepareProgram(scratch, settings), suite);
  } catch (error) {
    if (error instanceof CompileError || error instanceof InputError) return undefined;
    throw error;
  }
}

function progressOf({ suite }: Examiner, attempt: Attempt): Progress {
  const lines = linesOf(attempt.output);
  if (isRight(attempt)) return Progress.Right;
  if (lines.length === 1 && isAnswerIn(suite.problem.format, lines[0])) return Progress.Answers;
  return lines.length > 0 && !attempt.exceeded ? Progress.Prints : Progress.Silent;
}

/** The files that a program may be using in place of the standard streams, likeliest first. `paths` hold its code. */
function guessFileIo({ files, errors }: Run, paths: readonly string[]): FileIo[] {
  const code = paths
    .filter((path) => statOf(path)?.isFile() && (statOf(path)?.size ?? 0) <= MAX_SEARCHED_BYTES)
    .map((path) => readFileSync(path, "latin1"));
  const mentioned = [errors, ...code].flatMap((text) => [...text.matchAll(DATA_FILE)].map(([, name]) => name));
  const unwritten = mentioned.filter((name) => !files.includes(name));
  const outputs = [...files, ...unwritten.filter((name) => FOR_OUTPUT.test(name))];
  const inputs = [...unwritten.filter((name) => !FOR_OUTPUT.test(name)), ...outputs.flatMap(partnersOf)];

  const [ins, outs] = [inputs, outputs].map((names) => [...[...new Set(names)].slice(0, 2), undefined]);
  return outs
    .flatMap((output) => ins.map((input) => ({ input, output })))
    .filter(({ input, output }) => input !== output)
    .slice(0, MAX_GUESSES);
}

/** `input.txt` for `output.txt`, and `knight.in` for `knight.out` or `knight.ans`. */
function partnersOf(output: string): string[] {
  const mirrored = output.replace(/out(?!.*out)/, "in").replace(/OUT(?!.*OUT)/, "IN");
  return [mirrored, output.replace(/(\.\w*)?$/, ".in")].filter((name) => name !== output);
}
