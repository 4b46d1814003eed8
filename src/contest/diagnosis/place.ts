/** Failures that depend on a board's place in its file. */
import type { Symptom } from "../../messages/diagnosis.js";
import { type Attempt, behaviourOf, type Examiner, excerptOf, firstWrongBoard, isRight, linesOf } from "../examiner.js";
import { times } from "../sampler.js";
import { numberIn } from "./output-form.js";

/** For a file that fails, though the board that goes wrong in it is right alone. */
export async function explainCompany(examiner: Examiner, failure: Attempt): Promise<Symptom> {
  const { suite } = examiner;
  const place = firstWrongBoard(failure);
  const lines = linesOf(failure.output);
  const seen = { board: place + 1, behaviour: behaviourOf(failure) };
  if (failure.verdict !== "WA") return { code: "wrongInCompany", ...seen };

  // A full file of other boards. None has the wrong line for its answer, and the first leaves no solution behind.
  const distances = [1, 2, 3, 4, 5, 6].filter((distance) => distance !== numberIn(lines[place] ?? ""));
  const other = await examiner.attempt(
    times(suite.problem.format.maxBoards, (i) => (i === 0 ? suite.far() : suite.at(distances[i % distances.length]))),
  );
  const [otherLines, answers] = [linesOf(other.output), linesOf(other.expected)];
  const isRightAt = answers.map((answer, i) => answer === otherLines[i]);
  if (otherLines[place] === lines[place] && isRightAt.every((isSo, i) => isSo === (i !== place))) {
    return { code: "fixedAnswer", board: place + 1, said: excerptOf(lines[place] ?? "") };
  }
  if (place === 0) return { code: "wrongInCompany", ...seen };
  if (lines.length === place) return { code: "stopsEarly", last: excerptOf(lines[place - 1]) };
  // A later board that is right shows that the input is read in step.
  return { code: isRightAt.includes(true, 1) ? "leftOver" : "wrongInCompany", ...seen };
}

/** For a board that fails at the head of its file: is it right in the middle of one? */
export async function explainFirstPlace(
  examiner: Examiner,
  wrong: Attempt,
  right?: Attempt,
): Promise<Symptom | undefined> {
  const isFirst = wrong.input === examiner.suite.input(wrong.cases);
  if (!right || !isFirst || wrong.verdict !== "WA") return undefined;
  if (!isRight(await examiner.attempt([...right.cases, ...wrong.cases, ...right.cases]))) return undefined;
  if (/^\d+\n /.test(wrong.input)) return { code: "skipsFirstSpace" };
  return { code: "wrongWhenFirst", behaviour: behaviourOf(wrong), expected: excerptOf(wrong.expected) };
}
