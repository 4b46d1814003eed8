import { diagnose } from "./diagnosis/diagnose.js";
import { behaviourOf, isRight } from "./diagnosis/evidence.js";
import type { Attempt, Examiner } from "./examiner.js";
import { Shrinker } from "./shrink.js";
import { survey } from "./survey.js";

/** The judges' own time limit. */
export const JUDGE_SECONDS = 1;

/** After the edge cases, random files follow until the program has run this long, within these bounds on their number. */
const ENOUGH_SECONDS = 4;
const MIN_RANDOM_FILES = 5;
const MAX_RANDOM_FILES = 200;

export interface StressOptions {
  /** The number of random files, in place of as many as there is time for. */
  randomFiles?: number;
  onStatus?: (status: string) => void;
}

export interface StressResult {
  /** How much was run, up to and including a failure. */
  files: number;
  boards: number;
  /** Set if a failure came so late that a slower run might stop before it. */
  randomFilesNeeded?: number;
  failure?: Attempt;
  diagnosis?: string;
  remarks: string[];
}

/** Runs the suite until the program fails, then shrinks that failure and explains it. */
export async function stress(examiner: Examiner, { randomFiles, onStatus }: StressOptions = {}): Promise<StressResult> {
  const { suite } = examiner;
  const edges = [...suite.core(), ...suite.extras()];
  const isEnough = (random: number): boolean =>
    random >= (randomFiles ?? (examiner.seconds < ENOUGH_SECONDS ? MAX_RANDOM_FILES : MIN_RANDOM_FILES));

  const passed: Attempt[] = [];
  let boards = 0;
  while (!isEnough(passed.length - edges.length)) {
    const { purpose, cases } = edges[passed.length] ?? suite.random();
    const files = passed.length + 1;
    onStatus?.(`File ${files}: ${purpose}`);
    const attempt = await examiner.examine(cases);
    boards += cases.length;
    if (!isRight(attempt)) {
      onStatus?.(`File ${files} fails. Looking for the cause`);
      const random = files - edges.length;
      const randomFilesNeeded = random > MIN_RANDOM_FILES ? random : undefined;
      return { files, boards, randomFilesNeeded, ...(await investigate(examiner, attempt)), remarks: [] };
    }
    passed.push(attempt);
  }
  return { files: passed.length, boards, remarks: await remarksOn(examiner, passed) };
}

async function investigate(examiner: Examiner, first: Attempt): Promise<{ failure: Attempt; diagnosis: string }> {
  const shrinker = new Shrinker(examiner, first);
  const fewest = await shrinker.toFewestBoards();
  const surveyed = await survey(examiner, fewest);
  const failingAlone = surveyed.filter(({ verdict }) => verdict === first.verdict).flatMap(({ cases }) => cases);
  const failure = await shrinker.toNearestPositions(fewest.cases.length === 1 ? failingAlone : []);

  const isNew = failure.cases.length === 1 && surveyed.every(({ input }) => input !== failure.input);
  const singles = [...surveyed, ...(isNew ? [failure] : [])].sort(
    (a, b) => a.cases[0].distance - b.cases[0].distance || 0,
  );
  return { failure, diagnosis: await diagnose({ examiner, failure, singles }) };
}

async function remarksOn(examiner: Examiner, passed: readonly Attempt[]): Promise<string[]> {
  const remarks: string[] = [];
  const slowest = Math.max(...passed.map(({ seconds }) => seconds));
  if (slowest > JUDGE_SECONDS) {
    remarks.push(
      `Its slowest file took ${slowest.toFixed(1)} s here. The judges allow ${JUDGE_SECONDS} s on their machines.`,
    );
  }
  const cases = examiner.suite.sampler.allAt(1);
  const withCrlf = await examiner.attempt(cases, examiner.suite.input(cases).replaceAll("\n", "\r\n"));
  if (!isRight(withCrlf)) {
    remarks.push(
      `With Windows line ends (CRLF) in the input it goes wrong: it ${behaviourOf(withCrlf)}. Some judges' files have them.`,
    );
  }
  return remarks;
}
