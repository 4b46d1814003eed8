import { writeMoves } from "../../library/game.js";
import type { Clue } from "../../messages/diagnosis.js";
import { writeBoard } from "../../notation/write-board.js";
import type { Move } from "../../puzzle/move.js";
import { explainAnswers } from "../diagnosis/diagnose.js";
import { explainForm } from "../diagnosis/outputs.js";
import { type Attempt, excerptOf, firstWrongBoard, isRight, linesOf } from "../examiner.js";
import { type Case, MAX_SOLUTIONS } from "../sampler.js";
import { type JudgeProblem, Suite } from "../suite.js";
import { NeedsOutput, PastedExaminer, type Round } from "./pasted.js";

/** The first board that a program got wrong. */
export interface WrongBoard {
  /** Which input, and which board in it, both from 1. */
  round: number;
  board: number;
  input: string;
  start: string;
  expected: string;
  /** The program's line, which is empty if it printed none. */
  actual: string;
  /** A shortest solution, even one past the limit. It is empty if none is known. */
  solution: string[];
}

type Outcome =
  /** Right so far. `input` is the next of `rounds` inputs. */
  | { status: "testing"; input: string; rounds: number }
  /** A board is wrong, and the output for `input` is needed to say why. */
  | { status: "probing"; input: string; wrong: WrongBoard }
  | { status: "diagnosed"; wrong: WrongBoard; diagnosis: Clue[] }
  | { status: "passed"; boards: number };

/** With the number of rounds that it rests on, and the lines in them that were taken for the console's. */
export type Check = Outcome & { done: number; passedOver: string[] };

/**
 * Checks a program that a student runs by hand. `rounds` hold what it printed for the inputs that earlier calls gave,
 * in their order; with none, this gives the first input. It keeps no state: the same arguments give the same result.
 */
export async function checkOutputs(problem: JudgeProblem, rounds: readonly Round[], seed = 1): Promise<Check> {
  const examiner = new PastedExaminer(rounds, new Suite(problem, seed));
  const inputs = checkInputs(examiner.suite);
  const progress = () => ({ done: examiner.runs.size, passedOver: [...new Set(examiner.passedOver)] });
  const attempts: Attempt[] = [];
  let wrong: WrongBoard | undefined;
  try {
    for (const cases of inputs) {
      const attempt = await examiner.attempt(cases);
      attempts.push(attempt);
      if (isRight(attempt)) continue;
      wrong = wrongBoardOf(examiner.suite, attempt, attempts.length);
      return { status: "diagnosed", wrong, diagnosis: await explain(examiner, attempt, attempts), ...progress() };
    }
    return { status: "passed", boards: inputs.flat().length, ...progress() };
  } catch (error) {
    if (!(error instanceof NeedsOutput)) throw error;
    const { input } = error;
    if (wrong) return { status: "probing", input, wrong, ...progress() };
    return { status: "testing", input, rounds: inputs.length, ...progress() };
  }
}

function wrongBoardOf({ sampler, problem: { puzzle } }: Suite, failure: Attempt, round: number): WrongBoard {
  const index = firstWrongBoard(failure);
  const { position } = failure.cases[index];
  const lines = linesOf(failure.output);
  // Whatever follows the last answer belongs to the last board.
  const actual = lines.slice(index, index + 1 < failure.cases.length ? index + 1 : undefined);
  return {
    round,
    board: index + 1,
    input: failure.input,
    start: writeBoard(puzzle.board, position),
    expected: linesOf(failure.expected)[index],
    actual: excerptOf(actual.map(showingBlanks).join("\n")),
    solution: writeMoves({ puzzle, start: position }, sampler.solutionOf(position) ?? []),
  };
}

/** Without this, a line that is wrong only in its spaces would look like the right one. */
function showingBlanks(line: string): string {
  return line.replace(/^\s+|\s{2,}|\t/g, (blanks) => "␣".repeat(blanks.length));
}

/** One more round tells whether the board is wrong alone. If so, the lines seen so far stand in for a survey. */
async function explain(examiner: PastedExaminer, failure: Attempt, attempts: readonly Attempt[]): Promise<Clue[]> {
  const { format } = examiner.suite.problem;
  const form = explainForm(format, failure);
  if (form) return [form];

  const index = firstWrongBoard(failure);
  const alone = await examiner.attempt([failure.cases[index]]);
  examiner.isOnKnownInputs = false;
  if (isRight(alone)) return explainAnswers(examiner, failure, []);

  const isInStep = linesOf(failure.output).length === failure.cases.length;
  const others = attempts.flatMap((attempt) =>
    examiner.split(attempt).filter((_, i) => attempt !== failure || i < index || (i > index && isInStep)),
  );
  // With the input where it first failed, a board from further down is not taken for one that fails only at the head.
  const suspect = index > 0 ? { ...alone, input: failure.input } : alone;
  const singles = [suspect, ...others];
  const formAlone = explainForm(format, alone, singles);
  return formAlone ? [formAlone] : explainAnswers(examiner, alone, singles, 2);
}

/**
 * The inputs of a check by hand. Each round costs the student a minute, so the first two hold every kind of trap, and
 * the third is a plain sample.
 */
export function checkInputs(suite: Suite): Case[][] {
  const { edge, solved } = suite;
  const { maxBoards } = suite.problem.format;
  const at = (...distances: number[]): Case[] => distances.map((distance) => suite.at(distance));
  return [
    // Distances that rise and fall, no solution before another board, and a first square that is empty.
    [suite.withEmptyAt(0), ...at(3, edge - 3), suite.far(), solved, ...at(1, edge - 1, edge + 1, 2, 4)],
    // No solution in the first place and in the last, and between them every way of ending at the limit.
    [...at(edge + 2), ...withEachLastMove(suite, maxBoards - 2), ...at(edge + 1)],
    [
      ...at(edge - 2, edge, 5, edge + 1, edge, edge - 1, 7, edge, edge - 4),
      suite.withEmptyAt(solved.position.length - 1),
    ],
  ];
}

/**
 * Boards at the limit, each of whose shortest solutions all end by another move. A program that lacks a jump, or whose
 * heuristic overestimates only before some last moves, has no way round its mistake on one of them.
 */
function withEachLastMove(suite: Suite, most: number): Case[] {
  const wanted = Math.min(most, suite.oneAway().length);
  const byLastMove = new Map<Move, Case>();
  for (const each of suite.sampler.manyAt(suite.edge)) {
    const last = onlyLastMove(suite.sampler.solutionsOf(each));
    if (last !== undefined) byLastMove.set(last, each);
    if (byLastMove.size === wanted) break;
  }
  return Array.from({ length: most }, (_, index) => [...byLastMove.values()][index] ?? suite.at(suite.edge));
}

/** The move by which all the solutions end, unless they differ or are too many to tell. */
function onlyLastMove(solutions: Iterable<Move[]>): Move | undefined {
  const ends: Move[] = [];
  for (const moves of solutions) {
    ends.push(moves[moves.length - 1]);
    if (ends.at(-1) !== ends[0]) return undefined;
  }
  return ends.length < MAX_SOLUTIONS ? ends[0] : undefined;
}
