/** Times a program that has run out of time on single boards, to see why. */
import type { Clue } from "../../messages/diagnosis.js";
import { type Attempt, distanceOf, type Examiner, excerptOf, isRight, isWrong, linesOf } from "../examiner.js";
import type { Case } from "../sampler.js";
import type { Investigation } from "../stress.js";
import { explainAnswers } from "./diagnose.js";

/** A time this many times shorter than another is of another order, whatever the luck of the search. */
const FAR_QUICKER = 8;
/** Differences below this are lost in the noise of starting a process. */
const NOISE_SECONDS = 0.02;

/**
 * Works within `examiner.secondsLeft`. The last of `attempts` is the failure, whose input is not shrunk: each try would
 * take the whole time limit. `onProgress` is given what has been found so far.
 */
export async function investigateSlowness(
  examiner: Examiner,
  attempts: readonly Attempt[],
  timeLimit: number,
  onProgress: (found: Investigation) => void,
): Promise<Investigation> {
  const { suite } = examiner;
  const failure = attempts[attempts.length - 1];
  if (attempts.length === 1) return { failure, clues: [{ code: "neverEnds" }], timings: [] };

  const startUp = attempts[0].seconds;
  const patience = Math.min(timeLimit / 4, timeLimit - startUp);
  const singles: Attempt[] = [];
  /** Beyond start-up. It is `Infinity` if patience ran out, and `NaN` if the time for all this did. */
  async function searchTime(board: Case, record: Attempt[]): Promise<number> {
    const seconds = Math.min(startUp + patience, examiner.secondsLeft);
    const attempt = seconds > 0 && (await examiner.attempt([board], undefined, seconds));
    if (!attempt || attempt.exceeded) return seconds === startUp + patience ? Infinity : Number.NaN;
    record.push(attempt);
    return attempt.seconds - startUp;
  }
  const finished = [...attempts];
  const soFar = (...more: Clue[]): Investigation => ({
    failure,
    clues: [tally([...finished, ...singles]), ...more],
    timings: singles.filter(isRight).map((each) => ({ distance: distanceOf(each), seconds: +each.seconds.toFixed(3) })),
  });

  // Both boards are at the limit, but on the first nearly every move puts a knight right. That helps only a heuristic.
  const boards = suite.byMisplaced(suite.edge);
  const guided = await searchTime(boards[boards.length - 1], finished);
  const unguided = Number.isFinite(guided) ? await searchTime(boards[0], finished) : guided;
  const seconds: number[] = [];
  while (seconds.length <= suite.sampler.reach(suite.edge + 1) && seconds.every(Number.isFinite)) {
    seconds.push(await searchTime(suite.at(seconds.length), singles));
    onProgress(soFar());
  }
  const wrong = singles.find(isWrong);
  if (wrong) return soFar(...(await explainAnswers(examiner, wrong, singles)));

  const within = seconds.slice(0, suite.edge + 1);
  const measured = within.filter(Number.isFinite);
  if (within.includes(Infinity) && Math.max(NOISE_SECONDS, ...measured) * FAR_QUICKER * 4 < patience)
    return soFar({ code: "suddenlySlow", distance: measured.length });

  const slowest = Math.min(Math.max(unguided, ...within.filter((each) => each >= 0)), patience);
  const accountsForTimeOut = slowest * failure.cases.length > timeLimit / 2 || slowest === patience;
  if (!accountsForTimeOut) return soFar();
  if (guided < Math.max(slowest / FAR_QUICKER, NOISE_SECONDS))
    return soFar({ code: "slowWithHeuristic", distance: suite.edge });
  return guided > slowest / 2
    ? soFar({ code: "noHeuristic", distance: suite.edge, growth: growthOf(measured) })
    : soFar();
}

/** Whether every answer was right. Of a run that was stopped, the lines that it printed whole count. */
function tally(attempts: readonly Attempt[]): Clue {
  const answers = attempts.flatMap(({ output, expected, exceeded }) => {
    const lines = linesOf(exceeded ? output.slice(0, output.lastIndexOf("\n") + 1) : output);
    const wanted = linesOf(expected).slice(0, exceeded ? lines.length : undefined);
    return wanted.map((answer, i) => ({ said: lines[i] ?? "", expected: answer }));
  });
  const wrong = answers.find(({ said, expected }) => said !== expected);
  return wrong
    ? { code: "alsoWrong", ...wrong, said: excerptOf(wrong.said) }
    : { code: "rightSoFar", boards: answers.length };
}

/** The factor by which the time grows with each move, over the times that stand out from the noise. */
function growthOf(seconds: readonly number[]): number | undefined {
  const clear = seconds.slice(seconds.findLastIndex((each) => each < NOISE_SECONDS) + 1);
  const growth = (clear[clear.length - 1] / clear[0]) ** (1 / (clear.length - 1));
  return clear.length > 2 && growth > 1.5 ? growth : undefined;
}
