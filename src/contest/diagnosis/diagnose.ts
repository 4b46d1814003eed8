/**
 * Reads the pattern in a program's wrong answers, for `stress` and for the page's checker. A cause is named only if a
 * run has tested it and none contradicts it. Otherwise the diagnosis says what was seen.
 */

import type { Clue } from "../../messages/diagnosis.js";
import { FORMATS, writeJudgeInput } from "../../notation/judge-format.js";
import { squareAt } from "../../puzzle/board.js";
import { Cursor } from "../../puzzle/cursor.js";
import { afterMove, moveOf } from "../../puzzle/move.js";
import { EMPTY, exchangeKinds, isSamePosition, type Position } from "../../puzzle/position.js";
import { hasKnightsOf } from "../../puzzle/puzzle.js";
import { reflectionsOf } from "../../puzzle/symmetry.js";
import {
  type Attempt,
  behaviourOf,
  distanceOf,
  type Examiner,
  exampleOf,
  excerptOf,
  firstWrongBoard,
  isRight,
  isWrong,
  linesOf,
} from "../examiner.js";
import { times } from "../sampler.js";
import { answerOf, isTooLow, NONE, numberIn } from "./outputs.js";
import { findProperty } from "./properties.js";

/** Fewer boards than this make no pattern. */
const ENOUGH_BOARDS = 4;

/** Two boards that are both infinitely far are a tie. */
const nearestFirst = (a: Attempt, b: Attempt): number => distanceOf(a) - distanceOf(b) || 0;

/**
 * For answers whose form is right. `failure` has as few boards as are known to show it, and `singles` have one each.
 * `rounds` is the most files' worth of fresh boards on which a property is tested.
 */
export async function explainAnswers(
  examiner: Examiner,
  failure: Attempt,
  singles: readonly Attempt[],
  rounds = 15,
): Promise<Clue[]> {
  if (failure.cases.length > 1) return [await explainCompany(examiner, failure)];
  const { limit } = examiner.suite.problem;
  const all = [...singles].sort(nearestFirst);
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
  const wrong = attempts.filter(isWrong).sort(nearestFirst);
  const low = wrong.filter((attempt) => isTooLow(attempt, examiner.suite.edge));
  const high = wrong.filter((attempt) => answerOf(attempt) !== undefined && !low.includes(attempt));
  const wrapping = low.length > 0 && attempts.some(isRight) && (await findWrapping(examiner));
  if (wrapping) return wrapping;
  const nearest = [low[0], high[0], wrong.find((attempt) => answerOf(attempt) === undefined)];
  const examples = wrong.filter((attempt) => nearest.includes(attempt)).map(exampleOf);
  return { code: "seen", tried: attempts.length, wrong: wrong.length, low: low.length, high: high.length, examples };
}

/** For a file that fails, though the board that goes wrong in it is right alone. */
async function explainCompany(examiner: Examiner, failure: Attempt): Promise<Clue> {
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
async function explainFirstPlace(examiner: Examiner, wrong: Attempt, right?: Attempt): Promise<Clue | undefined> {
  const isFirst = wrong.input === examiner.suite.input(wrong.cases);
  if (!right || !isFirst || wrong.verdict !== "WA") return undefined;
  if (!isRight(await examiner.attempt([...right.cases, ...wrong.cases, ...right.cases]))) return undefined;
  if (/^\d+\n /.test(wrong.input)) return { code: "skipsFirstSpace" };
  return { code: "wrongWhenFirst", ...exampleOf(wrong) };
}

/** For a program that does not answer 0 for the solved board: is there a board for which it does? */
async function findOtherGoal(examiner: Examiner, solved: Attempt, rounds: number): Promise<Clue | undefined> {
  const { puzzle } = examiner.suite.problem;
  const { board, goal, kinds } = puzzle;
  const firstWith = async (answer: number, positions: Position[]): Promise<Position | undefined> =>
    (await ask(examiner, positions)).find((attempt) => answerOf(attempt) === answer)?.cases[0].position;

  // If it finds its goal from ours, its own answers lead there: each step is to a neighbour that it thinks nearer.
  const answer = answerOf(solved) ?? NONE;
  let found = answer > 0 && answer <= rounds ? goal : undefined;
  for (let left = answer - 1; found && left >= 0; left--) {
    const here = found;
    const neighbours = new Cursor(puzzle, here).legalMoves().map((move) => afterMove(here, move));
    found = await firstWith(left, neighbours);
  }
  const turned = reflectionsOf(board).map((squares) => Uint8Array.from(squares, (square) => goal[square]));
  const likely = [exchangeKinds(goal, kinds[0], kinds[1]), ...turned];
  found ??= await firstWith(
    0,
    likely.filter((each) => hasKnightsOf(puzzle, each) && !isSamePosition(each, goal)),
  );
  return found && { code: "wrongGoal", goal: inOneLine(examiner, found) };
}

/**
 * For answers that are too low. A program that numbers the squares row by row may let a jump leave one side of the board
 * and enter at the other. It then finds two moves on a board made with such a jump, and not on one made with a rook's move.
 */
async function findWrapping(examiner: Examiner): Promise<Clue | undefined> {
  const { suite } = examiner;
  const { board } = suite.problem.puzzle;
  const madeWith = (offsets: readonly number[]): Position[] =>
    suite.oneAway().flatMap(({ position }) => {
      const to = position.indexOf(EMPTY);
      return offsets
        .flatMap((offset) => [offset, -offset].map((by) => board.rowOf[to] * board.width + board.columnOf[to] + by))
        .map((cell) => squareAt(board, Math.floor(cell / board.width), cell % board.width))
        .filter((from) => position[from] !== undefined && position[from] !== EMPTY)
        .map((from) => afterMove(position, moveOf(from, to)))
        .filter((made) => suite.sampler.distanceOf(made, 2) === Infinity);
    });
  const { width } = board;
  const wrapped = madeWith([width - 2, width + 2, 2 * width - 1, 2 * width + 1]).slice(0, 6);
  const attempts = await ask(examiner, [...wrapped, ...madeWith([2 * width]).slice(0, 3)]);
  const taken = attempts.map((attempt) => answerOf(attempt) === 2);
  const isWrapping =
    taken.length > wrapped.length && taken.filter(Boolean).length > 1 && !taken.includes(true, wrapped.length);
  return isWrapping ? { code: "wrapsRound", board: inOneLine(examiner, wrapped[taken.indexOf(true)]) } : undefined;
}

/** In the input's digits, which the student knows. */
function inOneLine({ suite }: Examiner, position: Position): string {
  return writeJudgeInput([position], FORMATS.scoi, suite.problem.puzzle).trim().split("\n").slice(1).join("/");
}

/** Only the program's answers matter, so the true distances are not worked out. */
function ask(examiner: Examiner, positions: readonly Position[]): Promise<Attempt[]> {
  const fewEnough = positions.slice(0, examiner.suite.problem.format.maxBoards);
  return examiner.attemptEach(fewEnough.map((position) => ({ position, distance: Infinity })));
}
