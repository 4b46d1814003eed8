/**
 * Reads the pattern in a program's wrong answers, for `stress` and for the page's checker. A cause is named only if a
 * run has tested it and none contradicts it. Otherwise the diagnosis says what was seen.
 */

import type { Clue } from "../../messages/diagnosis.js";
import { type Attempt, distanceOf, type Examiner, exampleOf, isRight, isWrong } from "../examiner.js";
import { times } from "../sampler.js";
import { explainCompany, explainFirstPlace, findOtherGoal, findWrapping } from "./experiments.js";
import { answerOf, isTooLow, NONE } from "./output-form.js";
import { findProperty } from "./properties.js";

export { explainForm } from "./output-form.js";

export interface Evidence {
  /** For further runs. */
  readonly examiner: Examiner;
  /** The failure, with as few boards as are known to show it. */
  readonly failure: Attempt;
  /** Attempts at single boards. */
  readonly singles: readonly Attempt[];
}

/** Fewer boards than this make no pattern. */
const ENOUGH_BOARDS = 4;

/** For answers whose form is right. `rounds` is the most files' worth of fresh boards on which a property is tested. */
export async function explainAnswers({ examiner, failure, singles }: Evidence, rounds = 15): Promise<Clue[]> {
  if (failure.cases.length > 1) return [await explainCompany(examiner, failure)];
  const { limit } = examiner.suite.problem;
  const all = [...singles].sort((a, b) => distanceOf(a) - distanceOf(b) || 0);
  const solved = all.find((attempt) => distanceOf(attempt) === 0);
  const within = all.filter((attempt) => distanceOf(attempt) > 0 && distanceOf(attempt) <= limit);
  const beyond = all.filter((attempt) => distanceOf(attempt) > limit);

  const offset = explainOffset(within, solved, limit);
  if (offset) return [offset];
  const missesSolved = solved && isWrong(solved);
  if (missesSolved && within.some(isWrong)) {
    const otherGoal = await findOtherGoal(examiner, solved, rounds);
    if (otherGoal) return [otherGoal];
    if (all.every((attempt) => distanceOf(attempt) > 2 || answerOf(attempt) === NONE)) return [{ code: "missesGoal" }];
  }

  const wrong = within.find(isWrong) ?? beyond.find(isWrong);
  const symptom =
    wrong &&
    ((await explainFirstPlace(examiner, wrong, within.find(isRight))) ??
      (within.includes(wrong) ? await explainWithin(examiner, within, rounds) : await explainBeyond(examiner, beyond)));
  if (!missesSolved) return symptom ? [symptom] : [];

  // The solved board is a fault of its own only beside one that cannot account for it.
  if (symptom?.code === "seen" || (symptom?.code === "property" && symptom.property.code === "parity"))
    return [symptom];
  const onSolved: Clue = { code: "solvedBoard", ...exampleOf(solved) };
  return symptom ? [onSolved, symptom] : [{ ...onSolved, others: all.length - 1 }];
}

/** Every answer is out by the same amount. */
function explainOffset(within: readonly Attempt[], solved: Attempt | undefined, limit: number): Clue | undefined {
  if (within.length < Math.min(ENOUGH_BOARDS, limit)) return undefined;
  const by = (answerOf(within[0]) ?? Number.NaN) - distanceOf(within[0]);
  const fits = (attempt: Attempt): boolean => {
    const shifted = distanceOf(attempt) + by;
    return answerOf(attempt) === (shifted > limit && answerOf(attempt) === NONE ? NONE : shifted);
  };
  const isConstant = new Set(within.map(answerOf)).size === 1;
  if (!by || isConstant || !within.every(fits)) return undefined;
  return { code: "offset", by, tried: within.length, sparesSolved: solved !== undefined && isRight(solved) };
}

async function explainWithin(examiner: Examiner, within: readonly Attempt[], rounds: number): Promise<Clue> {
  const { limit } = examiner.suite.problem;
  const seen = [...within];
  const name = await findProperty(examiner, seen, rounds);
  const wrong = seen.filter(isWrong);
  const counts = { wrong: wrong.length, right: seen.length - wrong.length };
  const givesUp = wrong.every((attempt) => answerOf(attempt) === NONE);
  if (name?.code === "atLeast" && givesUp) return { code: "givesUpFrom", moves: name.moves, limit, ...counts };
  if (name) return { code: "property", property: name, ...counts };

  const atLimit = seen.filter((attempt) => distanceOf(attempt) === limit);
  if (givesUp && wrong.every((attempt) => atLimit.includes(attempt)) && atLimit.some(isRight)) {
    return { code: "missesSomeAtLimit", limit, wrong: wrong.length, tried: atLimit.length };
  }
  return describe(examiner, seen);
}

async function explainBeyond(examiner: Examiner, beyond: readonly Attempt[]): Promise<Clue> {
  const { suite } = examiner;
  const { limit } = suite.problem;
  const fresh = times(ENOUGH_BOARDS - 1, (i) => (i < 2 ? suite.at(limit + 1 + i) : suite.far()));
  const seen = [...beyond, ...(await examiner.attemptEach(fresh.filter(({ distance }) => distance > limit)))];
  const wrong = seen.filter(isWrong);
  const example = { limit, ...exampleOf(wrong[0]) };
  const isAlike = seen.every(({ verdict, output }) => verdict === "WA" && output.trim() === wrong[0].output.trim());
  if (isAlike && seen.length >= ENOUGH_BOARDS) return { code: "noSolutionMishandled", ...example };
  // Of a far board only this is known: that it is farther than the others.
  const isTrue = (attempt: Attempt): boolean =>
    answerOf(attempt) === distanceOf(attempt) ||
    (distanceOf(attempt) === Infinity && (answerOf(attempt) ?? 0) > limit + 2);
  return wrong.every(isTrue) ? { code: "limitTooHigh", ...example } : describe(examiner, seen);
}

/** For wrong boards that have nothing in common: one last experiment, or else what was seen, with no cause. */
async function describe(examiner: Examiner, attempts: readonly Attempt[]): Promise<Clue> {
  const wrong = attempts.filter(isWrong).sort((a, b) => distanceOf(a) - distanceOf(b) || 0);
  const low = wrong.filter((attempt) => isTooLow(attempt, examiner.suite.edge));
  const high = wrong.filter((attempt) => answerOf(attempt) !== undefined && !low.includes(attempt));
  const wrapping = low.length > 0 && attempts.some(isRight) && (await findWrapping(examiner));
  if (wrapping) return wrapping;
  const nearest = [low[0], high[0], wrong.find((attempt) => answerOf(attempt) === undefined)];
  const examples = wrong.filter((attempt) => nearest.includes(attempt)).map(exampleOf);
  return { code: "seen", tried: attempts.length, wrong: wrong.length, low: low.length, high: high.length, examples };
}
