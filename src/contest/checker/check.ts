import { writeMoves } from "../../library/game.js";
import type { Clue } from "../../messages/diagnosis.js";
import { writeBoard } from "../../notation/write-board.js";
import { explainAnswers, explainForm } from "../diagnosis/diagnose.js";
import { type Attempt, excerptOf, firstWrongBoard, isRight, linesOf } from "../examiner.js";
import type { JudgeProblem } from "../judge-problem.js";
import { Suite } from "../suite.js";
import { checkInputs } from "./inputs.js";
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
  const outcome = await examine(examiner);
  return { ...outcome, done: examiner.runs.size, passedOver: [...new Set(examiner.passedOver)] };
}

async function examine(examiner: PastedExaminer): Promise<Outcome> {
  const inputs = checkInputs(examiner.suite);
  const attempts: Attempt[] = [];
  let wrong: WrongBoard | undefined;
  try {
    for (const cases of inputs) {
      const attempt = await examiner.attempt(cases);
      attempts.push(attempt);
      if (isRight(attempt)) continue;
      wrong = wrongBoardOf(examiner.suite, attempt, attempts.length);
      return { status: "diagnosed", wrong, diagnosis: await explain(examiner, attempt, attempts) };
    }
    return { status: "passed", boards: inputs.flat().length };
  } catch (error) {
    if (!(error instanceof NeedsOutput)) throw error;
    const { input } = error;
    return wrong ? { status: "probing", input, wrong } : { status: "testing", input, rounds: inputs.length };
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
    solution: writeMoves({ puzzle, start: position }, sampler.oracle.solutionOf(position) ?? []),
  };
}

/** Without this, a line that is wrong only in its spaces would look like the right one. */
function showingBlanks(line: string): string {
  return line.replace(/^\s+|\s{2,}|\t/g, (blanks) => "␣".repeat(blanks.length));
}

/** One more round tells whether the board is wrong alone. If so, the lines seen so far stand in for a survey. */
async function explain(examiner: PastedExaminer, failure: Attempt, attempts: readonly Attempt[]): Promise<Clue[]> {
  const form = explainForm({ examiner, failure, singles: [] });
  if (form) return [form];

  const index = firstWrongBoard(failure);
  const alone = await examiner.attempt([failure.cases[index]]);
  examiner.isOnKnownInputs = false;
  if (isRight(alone)) return explainAnswers({ examiner, failure, singles: [] });

  const isInStep = linesOf(failure.output).length === failure.cases.length;
  const others = attempts.flatMap((attempt) =>
    examiner.split(attempt).filter((_, i) => attempt !== failure || i < index || (i > index && isInStep)),
  );
  // With the input where it first failed, a board from further down is not taken for one that fails only at the head.
  const suspect = index > 0 ? { ...alone, input: failure.input } : alone;
  const evidence = { examiner, failure: alone, singles: [suspect, ...others] };
  const formAlone = explainForm(evidence);
  return formAlone ? [formAlone] : explainAnswers(evidence, 2);
}
