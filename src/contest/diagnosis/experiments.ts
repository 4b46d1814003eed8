/** Runs that test one cause each: a board's place in its file, another goal, and jumps that wrap round. */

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
  type Examiner,
  exampleOf,
  excerptOf,
  firstWrongBoard,
  isRight,
  linesOf,
} from "../examiner.js";
import { times } from "../sampler.js";
import { answerOf, NONE, numberIn } from "./output-form.js";

/** For a file that fails, though the board that goes wrong in it is right alone. */
export async function explainCompany(examiner: Examiner, failure: Attempt): Promise<Clue> {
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
): Promise<Clue | undefined> {
  const isFirst = wrong.input === examiner.suite.input(wrong.cases);
  if (!right || !isFirst || wrong.verdict !== "WA") return undefined;
  if (!isRight(await examiner.attempt([...right.cases, ...wrong.cases, ...right.cases]))) return undefined;
  if (/^\d+\n /.test(wrong.input)) return { code: "skipsFirstSpace" };
  return { code: "wrongWhenFirst", ...exampleOf(wrong) };
}

/** For a program that does not answer 0 for the solved board: is there a board for which it does? */
export async function findOtherGoal(examiner: Examiner, solved: Attempt, rounds: number): Promise<Clue | undefined> {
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
export async function findWrapping(examiner: Examiner): Promise<Clue | undefined> {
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
        .filter((made) => suite.sampler.oracle.distanceOf(made, 2) === Infinity);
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
