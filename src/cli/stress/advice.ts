import { readFileSync } from "node:fs";
import { isAnswerIn } from "../../contest/diagnosis/outputs.js";
import { type Attempt, Examiner, linesOf } from "../../contest/examiner.js";
import { Suite } from "../../contest/suite.js";
import * as messages from "../../messages/stress.js";
import { InputError, tryReading } from "../../notation/faults.js";
import { FORMATS } from "../../notation/judge-format.js";
import { judgeProblemOf } from "../judge-problem.js";
import { say } from "../terminal.js";
import { CompileError, prepareProgram } from "./languages.js";
import type { Report } from "./report.js";
import type { Scratch } from "./scratch.js";
import { commandLineOf, DEFAULT_TIME_LIMIT, type FileIo, type Settings } from "./settings.js";
import { namesIn, statOf } from "./working-copy.js";

const DATA_FILE = /["'\0\s<>]([\w-]{1,60}\.(?:in|out|ans|txt|dat|inp))(?=["'\0\s;]|$)/gi;
const FOR_OUTPUT = /out|ans|res/i;
const MAX_SEARCHED_BYTES = 16 * 2 ** 20;

/**
 * A program that gives no answer to the very first file may only be being run in the wrong way. This tries other
 * settings on the solved board, and advises the first under which it answers.
 */
export async function advise(
  scratch: Scratch,
  settings: Settings,
  failure: Attempt,
): Promise<Partial<Report> | undefined> {
  const answers = ({ output }: Attempt, { format = "scoi" }: Settings): boolean =>
    linesOf(output).some((line) => isAnswerIn(FORMATS[format], line));
  if (answers(failure, settings) || failure.verdict === "MLE") return undefined;
  const { files, streams, format } = say(messages).advice;
  const changes: [string, Partial<Settings>][] = guessFileIo(failure, settings).map((fileIo) => [files, { fileIo }]);
  if (settings.fileIo) changes.push([streams, { fileIo: undefined }]);
  changes.push([format, { format: settings.format === "uva" ? "scoi" : "uva" }]);

  // After a time-out, all the trials together may take as long as one more.
  const seconds = failure.exceeded && (settings.timeLimit ?? DEFAULT_TIME_LIMIT) / Math.max(changes.length, 2);
  for (const [diagnosis, change] of changes) {
    const changed = { ...settings, ...change };
    // The other format may be unable to write the puzzle, and the source may not compile that way.
    const problem = tryReading(() => judgeProblemOf(changed));
    if (problem instanceof InputError) continue;
    const program = await prepareProgram(scratch, changed);
    if (program instanceof CompileError) continue;
    const suite = new Suite(problem, changed.seed);
    const trial = await new Examiner(program, suite).attempt([suite.solved], undefined, seconds);
    if (answers(trial, changed)) return { diagnosis, advice: commandLineOf(changed) };
  }
  return undefined;
}

/** Pairs of the file names that a program writes, or mentions in its errors or its code. The likeliest come first. */
function guessFileIo({ files, errors }: Attempt, { words }: Settings): FileIo[] {
  const paths = namesIn([...words, `${words[0]}.exe`, `${words[0]}.bat`]);
  const code = paths.filter((path) => statOf(path)?.isFile() && Number(statOf(path)?.size) <= MAX_SEARCHED_BYTES);
  const texts = [errors, ...code.map((path) => readFileSync(path, "latin1"))];
  const mentioned = texts.flatMap((text) => [...text.matchAll(DATA_FILE)].map(([, name]) => name));
  const outputs = [...files, ...mentioned.filter((name) => FOR_OUTPUT.test(name))];
  const partners = outputs.map((name) => name.replace(/out(?!.*out)|ans$/, "in"));
  const inputs = [...mentioned, ...partners].filter((name) => !outputs.includes(name));
  const [ins, outs] = [inputs, outputs].map((names) => [...[...new Set(names)].slice(0, 2), undefined]);
  return outs.flatMap((output) => ins.map((input) => ({ input, output }))).slice(0, -1);
}
